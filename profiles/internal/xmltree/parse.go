package xmltree

import (
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxAttributes bounds the work of looking for an attribute given twice.
const maxAttributes = 64

type parser struct {
	*Document
	open []*Element
}

func (d *Document) parse() error {
	p := parser{Document: d}
	decoder := xml.NewDecoder(strings.NewReader(d.text))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	for {
		from := int(decoder.InputOffset())
		token, err := decoder.RawToken()
		to := int(decoder.InputOffset())
		if errors.Is(err, io.EOF) {
			return p.finish()
		}
		if err != nil {
			return d.explain(err, from, to)
		}
		switch token := token.(type) {
		case xml.StartElement:
			err = p.start(token, from, to)
		case xml.EndElement:
			err = p.end(token.Name.Local, from, to)
		case xml.CharData:
			err = p.refuseText(from, to)
		}
		if err != nil {
			return err
		}
	}
}

func (p *parser) start(tag xml.StartElement, from, to int) error {
	e := &Element{Name: tag.Name.Local, Place: p.at(from)}
	if len(p.open) == MaxDepth {
		return e.Place.Errorf("elements are nested more than %d deep; is a closing tag or a /> missing?", MaxDepth)
	}
	if len(tag.Attr) > maxAttributes {
		return e.Place.Errorf("an element has more than %d attributes", maxAttributes)
	}
	if err := p.placeAttributes(e, tag.Attr, from, to); err != nil {
		return err
	}
	if len(p.open) == 0 {
		p.Roots = append(p.Roots, e)
	} else {
		parent := p.open[len(p.open)-1]
		parent.Children = append(parent.Children, e)
	}
	p.open = append(p.open, e)
	return nil
}

// attributeSpan finds the name and quoted value of each attribute in a tag
// that the decoder has passed, since the decoder does not say where they are.
var attributeSpan = regexp.MustCompile(`([^\s="']+)\s*=\s*("[^"]*"|'[^']*')`)

func (p *parser) placeAttributes(e *Element, attributes []xml.Attr, from, to int) error {
	tag := p.text[from:to]
	e.insertAt = from + len(strings.TrimRight(tag, "/> \t\r\n"))
	for i, span := range attributeSpan.FindAllStringSubmatchIndex(tag, len(attributes)) {
		name := attributes[i].Name
		if name.Local == "xmlns" || name.Space == "xmlns" || name.Space == "xsi" {
			continue
		}
		a := Attribute{
			Name: tag[span[2]:span[3]], Value: strings.TrimSpace(attributes[i].Value),
			Place: p.at(from + span[2]), ValuePlace: p.at(from + span[4] + 1), valueEnd: from + span[5] - 1,
		}
		if _, twice := e.Attribute(a.Name); twice {
			return a.Place.Errorf("<%.40s> has the attribute %.40s twice; remove one, or rename it", e.Name, a.Name)
		}
		if strings.ContainsRune(a.Value, utf8.RuneError) {
			return a.ValuePlace.Errorf("the value of %.40s is not in the file's encoding; save the file as UTF-8", a.Name)
		}
		e.Attributes = append(e.Attributes, a)
	}
	return nil
}

func (p *parser) end(name string, from, to int) error {
	if len(p.open) == 0 {
		return p.at(from).Errorf("</%.40s> closes nothing; remove it", name)
	}
	e := p.open[len(p.open)-1]
	if !e.Is(name) {
		return e.Place.Errorf("<%.40[1]s> is still open at </%.40[2]s>; end it with /> or </%.40[1]s>", e.Name, name)
	}
	e.end = to
	p.open = p.open[:len(p.open)-1]
	return nil
}

func (p *parser) refuseText(from, to int) error {
	text := strings.TrimLeftFunc(p.text[from:to], isBlank)
	if text == "" {
		return nil
	}
	return p.at(to-len(text)).Errorf("stray text %.30q; values go in attributes, and remarks between <!-- and -->",
		strings.TrimSpace(text))
}

// isBlank takes in the marks that text pasted from a page or joined from files brings along.
func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

func (p *parser) finish() error {
	if len(p.open) > 0 {
		e := p.open[len(p.open)-1]
		return e.Place.Errorf("<%.40[1]s> is never closed; end it with /> or </%.40[1]s>", e.Name)
	}
	return nil
}
