package persistence

import "io/fs"

// Ordinary reports whether a mode is that of a file, and not of a folder, a device or a pipe.
// IsRegular would also refuse a file that OneDrive keeps, which Go calls irregular.
func Ordinary(mode fs.FileMode) bool { return (mode &^ fs.ModeIrregular).IsRegular() }
