package layout

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	freeTerrain    = ".GS"  // ground, and swamp
	blockedTerrain = "@OTW" // out of bounds, trees and water
)

// lines reads the lines that are not blank, without the spaces round them.
type lines struct {
	*bufio.Scanner
	number int
}

func (l *lines) next() (string, bool) {
	for l.Scan() {
		l.number++
		if text := strings.TrimSpace(l.Text()); text != "" {
			return text, true
		}
	}
	return "", false
}

func (l *lines) errorf(format string, args ...any) error {
	if errors.Is(l.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d is far longer than the limit of %d cells", l.number+1, MaxMapSide)
	}
	return fmt.Errorf("line %d: %s", max(l.number, 1), fmt.Sprintf(format, args...))
}

// splitLines ends a line at LF, CRLF or CR.
func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if i := bytes.IndexAny(data, "\r\n"); i >= 0 && i+1 < len(data) && data[i] == '\r' && data[i+1] != '\n' {
		return i + 1, data[:i], nil
	}
	return bufio.ScanLines(data, atEOF)
}

// ParseMap reads the map format of the Moving AI pathfinding benchmarks.
func ParseMap(data []byte) (*Layout, error) {
	in := &lines{Scanner: bufio.NewScanner(transform.NewReader(bytes.NewReader(data), unicode.BOMOverride(unicode.UTF8.NewDecoder())))}
	in.Split(splitLines)
	l, err := parseHeader(in)
	if err != nil {
		return nil, err
	}
	for z := range l.Depth {
		row, ok := in.next()
		if !ok {
			return nil, in.errorf("the map ends after %d rows, but its height is %d", z, l.Depth)
		}
		if err := l.addRow(row); err != nil {
			return nil, in.errorf("%v", err)
		}
	}
	if _, more := in.next(); more || in.Err() != nil {
		return nil, in.errorf("there are more rows than the map's height, %d", l.Depth)
	}
	return l, nil
}

func parseHeader(in *lines) (*Layout, error) {
	const wanted = `a Moving AI map starts with the lines "type octile", "height N", "width N" and "map"`
	l := &Layout{Cell: MapCell}
	sides := map[string]*int{"width": &l.Width, "height": &l.Depth}
	for {
		line, _ := in.next()
		words := strings.Fields(strings.ToLower(line))
		switch {
		case len(words) == 1 && words[0] == "map" && l.Width > 0 && l.Depth > 0:
			return l, nil
		case len(words) == 2 && words[0] == "type":
		case len(words) == 2 && sides[words[0]] != nil && *sides[words[0]] == 0:
			side, err := strconv.Atoi(words[1])
			if err != nil || side < 1 || side > MaxMapSide {
				return nil, in.errorf("the %s is %.20q, but must be a whole number from 1 to %d", words[0], words[1], MaxMapSide)
			}
			*sides[words[0]] = side
		default:
			return nil, in.errorf("found %.20q, but %s", line, wanted)
		}
	}
}

func (l *Layout) addRow(row string) error {
	if x := strings.IndexFunc(row, func(r rune) bool { return !strings.ContainsRune(freeTerrain+blockedTerrain, r) }); x >= 0 {
		return fmt.Errorf("cell %d is %.1q; floor is one of %s and wall one of %s", x+1, row[x:], freeTerrain, blockedTerrain)
	}
	if len(row) != l.Width {
		return fmt.Errorf("the row has %d cells, but the map's width is %d", len(row), l.Width)
	}
	for _, terrain := range row {
		l.free = append(l.free, strings.ContainsRune(freeTerrain, terrain))
	}
	return nil
}
