package printable_test

import (
	"testing"

	"camon/cmd/internal/printable"
)

func TestOnlyControlsAreSpeltOut(t *testing.T) {
	if got, want := printable.Lines("é\x1b[2J\r\a\u009b\u202e\x9b\n\t日本"), `é\x1b[2J\r\a\u009b\u202e`+"\uFFFD\n\t日本"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
