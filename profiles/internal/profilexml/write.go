package profilexml

import (
	"bytes"
	"fmt"
	"strings"

	"camon/profiles/internal/xmltree"
)

// Write returns entries as canonical XML: UTF-8, with every default spelt out
// and the constraints in a fixed order. Files that mean the same give the same bytes.
func Write(entries []Entry) []byte {
	played := map[string]bool{}
	for _, e := range entries {
		for _, shot := range e.Shots {
			played[shot.Entry] = true
		}
		for _, candidate := range e.Direction.Candidates {
			played[candidate.Entry] = true
		}
	}
	var out bytes.Buffer
	fmt.Fprintf(&out, "<camon version=\"%d\">\n", Version)
	for _, e := range entries {
		if e.Unnamed && !played[e.Name] {
			e.Name = ""
		}
		writeElement(&out, entryElement(&e), 1)
	}
	out.WriteString("</camon>\n")
	return out.Bytes()
}

func writeElement(out *bytes.Buffer, e element, depth int) {
	indent := strings.Repeat("  ", depth)
	fmt.Fprintf(out, "%s<%s", indent, e.tag)
	for _, a := range e.attributes {
		if text := a.value.String(); text != "" {
			fmt.Fprintf(out, ` %s="%s"`, a.name, xmltree.Escape(text))
		}
	}
	var held []element
	for _, c := range e.children {
		held = append(held, c.held()...)
	}
	if len(held) == 0 {
		out.WriteString("/>\n")
		return
	}
	out.WriteString(">\n")
	for _, child := range held {
		writeElement(out, child, depth+1)
	}
	fmt.Fprintf(out, "%s</%s>\n", indent, e.tag)
}
