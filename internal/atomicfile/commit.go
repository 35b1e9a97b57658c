package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Commit puts finished files in their places: all of them, or none.
//
// A place can be refused, as Windows does while another program has the old file
// open. The work is then kept beside the old files, under names that the error gives.
func Commit(files ...*File) error {
	for _, f := range files {
		if err := f.Close(); err != nil {
			return err
		}
	}
	refusal := place(files)
	if refusal == nil {
		return nil
	}
	var kept []string
	for _, f := range files {
		if f.draft != "" {
			kept = append(kept, f.keep())
		}
	}
	if len(kept) > 2 {
		kept = []string{kept[0], fmt.Sprint(len(kept)-1, " more files")}
	}
	return fmt.Errorf("%w; the finished work is kept as %s", refusal, strings.Join(kept, " and "))
}

// place gives each draft its name. The old files wait under temporary names, so
// that a refusal can be undone; the last need not, and so is replaced in one step.
func place(files []*File) error {
	files = slices.DeleteFunc(slices.Clone(files), func(f *File) bool { return f.draft == "" })
	var done moves
	var replaced []string
	for i, f := range files {
		var err error
		if old, absent := os.Lstat(f.final); absent == nil && old.Mode().IsRegular() && i < len(files)-1 {
			aside := temporaryBeside(f.final)
			replaced, err = append(replaced, aside), done.rename(f.final, aside)
		}
		if err == nil {
			err = done.rename(f.draft, f.final)
		}
		if err != nil {
			return errors.Join(Failure(f.path, err), done.undo())
		}
	}
	for _, old := range replaced {
		_ = os.Remove(old) // the new files are in place all the same
	}
	return nil
}

// moves are the renames made so far.
type moves []struct{ from, to string }

func (m *moves) rename(from, to string) error {
	err := os.Rename(from, to)
	if err == nil {
		*m = append(*m, struct{ from, to string }{from, to})
	}
	return err
}

// undo stops at a failure, whose error tells where the file lies: going on could replace it.
func (m *moves) undo() error {
	for _, move := range slices.Backward(*m) {
		if err := os.Rename(move.to, move.from); err != nil {
			return err
		}
	}
	return nil
}

// keep takes a draft out of the reach of Discard, and returns where it lies: at
// take.new.glb or take.new2.glb for take.glb, unless it cannot be renamed at all.
func (f *File) keep() string {
	draft, ending := f.draft, filepath.Ext(f.final)
	f.draft = ""
	stem := strings.TrimSuffix(f.final, ending) + ".new"
	for name, n := stem+ending, 2; ; name, n = fmt.Sprint(stem, n, ending), n+1 {
		if err := renameNew(draft, name); err == nil {
			return name
		} else if !errors.Is(err, fs.ErrExist) {
			return draft
		}
	}
}

// renameNew claims the name first, because a rename replaces without asking.
func renameNew(from, to string) error {
	claim, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_ = claim.Close() // nothing was written
	if err = os.Rename(from, to); err != nil {
		_ = os.Remove(to)
	}
	return err
}
