// Package atomicfile writes a file whole or not at all: the bytes go to a
// temporary file beside it, which takes its name only when they are all there.
package atomicfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

const bufferSize = 64 << 10

// File is a file being written. Nothing shows at its path until [Commit].
type File struct {
	buffer *bufio.Writer // nil once it is closed
	file   *os.File
	path   string
	// final is where the file goes, with links followed, and draft is where it is
	// until then. A device or a pipe has neither: it is written directly.
	final, draft string
	err          error // of closing it
}

// Create starts a file that will replace whatever is at path, keeping its
// permissions and owner. The caller defers Discard, and ends with [Commit].
func Create(path string) (*File, error) {
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		device, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return nil, Failure(path, err)
		}
		return &File{buffer: bufio.NewWriterSize(device, bufferSize), file: device, path: path}, nil
	}
	final, err := Destination(path)
	if err != nil {
		return nil, err
	}
	mode := fs.FileMode(0o666)
	if old != nil {
		mode = old.Mode().Perm()
	}
	draft, err := os.OpenFile(temporaryBeside(final), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return nil, Failure(path, err)
	}
	if old != nil {
		keepOwner(draft, old)
		_ = draft.Chmod(mode) // undoes the umask, on a file system that has modes
	}
	return &File{buffer: bufio.NewWriterSize(draft, bufferSize), file: draft, path: path, final: final, draft: draft.Name()}, nil
}

// temporaryBeside need not be secret, since a draft is only ever made where no file is.
func temporaryBeside(path string) string {
	return filepath.Join(filepath.Dir(path), fmt.Sprintf(".camon-%016x.tmp", rand.Uint64())) //nolint:gosec // see above
}

// Write implements [io.Writer].
func (f *File) Write(data []byte) (int, error) {
	if f.buffer == nil {
		return 0, Failure(f.path, fs.ErrClosed)
	}
	n, err := f.buffer.Write(data)
	return n, Failure(f.path, err)
}

// Close ends the writing, and leaves the file waiting for [Commit], which
// otherwise closes it. It lets any number of files wait.
func (f *File) Close() error {
	if f.buffer == nil {
		return f.err
	}
	err := f.buffer.Flush()
	if err == nil && f.draft != "" {
		err = f.file.Sync()
	}
	if closing := f.file.Close(); err == nil {
		err = closing
	}
	f.buffer, f.err = nil, Failure(f.path, err)
	return f.err
}

// Discard drops what was written. After [Commit] it does nothing.
func (f *File) Discard() {
	_ = f.file.Close()
	if f.draft != "" {
		_ = os.Remove(f.draft)
	}
}

// Write makes or replaces the file at path with what write produces, as [Commit]
// does. If write fails, its error is returned and the old file stays.
func Write(path string, write func(io.Writer) error) error {
	return produce(path, write, func(f *File) error { return Commit(f) })
}

// WriteNew is Write for a file that must not exist yet. If it does, the error
// is an [fs.ErrExist].
func WriteNew(path string, write func(io.Writer) error) error {
	if _, err := os.Lstat(path); err == nil {
		return Failure(path, fs.ErrExist)
	}
	return produce(path, write, func(f *File) error { return Failure(path, renameNew(f.draft, f.final)) })
}

// WriteFile makes or replaces the file at path with data. If it fails it
// leaves no copy, since the caller still has the data.
func WriteFile(path string, data []byte) error {
	return produce(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}, func(f *File) error { return place([]*File{f}) })
}

func produce(path string, write func(io.Writer) error, finish func(*File) error) error {
	f, err := Create(path)
	if err != nil {
		return err
	}
	defer f.Discard()
	if err := write(f); err != nil {
		return err
	}
	if err := f.Close(); err != nil {
		return err
	}
	return finish(f)
}

// Failure words an error of the file system, if there is one, with the user's
// path instead of a temporary one.
func Failure(path string, err error) error {
	if err == nil {
		return nil
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
