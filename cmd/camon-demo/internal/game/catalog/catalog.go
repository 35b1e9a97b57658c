// Package catalog holds the profiles that a game has to hand: the shipped ones,
// the user's, and the changes that sliders have made to either.
package catalog

import (
	"bytes"
	_ "embed"
	"slices"

	"camon/profiles"
)

// File is a profile file as it was read. Its JSON names are part of a recording's format.
type File struct {
	Name    string `json:"name"`
	Data    []byte `json:"base64"`
	Shipped bool   `json:"shipped,omitzero"`
}

//go:embed dojo.xml
var dojo []byte

// Shipped returns the files that are built in: the library's, and the demo's own.
func Shipped() []File {
	return append(convert(profiles.ShippedFiles()), File{Name: "dojo.xml", Data: dojo, Shipped: true})
}

// Read reads the user's files and folders. Without an error the result is never nil.
func Read(paths ...string) ([]File, error) {
	files, err := profiles.ReadFiles(paths...)
	return convert(files), err
}

func convert(files []profiles.File) []File {
	converted := make([]File, len(files))
	for i, f := range files {
		converted[i] = File(f)
	}
	return converted
}

// Catalog is a library that can be refilled and edited. A change that would break
// it leaves it as it was. The zero value is empty.
type Catalog struct {
	*profiles.Library

	copies []workingCopy
	pages  []map[int]string
}

// workingCopy is a file, and its text after the sliders.
type workingCopy struct {
	File
	edited []byte
}

// Fill replaces all the files. One that reads as it did before keeps its edits.
func (c *Catalog) Fill(files []File) (warnings []string, err error) {
	copies := make([]workingCopy, len(files))
	for i, f := range files {
		copies[i] = workingCopy{f, f.Data}
		if old := c.find(profiles.File(f)); old >= 0 && bytes.Equal(c.copies[old].Data, f.Data) {
			copies[i].edited = c.copies[old].edited
		}
	}
	return c.build(copies)
}

// Refill replaces the user's files, and keeps the shipped ones.
func (c *Catalog) Refill(own []File) (warnings []string, err error) {
	var files []File
	for _, w := range c.copies {
		if w.Shipped {
			files = append(files, w.File)
		}
	}
	return c.Fill(append(files, own...))
}

func (c *Catalog) build(copies []workingCopy) (warnings []string, err error) {
	library := &profiles.Library{}
	for _, shipped := range [...]bool{true, false} {
		var files []profiles.File
		for _, w := range copies {
			if w.Shipped == shipped {
				files = append(files, profiles.File{Name: w.Name, Data: w.edited, Shipped: shipped})
			}
		}
		if warnings, err = library.Add(files...); err != nil {
			return nil, err
		}
	}
	c.Library, c.copies, c.pages = library, copies, paginate(library.Entries())
	return warnings, nil
}

func (c *Catalog) find(file profiles.File) int {
	return slices.IndexFunc(c.copies, func(w workingCopy) bool { return w.Name == file.Name && w.Shipped == file.Shipped })
}
