package atomicfile_test

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"camon/internal/atomicfile"
)

func existing(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "take.csv")
	if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func wantOnly(t *testing.T, path, content string) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil || string(data) != content {
		t.Errorf("the file holds %.20q (%v), want %q", data, err, content)
	}
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

func writeNew(w io.Writer) error {
	_, err := io.WriteString(w, "new")
	return err
}

func TestWriteReplacesAndKeepsPermissions(t *testing.T) {
	for _, mode := range []fs.FileMode{0o600, 0o664, 0o777} {
		path := existing(t)
		if err := errors.Join(os.Chmod(path, mode), atomicfile.Write(path, writeNew)); err != nil {
			t.Fatal(err)
		}
		wantOnly(t, path, "new")
		if info, _ := os.Stat(path); runtime.GOOS != "windows" && info.Mode().Perm() != mode {
			t.Errorf("the mode %v became %v", mode, info.Mode())
		}
	}
}

func TestFailureLeavesTheOldFile(t *testing.T) {
	path, failure := existing(t), errors.New("no more")
	err := atomicfile.Write(path, func(w io.Writer) error {
		_, _ = w.Write(make([]byte, 1<<20))
		return failure
	})
	if !errors.Is(err, failure) {
		t.Errorf("got %v", err)
	}
	wantOnly(t, path, "old")
}

func TestWriteNewNeverReplaces(t *testing.T) {
	path := existing(t)
	if err := atomicfile.WriteNew(path, writeNew); !errors.Is(err, fs.ErrExist) {
		t.Errorf("got %v", err)
	}
	wantOnly(t, path, "old")
	path = filepath.Join(t.TempDir(), "fresh")
	if err := atomicfile.WriteNew(path, writeNew); err != nil {
		t.Fatal(err)
	}
	wantOnly(t, path, "new")
}

func TestWriteGoesThroughALink(t *testing.T) {
	path, link := existing(t), filepath.Join(t.TempDir(), "link")
	if err := os.Symlink(path, link); err != nil {
		t.Skip("no links here:", err)
	}
	if err := atomicfile.WriteFile(link, []byte("new")); err != nil {
		t.Fatal(err)
	}
	wantOnly(t, path, "new")
}

func TestErrorsNameTheUsersPath(t *testing.T) {
	for _, path := range []string{filepath.Join(t.TempDir(), "absent", "take.csv"), t.TempDir()} {
		if err := atomicfile.WriteFile(path, nil); err == nil || !strings.Contains(err.Error(), path+":") || strings.Contains(err.Error(), ".tmp") {
			t.Errorf("got %v", err)
		}
	}
}
