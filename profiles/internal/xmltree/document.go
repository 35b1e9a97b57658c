package xmltree

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"strings"

	"golang.org/x/text/encoding"
)

// The limits past which a document is refused.
const (
	MaxBytes = 4 << 20
	MaxDepth = 16
)

const byteOrderMark = "\ufeff"

// Document is a parsed file.
type Document struct {
	Roots []*Element // more than one, if the file is a list of elements

	name     string
	saved    []byte
	encoding encoding.Encoding
	text     string // saved, as UTF-8
}

// Element is a tag and the tags inside it.
type Element struct {
	Name       string
	Place      Place
	Attributes []Attribute // without namespace declarations and schema locations
	Children   []*Element

	insertAt int // where a new attribute goes
	end      int
}

// Attribute is a name and its value, without the spaces round it.
type Attribute struct {
	Name, Value       string
	Place, ValuePlace Place

	valueEnd int
}

// Is reports whether the element has a name, so that first-person is firstPerson.
func (e *Element) Is(name string) bool { return SameName(e.Name, name) }

// SameName compares names without regard to letter case or hyphens.
func SameName(a, b string) bool {
	return strings.EqualFold(strings.ReplaceAll(a, "-", ""), strings.ReplaceAll(b, "-", ""))
}

// Attribute finds an attribute by its name.
func (e *Element) Attribute(name string) (Attribute, bool) {
	for _, a := range e.Attributes {
		if SameName(a.Name, name) {
			return a, true
		}
	}
	return Attribute{}, false
}

// Start is the place of the document's first character.
func (d *Document) Start() Place { return d.at(0) }

func (d *Document) at(offset int) Place { return Place{d, offset} }

// Parse reads a document. Its name is for errors.
func Parse(name string, data []byte) (*Document, error) {
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("%s: the file is larger than the limit of %d MiB", name, MaxBytes>>20)
	}
	d := &Document{name: name, saved: data}
	var err error
	if d.encoding, err = encodingOf(data); err != nil {
		return nil, d.Start().Errorf("%w", err)
	}
	text, err := d.encoding.NewDecoder().Bytes(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	d.text = string(text)
	if err := d.parse(); err != nil {
		return nil, err
	}
	return d, nil
}

// Set returns the file with one attribute of one element set, or added. Every
// other byte stays as it was saved.
func (d *Document) Set(e *Element, name, value string) ([]byte, error) {
	from, to, text := e.insertAt, e.insertAt, fmt.Sprintf(` %s="%s"`, name, Escape(value))
	if a, ok := e.Attribute(name); ok {
		from, to, text = a.ValuePlace.offset, a.valueEnd, Escape(value)
	}
	return d.splice(from, to, text)
}

// Wrap returns the file with a new element round all its roots.
func (d *Document) Wrap(name string) ([]byte, error) {
	from, to := d.Roots[0].Place.offset, d.Roots[len(d.Roots)-1].end
	lineEnd := "\n"
	if strings.Contains(d.text, "\r\n") {
		lineEnd = "\r\n"
	}
	return d.splice(from, to, "<"+name+">"+lineEnd+d.text[from:to]+lineEnd+"</"+name+">")
}

func (d *Document) splice(from, to int, text string) ([]byte, error) {
	if again, err := d.encoding.NewEncoder().Bytes([]byte(d.text)); err != nil || !bytes.Equal(again, d.saved) {
		return nil, fmt.Errorf("%s: an edit would damage characters that are not in the file's encoding; save it as UTF-8", d.name)
	}
	return d.encoding.NewEncoder().Bytes([]byte(d.text[:from] + text + d.text[to:]))
}

// Escape makes text safe between quotes.
func Escape(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text)) // a Builder never fails
	return escaped.String()
}
