package disk

import "syscall"

// Drives lists the drives, which have no folder above them to be reached through.
func Drives() (drives []string) {
	letters, _, _ := syscall.NewLazyDLL("kernel32.dll").NewProc("GetLogicalDrives").Call()
	for letter := 'A'; letter <= 'Z'; letter++ {
		if letters>>(letter-'A')&1 == 1 {
			drives = append(drives, string(letter)+`:\`)
		}
	}
	return drives
}
