package profilexml

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"camon/camera"
)

// Reference returns the manual's tables of elements and attributes, as Markdown.
func Reference() []byte {
	type section struct{ heading, body string }
	var sections []section
	root := blankRoot()
	common := entryAttributes(new(Entry))
	filming := append(lensAttributes(new(camera.Lens), new(Focal)), lockAttribute(new(Script)))
	shared := element{attributes: slices.Concat(common, filming)}.attributeNames()
	root.walk(func(e element) {
		if slices.Contains(root.childTags(), e.tag) {
			e.attributes = slices.DeleteFunc(e.attributes, func(a attribute) bool { return slices.Contains(shared, a.name) })
		}
		heading, body := code("<"+e.tag+">"), e.doc+holds(e)+"\n"+attributeTable(e.attributes)
		if last := len(sections) - 1; last >= 0 && sections[last].body == body {
			sections[last].heading += ", " + heading
			return
		}
		sections = append(sections, section{heading, body})
		if e.tag == root.tag {
			sections = append(sections,
				section{"Every profile, rig, sequence, director and stack", "These come beside its own attributes.\n" + attributeTable(common)},
				section{"Every profile and rig", "So do these.\n" + attributeTable(filming)})
		}
	})
	var out bytes.Buffer
	for _, s := range sections {
		fmt.Fprintf(&out, "\n### %s\n\n%s", s.heading, s.body)
	}
	return out.Bytes()
}

func code(text string) string { return "`" + text + "`" }

func holds(e element) string {
	if len(e.children) == 0 {
		return ""
	}
	tags := e.childTags()
	for i, tag := range tags {
		tags[i] = code("<" + tag + ">")
	}
	var parts []string
	if c := e.children[0]; c.least > 0 {
		parts, tags = append(parts, fmt.Sprintf("%d to %d of %s", c.least, c.most, tags[0])), tags[1:]
	}
	if len(tags) > 0 {
		parts = append(parts, "any of "+list(tags, "and"))
	}
	return " It holds " + strings.Join(parts, ", and ") + "."
}

func attributeTable(attributes []attribute) string {
	if len(attributes) == 0 {
		return ""
	}
	var table strings.Builder
	table.WriteString("\n| Attribute | Unit | Range | Default | Meaning |\n|---|---|---|---|---|\n")
	for _, a := range attributes {
		allowed, byDefault := a.value.allowed(), a.value.String()
		switch value := a.value.(type) {
		case name:
			allowed = "a name"
		case number:
			allowed = strings.TrimPrefix(value.allowed(), "a number from ")
		}
		if a.required {
			byDefault = "required"
		}
		fmt.Fprintf(&table, "| %s | %s | %s | %s | %s |\n", code(a.name), a.unit(), allowed, byDefault, a.doc)
	}
	return table.String()
}
