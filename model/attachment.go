package model

import (
	"crypto/sha256"
	"encoding/hex"
)

// MaxAttachment is the most bytes that a record can have attached.
const MaxAttachment = 25 << 20

// Attached is a record that stands for a file, such as a picture. The file's bytes are
// kept apart from the state, so that loading, saving and undo never carry them.
type Attached interface {
	Record
	// Attachment is the HashOf the bytes.
	Attachment() string
}

// HashOf names an attachment by its bytes.
func HashOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}
