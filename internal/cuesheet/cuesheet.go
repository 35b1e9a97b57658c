// Package cuesheet reads the CSV files that say who has the floor, and from when.
package cuesheet

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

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

// Read returns a sheet's cues in the order of their times. The header names the columns t and focus, among
// any others, and what stands above it is a title. Errors start with the file's name, and the line if there is one.
func Read(name string, file io.Reader) ([]Cue, error) {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), MaxBytes+1))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("%s: the file is past the limit of %d MB", name, MaxBytes>>20)
	}
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data)), "\n")
	for i, line := range lines {
		if h, ok := readHeader(line); ok {
			cues, err := h.readRows(strings.Repeat("\n", i+1) + strings.Join(lines[i+1:], "\n"))
			if err != nil {
				return nil, fmt.Errorf("%s:%w", name, err)
			}
			return cues, nil
		}
	}
	return nil, fmt.Errorf("%s: no line names the columns; the first should be t,focus", name)
}

// header is how a sheet is laid out.
type header struct {
	separator          rune
	time, focus, width int // two columns, and the number of all
}

func readHeader(line string) (h header, ok bool) {
	if !strings.Contains(strings.ToLower(line), "focus") {
		return h, false
	}
	for _, h.separator = range ",;\t|" {
		cells, _ := h.reader(strings.ToLower(line)).Read() // a line that is not CSV is no header
		h.time = slices.IndexFunc(cells, func(cell string) bool { return trim(cell) == "t" })
		h.focus = slices.IndexFunc(cells, func(cell string) bool { return trim(cell) == "focus" })
		if h.width = len(cells); h.time >= 0 && h.focus >= 0 {
			return h, true
		}
	}
	return h, false
}

func (h header) reader(text string) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.Comment, r.FieldsPerRecord, r.TrimLeadingSpace = h.separator, '#', -1, h.separator != '\t'
	return r
}

func trim(cell string) string { return strings.TrimSpace(cell) }

// errorCell matches a first cell such as #N/A or #REF!, which a spreadsheet leaves where a formula has failed.
var errorCell = regexp.MustCompile(`(?m)^#[\p{Lu}¡¿][\p{Lu}/0]*[!?]?[,;\t|]`)

// readRows reads what follows the header. Its errors start with a line's number.
func (h header) readRows(text string) (cues []Cue, err error) {
	text = errorCell.ReplaceAllString(text, " $0") // indented, it is no comment
	for r := h.reader(text); ; {
		cells, err := r.Read()
		if fault, ok := errors.AsType[*csv.ParseError](err); ok {
			return nil, fmt.Errorf("%d: %w", fault.StartLine, fault.Err)
		} else if err != nil {
			return cues, inOrder(cues)
		}
		if trim(strings.Join(cells, "")) == "" {
			continue
		}
		cue, err := h.readCue(cells)
		if cue.Line, _ = r.FieldPos(0); err != nil {
			return nil, fmt.Errorf("%d: %w", cue.Line, err)
		}
		cues = append(cues, cue)
	}
}

func (h header) readCue(cells []string) (cue Cue, err error) {
	if len(cells) <= max(h.time, h.focus) || len(cells) > h.width && trim(strings.Join(cells[h.width:], "")) != "" {
		return cue, fmt.Errorf("the header has %d cells, and this row %d; each should be parted from the next by %q, and quoted if it holds one", h.width, len(cells), h.separator)
	}
	cue.Focus = trim(cells[h.focus])
	cue.Time, err = parseTime(trim(cells[h.time]))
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
