package cuesheet

import (
	"regexp"
	"slices"
	"strings"
)

// numberSign opens a comment, but also a number: that of a row, or of a node.
const numberSign = "#"

// dialect is CSV with one separator, as people type it: quotes that are not round a whole cell are text.
// encoding/csv refuses those, and with LazyQuotes lets `"Go" he said` swallow the rows that follow.
type dialect struct {
	separator rune
	cell      *regexp.Regexp // gives its text if it is quoted, its text if it is not, and what ends it
}

var dialects = [...]dialect{newDialect(','), newDialect(';'), newDialect('\t'), newDialect('|')}

func newDialect(separator rune) dialect {
	padding, end := `[\p{Zs}\t]*`, string(separator)+`\n`
	if separator == '\t' {
		padding = `\p{Zs}*`
	}
	quoted := padding + `("(?:[^"]|"")*")` + padding
	return dialect{separator, regexp.MustCompile(`^(?:` + quoted + `|([^` + end + `]*))([` + end + `]|$)`)}
}

type cell struct {
	text   string // without the space round it
	quoted bool
}

func blank(cells []cell) bool {
	return !slices.ContainsFunc(cells, func(c cell) bool { return c.text != "" })
}

// cutRow returns the first row of a text, and the text after it.
func (d dialect) cutRow(text string) (cells []cell, rest string) {
	for {
		match := d.cell.FindStringSubmatch(text)
		quoted, content, end := match[1], match[2], match[3]
		if quoted != "" {
			content = strings.ReplaceAll(quoted[1:len(quoted)-1], `""`, `"`)
		}
		cells, text = append(cells, cell{strings.TrimSpace(content), quoted != ""}), text[len(match[0]):]
		if end != string(d.separator) {
			return cells, text
		}
	}
}

type row struct {
	cells  []cell
	line   int  // on which it starts
	signed bool // it starts with a number sign, and so may be a comment
}

var (
	// errorCell matches a first cell such as #N/A or #REF!, which a spreadsheet leaves where a formula has failed.
	errorCell = regexp.MustCompile(`^#[\p{Lu}¡¿][\p{Lu}/0]*[!?]?[,;\t|]`)
	digit     = regexp.MustCompile(`^\d`)
	number    = regexp.MustCompile(`^#\d[\d.-]*\pL?$`) // as #1, #1.2 or #1a
)

func (r row) startsWithDigit() bool { return digit.MatchString(r.cells[0].text) }

func (r row) numbered() bool { return number.MatchString(r.cells[0].text) }

// rows parts the text below the header into rows and comments, and leaves out the blank ones.
func (h header) rows(text string) (rows []row) {
	for line := h.line + 1; text != ""; {
		r, rest := h.nextRow(text)
		if r.line = line; !blank(r.cells) {
			rows = append(rows, r)
		}
		line, text = line+strings.Count(text[:len(text)-len(rest)], "\n"), rest
	}
	return rows
}

// nextRow ends a comment with its line, whatever quotes it opens. A numbered row may run over several.
func (h header) nextRow(text string) (r row, rest string) {
	if r.signed = strings.HasPrefix(text, numberSign) && !errorCell.MatchString(text); r.signed {
		line, rest, _ := strings.Cut(text, "\n")
		if r.cells, _ = h.cutRow(line); h.time == 0 || !r.numbered() {
			return r, rest
		}
	}
	r.cells, rest = h.cutRow(text)
	return r, rest
}
