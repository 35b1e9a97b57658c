package xmltree

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// Place is a position in a document. The zero value is nowhere.
type Place struct {
	doc    *Document
	offset int // in the decoded text
}

// String returns file:line:column. Columns count characters, from 1.
func (p Place) String() string {
	if p.doc == nil {
		return ""
	}
	before := strings.TrimPrefix(p.doc.text[:p.offset], byteOrderMark)
	line := 1 + strings.Count(before, "\n") + strings.Count(before, "\r") - strings.Count(before, "\r\n")
	column := 1 + utf8.RuneCountInString(before[strings.LastIndexAny(before, "\r\n")+1:])
	return fmt.Sprintf("%s:%d:%d", p.doc.name, line, column)
}

// Errorf returns an error whose text starts with the place.
func (p Place) Errorf(format string, args ...any) error {
	if p.doc == nil {
		return fmt.Errorf(format, args...)
	}
	return fmt.Errorf("%s: %w", p, fmt.Errorf(format, args...))
}
