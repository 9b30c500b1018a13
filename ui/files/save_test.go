package files

import (
	"bytes"
	"context"
	"errors"
	"testing"
)

func TestAnExportOfUnknownLengthReportsItsBytesAndStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var file bytes.Buffer
	var last Progress
	out := &metered{ctx: ctx, out: &file, report: func(p Progress) { last = p }}
	if _, err := out.Write(make([]byte, 3<<20)); err != nil || last.step() != 3 {
		t.Fatalf("after 3 MB the progress is %+v: %v", last, err)
	}
	cancel()
	if _, err := out.Write([]byte("more")); !errors.Is(err, context.Canceled) || file.Len() != 3<<20 {
		t.Errorf("after cancelling, the file has %d bytes: %v", file.Len(), err)
	}
}
