// Package atomicfile writes a file whole or not at all: the bytes go to a
// temporary file beside it, which takes its name only when they are all there.
package atomicfile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

const bufferSize = 64 << 10

// File is a file being written. Nothing shows at its path until Commit.
type File struct {
	*bufio.Writer
	file *os.File
	path string
	// final is where the file goes on Commit, with links followed. It is empty
	// for a device or a pipe, which is written directly and never replaced.
	final string
}

// Create starts a file that will replace whatever is at path, keeping its
// permissions and owner. The caller defers Discard, and ends with Commit.
func Create(path string) (*File, error) {
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		device, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return nil, failure(path, err)
		}
		return &File{bufio.NewWriterSize(device, bufferSize), device, path, ""}, nil
	}
	final, mode := path, fs.FileMode(0o666)
	if err == nil {
		mode = old.Mode().Perm()
		if final, err = filepath.EvalSymlinks(path); err != nil {
			return nil, failure(path, err)
		}
	}
	name := filepath.Join(filepath.Dir(final), ".camon-"+rand.Text()+".tmp")
	temporary, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return nil, failure(path, err)
	}
	if old != nil {
		keepOwner(temporary, old)
		_ = temporary.Chmod(mode) // undoes the umask, on a file system that has modes
	}
	return &File{bufio.NewWriterSize(temporary, bufferSize), temporary, path, final}, nil
}

// Commit puts the finished file in its place.
func (f *File) Commit() error { return f.finish(os.Rename) }

// Discard drops what was written. After Commit it does nothing.
func (f *File) Discard() {
	_ = f.file.Close()
	if f.final != "" {
		_ = os.Remove(f.file.Name())
	}
}

func (f *File) finish(place func(from, to string) error) error {
	defer f.Discard()
	steps := []func() error{f.Flush, f.file.Close}
	if f.final != "" {
		steps = []func() error{f.Flush, f.file.Sync, f.file.Close, func() error { return place(f.file.Name(), f.final) }}
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return failure(f.path, err)
		}
	}
	return nil
}

// Write makes or replaces the file at path with what write produces. If write
// fails, its error is returned and the old file stays.
func Write(path string, write func(io.Writer) error) error { return produce(path, write, os.Rename) }

// WriteNew is Write for a file that must not exist yet. If it does, the error
// is an [fs.ErrExist].
func WriteNew(path string, write func(io.Writer) error) error { return produce(path, write, renameNew) }

// WriteFile makes or replaces the file at path with data.
func WriteFile(path string, data []byte) error {
	return Write(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

func produce(path string, write func(io.Writer) error, place func(from, to string) error) error {
	f, err := Create(path)
	if err != nil {
		return err
	}
	defer f.Discard()
	if err := write(f); err != nil {
		return err
	}
	return f.finish(place)
}

// renameNew claims the name first, because a rename replaces without asking.
func renameNew(from, to string) error {
	claim, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	return errors.Join(claim.Close(), os.Rename(from, to))
}

// failure words an error with the user's path instead of the temporary one.
func failure(path string, err error) error {
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
