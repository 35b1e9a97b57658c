// Package cuesheet reads the CSV files and the subtitles that say who has the floor, and from when.
package cuesheet

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the size past which a sheet is refused.
const MaxBytes = 4 << 20

// Cue gives the floor to a subject from a time on. An empty focus gives it to nobody.
type Cue struct {
	Time  float64 // seconds
	Focus string
	Line  int // in the file
}

// Sheet is what a file holds.
type Sheet struct {
	Cues     []Cue    // in the order of their times
	Warnings []string // each starts with the file's name and a line
}

var errNotUTF8 = errors.New("the file is not UTF-8 text; save it as CSV UTF-8")

// Read reads a file. Its header names the columns t and focus, among any others, and what stands
// above that is a title. Errors start with the file's name, and the line if there is one.
func Read(name string, file io.Reader) (Sheet, error) {
	text, err := readText(name, file)
	if err != nil {
		return Sheet{}, err
	}
	lines := strings.Split(text, "\n")
	h, ok := findHeader(lines)
	switch {
	case ok:
		return h.readBody(name, strings.Join(lines[h.line:], "\n"))
	case !utf8.ValidString(text) || strings.Contains(text, "\x00"):
		return Sheet{}, fmt.Errorf("%s: %w", name, errNotUTF8)
	}
	return Sheet{}, fmt.Errorf("%s: no line names the columns; the first should be t,focus", name)
}

// readText returns a file with a line feed at the end of each line.
func readText(name string, file io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), MaxBytes+1))
	if err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	if len(data) > MaxBytes {
		return "", fmt.Errorf("%s: the file is past the limit of %d MB", name, MaxBytes>>20)
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data)), nil
}

// header is how a sheet is laid out.
type header struct {
	dialect
	time, focus, width int // two columns, and the number of all
	line               int
}

// findHeader takes a line that starts with a number sign, as "#,t,focus" does, only if no other will do.
func findHeader(lines []string) (signed header, found bool) {
	for i, line := range lines {
		h, ok := readHeader(line)
		if h.line = i + 1; ok && !strings.HasPrefix(line, numberSign) {
			return h, true
		} else if ok && !found {
			signed, found = h, true
		}
	}
	return signed, found
}

func readHeader(line string) (h header, ok bool) {
	if line = strings.ToLower(line); !strings.Contains(line, "focus") {
		return h, false
	}
	for _, h.dialect = range dialects {
		cells, _ := h.cutRow(line)
		h.time = slices.IndexFunc(cells, func(c cell) bool { return c.text == "t" })
		h.focus = slices.IndexFunc(cells, func(c cell) bool { return c.text == "focus" })
		if h.width = len(cells); h.time >= 0 && h.focus >= 0 {
			return h, true
		}
	}
	return h, false
}

// readBody reads what follows the header.
func (h header) readBody(name, text string) (sheet Sheet, err error) {
	rows := h.rows(text)
	numbered := h.numbersWithSigns(rows)
	for _, r := range rows {
		cue, err := h.readCue(r)
		complete := r.numbered() && len(r.cells) >= h.width
		isCue := !r.signed || numbered && r.numbered() && (err == nil || complete)
		switch {
		case isCue && err != nil:
			return Sheet{}, fmt.Errorf("%s:%d: %w", name, r.line, err)
		case isCue:
			sheet.Cues = append(sheet.Cues, cue)
		case h.time > 0 && (err == nil || complete):
			sheet.Warnings = append(sheet.Warnings, fmt.Sprintf("%s:%d: this line is left out as a comment; if it is a cue, put its first cell in quotes", name, r.line))
		}
	}
	if err := inOrder(sheet.Cues); err != nil {
		return Sheet{}, fmt.Errorf("%s:%w", name, err)
	}
	return sheet, nil
}

// numbersWithSigns reports whether "#1" starts a cue. Among rows that start with plain numbers, it strikes one out.
func (h header) numbersWithSigns(rows []row) bool {
	return !slices.ContainsFunc(rows, row.startsWithDigit) && slices.ContainsFunc(rows, func(r row) bool {
		_, err := h.readCue(r)
		return err == nil && r.numbered()
	})
}

func (h header) readCue(r row) (cue Cue, err error) {
	if len(r.cells) <= max(h.time, h.focus) || len(r.cells) > h.width && !blank(r.cells[h.width:]) {
		return cue, fmt.Errorf("the header has %d cells, and this row %d; each should be parted from the next by %q, and quoted if it holds one", h.width, len(r.cells), h.separator)
	}
	// The other columns are never read, so they may hold anything.
	for _, c := range [...]cell{r.cells[h.time], r.cells[h.focus]} {
		if !utf8.ValidString(c.text) {
			return cue, errNotUTF8
		}
		if !c.quoted && strings.HasPrefix(c.text, `"`) {
			return cue, fmt.Errorf("the quote that opens %.40q does not close at the end of its cell", c.text)
		}
	}
	cue.Line, cue.Focus = r.line, r.cells[h.focus].text
	cue.Time, err = parseTime(r.cells[h.time].text)
	return cue, err
}

// inOrder sorts cues, and refuses two that disagree about one time.
func inOrder(cues []Cue) error {
	slices.SortStableFunc(cues, func(a, b Cue) int { return cmp.Compare(a.Time, b.Time) })
	for i := 1; i < len(cues); i++ {
		if a, b := cues[i-1], cues[i]; a.Time == b.Time && a.Focus != b.Focus {
			return fmt.Errorf("%d: line %d has already given the floor to %.60q at %g s", b.Line, a.Line, a.Focus, a.Time)
		}
	}
	return nil
}
