package profilexml

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"camon/profiles/internal/xmltree"
)

// maxNameLength is in characters.
const maxNameLength = 1000

// name is a field that holds the name of something.
type name struct {
	field   *string
	subject bool // it must be in the scene
	cast    bool // it names a subject too, but is not checked against the scene
}

func (n name) parse(text string) error {
	if utf8.RuneCountInString(text) > maxNameLength {
		return errors.New("is too long")
	}
	if strings.ContainsFunc(text, unicode.IsControl) {
		return errors.New("holds a tab or a line end")
	}
	*n.field = text
	return nil
}

func (n name) String() string { return *n.field }

func (name) allowed() string { return fmt.Sprintf("a name of 1 to %d characters", maxNameLength) }

func (name) restriction() (string, []facet) {
	return "token", []facet{{"minLength", "1"}, {"maxLength", strconv.Itoa(maxNameLength)}}
}

// choice is a field that holds the index of a word. An empty word is the field left out.
type choice[T ~int] struct {
	field *T
	words []string
}

func oneOf[T ~int](field *T, words ...string) choice[T] { return choice[T]{field, words} }

func (c choice[T]) parse(text string) error {
	i := slices.IndexFunc(c.words, func(word string) bool { return word != "" && xmltree.SameName(word, text) })
	if i < 0 {
		return errors.New("is not known")
	}
	*c.field = T(i)
	return nil
}

func (c choice[T]) String() string { return c.words[*c.field] }

func (c choice[T]) written() []string {
	return slices.DeleteFunc(slices.Clone(c.words), func(word string) bool { return word == "" })
}

func (c choice[T]) allowed() string { return list(c.written(), "or") }

func (c choice[T]) restriction() (base string, facets []facet) {
	for _, word := range c.written() {
		facets = append(facets, facet{"enumeration", word})
	}
	return "token", facets
}

// list joins words as in "a, b or c".
func list(words []string, conjunction string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// toggle is a field that is true or false. False is left out.
type toggle struct{ field *bool }

func (t toggle) parse(text string) error {
	index := 0
	err := oneOf(&index, "false", "true").parse(text)
	*t.field = index == 1
	return err
}

func (t toggle) String() string {
	if *t.field {
		return "true"
	}
	return ""
}

func (toggle) allowed() string { return "true or false" }

func (toggle) restriction() (string, []facet) { return oneOf(new(int), "false", "true").restriction() }
