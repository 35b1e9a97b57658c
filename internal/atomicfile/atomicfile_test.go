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

func TestALinkToAFileNotYetMadeStaysALink(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.MkdirAll("disk/takes", 0o700), os.Mkdir("disk/films", 0o700), os.Symlink("disk/takes", "takes"),
		os.Symlink("../films/take.csv", "takes/next.csv"), os.Symlink("takes/next.csv", "latest.csv"),
		os.Symlink("circle.csv", "circle.csv"), os.Symlink("absent/take.csv", "astray.csv")); err != nil {
		t.Skip("no links here:", err)
	}
	if err := atomicfile.Write("latest.csv", writeNew); err != nil {
		t.Fatal(err)
	}
	wantOnly(t, "disk/films/take.csv", "new")
	for _, link := range []string{"circle.csv", "astray.csv"} {
		if err := atomicfile.Write(link, writeNew); err == nil || !strings.Contains(err.Error(), link) {
			t.Errorf("%s: got %v", link, err)
		}
	}
	for _, link := range []string{"latest.csv", "takes/next.csv", "circle.csv", "astray.csv"} {
		if _, err := os.Readlink(link); err != nil {
			t.Error(err)
		}
	}
}

func TestARefusedRenameReplacesNothingAndKeepsTheWork(t *testing.T) {
	t.Chdir(filepath.Dir(existing(t)))
	var files []*atomicfile.File
	for _, name := range []string{"take.csv", "cuts.csv"} {
		f, err := atomicfile.Create(name)
		if err != nil {
			t.Fatal(err)
		}
		if err := writeNew(f); err != nil {
			t.Fatal(err)
		}
		files = append(files, f)
	}
	// No system lets a file take the place of a folder.
	if err := errors.Join(os.Mkdir("cuts.csv", 0o700), os.WriteFile("take.new.csv", []byte("earlier"), 0o600)); err != nil {
		t.Fatal(err)
	}
	err := atomicfile.Commit(files...)
	if err == nil || !strings.HasPrefix(err.Error(), "cannot write cuts.csv") || !strings.HasSuffix(err.Error(), "take.new2.csv and cuts.new.csv") {
		t.Errorf("got %v", err)
	}
	for _, f := range files {
		f.Discard()
	}
	for name, want := range map[string]string{"take.csv": "old", "take.new.csv": "earlier", "take.new2.csv": "new", "cuts.new.csv": "new"} {
		if data, _ := os.ReadFile(name); string(data) != want {
			t.Errorf("%s holds %q, want %q", name, data, want)
		}
	}
	if entries, _ := os.ReadDir("."); len(entries) != 5 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestAFailureInMidWriteNamesTheUsersPath(t *testing.T) {
	path := existing(t)
	f, err := atomicfile.Create(path)
	if err != nil {
		t.Fatal(err)
	}
	f.Discard()
	if _, err := f.Write(make([]byte, 1<<20)); err == nil || !strings.Contains(err.Error(), path+":") || strings.Contains(err.Error(), ".tmp") {
		t.Errorf("got %v", err)
	}
}
