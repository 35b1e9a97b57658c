// Package layout reads flat maps of free and blocked cells, and raises them into levels.
//
// Cell (x, z) is column x of row z, counted from the top left. It covers x to
// x+1 cells along +X and z to z+1 along +Z, so that the level seen from above
// looks like the file.
package layout

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// The limits of the readers. A file past one is refused before its cells are allocated.
const (
	MaxFileSize  = 32 << 20 // bytes
	MaxMapSide   = 2048     // cells
	MaxImageSide = 4096     // pixels
)

// The sizes of a cell that suit each kind of file, in metres.
const (
	MapCell   = 1.5 // a door one cell wide has room for guide and camera
	ImageCell = 0.1
)

// Layout is a grid of free and blocked cells.
type Layout struct {
	Width, Depth int
	Cell         float64 // metres; the readers set the usual one for their format
	free         []bool
}

// Free reports whether a cell can be walked on. Outside the grid none can.
func (l *Layout) Free(x, z int) bool {
	return x >= 0 && x < l.Width && z >= 0 && z < l.Depth && l.free[z*l.Width+x]
}

var readers = map[string]func([]byte) (*Layout, error){".map": ParseMap, ".png": ParsePNG}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

// Reads reports whether a file's name is that of a layout.
func Reads(path string) bool { return readers[extension(path)] != nil }

// Open reads a Moving AI .map file or a .png image. Its errors name the file.
func Open(path string) (*Layout, error) {
	if !Reads(path) {
		return nil, fmt.Errorf("%s: a layout is a .map or a .png file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, MaxFileSize+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxFileSize {
		return nil, fmt.Errorf("%s: the file is over the limit of %d MiB", path, MaxFileSize>>20)
	}
	l, err := readers[extension(path)](data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if !slices.Contains(l.free, true) {
		return nil, fmt.Errorf("%s: %w", path, errAllWall)
	}
	return l, nil
}

var errAllWall = errors.New("all of it is wall; floor is '.' in a map and white in an image")
