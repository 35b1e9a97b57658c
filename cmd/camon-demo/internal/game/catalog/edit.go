package catalog

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"camon/internal/atomicfile"
	"camon/profiles"
)

// Sliders lists the numbers of an entry. An unknown one has none.
func (c *Catalog) Sliders(name string) []profiles.Slider {
	entry, err := c.Entry(name)
	if err != nil {
		return nil
	}
	sliders, _ := entry.File.Sliders(name) // the library has read this text
	return sliders
}

// Set moves one of an entry's sliders. Nothing is written until [Catalog.Save].
func (c *Catalog) Set(name, slider string, value float64) error {
	entry, err := c.Entry(name)
	if err != nil {
		return err
	}
	copies := slices.Clone(c.copies)
	if copies[c.find(entry.File)].edited, err = entry.File.Tuned(name, slider, value); err != nil {
		return err
	}
	_, err = c.build(copies)
	return err
}

// Edited reports whether sliders have changed an entry's file.
func (c *Catalog) Edited(file profiles.File) bool {
	i := c.find(file)
	return i >= 0 && !bytes.Equal(c.copies[i].Data, file.Data)
}

// Save writes an entry as it is now, and returns the path. The user's own file
// is changed in place. A shipped entry goes to a new file in a folder, which
// overrides it once it is loaded.
func (c *Catalog) Save(name, folder string) (string, error) {
	entry, err := c.Entry(name)
	if err != nil {
		return "", err
	}
	if entry.File.Shipped {
		return c.saveCopy(name, folder)
	}
	path := entry.File.Name
	// The name can come from a recording, so it may lead to a pipe, or to a file of any size.
	loaded := c.copies[c.find(entry.File)].Data
	if info, err := os.Stat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > int64(max(len(loaded), len(entry.File.Data)))) {
		return "", changed(path)
	}
	onDisk, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	if !bytes.Equal(onDisk, loaded) && !bytes.Equal(onDisk, entry.File.Data) {
		return "", changed(path)
	}
	return path, atomicfile.WriteFile(path, entry.File.Data)
}

func (c *Catalog) saveCopy(name, folder string) (string, error) {
	text, err := c.XML(name)
	if err != nil {
		return "", err
	}
	path := filepath.Join(folder, filepath.Base(name)+".xml")
	for n := 2; ; n++ {
		err := atomicfile.WriteNew(path, func(w io.Writer) error { _, err := w.Write(text); return err })
		if !errors.Is(err, fs.ErrExist) {
			return path, err
		}
		path = filepath.Join(folder, fmt.Sprintf("%s-%d.xml", filepath.Base(name), n))
	}
}

func changed(path string) error {
	return fmt.Errorf("%s has changed since it was loaded, so it was not overwritten", path)
}
