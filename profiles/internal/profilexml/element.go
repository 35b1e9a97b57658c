package profilexml

import "camon/profiles/internal/xmltree"

// element describes one tag, bound to the values that it stands for.
type element struct {
	tag, doc   string
	attributes []attribute
	children   []child

	// check, if set, judges the element once all of it is read.
	check func() error
}

// attribute is bound to a field. The value that the field has before reading is the default.
type attribute struct {
	name     string
	value    value
	doc      string
	required bool

	// needs and excludes name attributes of the same tag that must, or may not, be written with this one.
	needs    string
	excludes []string
}

// value is a field in its written form.
type value interface {
	// parse sets the field, or says what is wrong with the text.
	parse(text string) error
	// String is empty for a value that is left out.
	String() string
	// allowed completes "it must be".
	allowed() string
	// restriction is the value's type in the XSD.
	restriction() (base string, facets []facet)
}

type facet struct{ name, value string }

// child is a kind of tag that an element can hold.
type child struct {
	tag         string
	least, most int
	held        func() []element

	// add makes one more, with its defaults. What it returns is bound until the next call.
	add func() element
}

// optional is the child for a pointer that is nil when the tag is absent.
func optional[T any](field **T, blank T, describe func(*T) element) child {
	return child{
		tag: describe(&blank).tag, most: 1,
		held: func() []element {
			if *field == nil {
				return nil
			}
			return []element{describe(*field)}
		},
		add: func() element {
			*field = new(blank)
			return describe(*field)
		},
	}
}

// repeated is the child for the items of a slice that have the same tag as blank.
func repeated[T any](field *[]T, blank T, least, most int, describe func(*T) element) child {
	return repeatedAs(describe(&blank).tag, field, blank, least, most, describe)
}

// repeatedAs is the same for a tag that is known, which spares describing all that can stand in it.
func repeatedAs[T any](tag string, field *[]T, blank T, least, most int, describe func(*T) element) child {
	return child{
		tag: tag, least: least, most: most,
		held: func() (held []element) {
			for i := range *field {
				if e := describe(&(*field)[i]); e.tag == tag {
					held = append(held, e)
				}
			}
			return held
		},
		add: func() element {
			*field = append(*field, blank)
			return describe(&(*field)[len(*field)-1])
		},
	}
}

func (e element) attribute(name string) (attribute, bool) {
	for _, a := range e.attributes {
		if xmltree.SameName(a.name, name) {
			return a, true
		}
	}
	return attribute{}, false
}

func (e element) attributeNames() (names []string) {
	for _, a := range e.attributes {
		names = append(names, a.name)
	}
	return names
}

func (e element) childTags() (tags []string) {
	for _, c := range e.children {
		tags = append(tags, c.tag)
	}
	return tags
}

// walk visits an element, and once a blank one of each kind that can stand below it.
func (e element) walk(visit func(element)) {
	seen := map[string]bool{}
	var descend func(element)
	descend = func(e element) {
		if seen[e.tag] {
			return
		}
		seen[e.tag] = true
		visit(e)
		for _, c := range e.children {
			descend(c.add())
		}
	}
	descend(e)
}
