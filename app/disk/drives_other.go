//go:build !windows

package disk

// Drives lists nothing, since every disk is somewhere under one root.
func Drives() []string { return nil }
