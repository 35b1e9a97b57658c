package xmltree_test

import (
	"bytes"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"camon/profiles/internal/xmltree"
)

func TestMistakesNameTheirPlaceAndMend(t *testing.T) {
	for text, want := range map[string]string{
		`<a b="1" c=2/>`:             `1:12: the value of c is not in quotes; write c="2"`,
		"<a>\r\n <é b=Robot c='1'>":  `2:7: the value of b is not in quotes; write b="Robot"`,
		"\ufeff<a b=”1”/>":           `1:6: the value of b has curly quotes`,
		"<a>\r<a b=\"1”/>\r</a>":     `2:8: the value of b has curly quotes`,
		`<a b="1" B="2"/>`:           `1:10: <a> has the attribute B twice`,
		`<a b="1/><c/>`:              `1:6: the value of b has no closing quote`,
		`<a b="1 c="2"/>`:            `1:6: the value of b has no closing quote`,
		`<a b="1" cut/>`:             `1:10: cut has no value`,
		`<a b=/>`:                    `1:4: b has no value`,
		"<a b=\"1\"\n<c/>":           `1:9: the tag is not finished`,
		"<a\u00a0b=\"1\"/>":          `1:3: a no-break space`,
		"<a b=\"1\"\u00a0c=\"2\"/>":  `1:9: a no-break space`,
		`<a b="x & y"/>`:             `1:9: a bare & is not XML`,
		`<a><!-- b -- c --></a>`:     `1:4: a comment may not hold --`,
		`<a><!-- b </a>`:             `1:4: the comment is never closed`,
		`<a><b></a>`:                 `1:4: <b> is still open at </a>`,
		`<a>`:                        `1:1: <a> is never closed`,
		`<a/></a>`:                   `1:5: </a> closes nothing`,
		"<a/>\n  oops":               `2:3: stray text "oops"`,
		"<a b='\xe9'/>":              `1:7: the value of b is not in the file's encoding`,
		`<?xml encoding="klingon"?>`: `1:1: unknown encoding "klingon"`,
		strings.Repeat("<a>", 100):   `1:49: elements are nested more than 16 deep`,
		strings.Repeat(" ", 4<<20+1): ` the file is larger than the limit of 4 MiB`,
	} {
		_, err := xmltree.Parse("f.xml", []byte(text))
		if err == nil || !strings.HasPrefix(err.Error(), "f.xml:") || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func TestSetChangesNothingElse(t *testing.T) {
	const (
		before = "<!-- déjà -->\r\n<a>\r\n\t<b x = ' 1 '\r\n\t   name=\"é\" />\r\n</a>"
		after  = "<!-- déjà -->\r\n<a>\r\n\t<b x = '2'\r\n\t   name=\"é\" y=\"&lt;3\" />\r\n</a>"
	)
	for name, saved := range map[string]struct {
		prologue string
		encoding encoding.Encoding
	}{
		"UTF-8":                {"", unicode.UTF8},
		"UTF-8 with a BOM":     {"", unicode.UTF8BOM},
		"UTF-8 said to be 16":  {`<?xml version="1.0" encoding="utf-16"?>`, unicode.UTF8},
		"UTF-16 little-endian": {`<?xml version="1.0" encoding="UTF-16"?>`, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)},
		"UTF-16 big-endian":    {"", unicode.UTF16(unicode.BigEndian, unicode.UseBOM)},
		"Latin-1":              {`<?xml version="1.0" encoding="ISO-8859-1"?>`, charmap.ISO8859_1},
	} {
		t.Run(name, func(t *testing.T) {
			data, _ := saved.encoding.NewEncoder().Bytes([]byte(saved.prologue + before))
			for _, edit := range [][2]string{{"X", "2"}, {"y", "<3"}} {
				doc, err := xmltree.Parse("f.xml", data)
				if err != nil {
					t.Fatal(err)
				}
				b := doc.Roots[0].Children[0]
				if a, _ := b.Attribute("name"); a.Value != "é" {
					t.Errorf("name = %q", a.Value)
				}
				if data, err = doc.Set(b, edit[0], edit[1]); err != nil {
					t.Fatal(err)
				}
			}
			if want, _ := saved.encoding.NewEncoder().Bytes([]byte(saved.prologue + after)); !bytes.Equal(data, want) {
				t.Errorf("got  %q\nwant %q", data, want)
			}
		})
	}
}

func TestSetRefusesToDamageAComment(t *testing.T) {
	doc, err := xmltree.Parse("f.xml", []byte("<!-- 30\xb0 --><a/>"))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := doc.Set(doc.Roots[0], "x", "1"); err == nil {
		t.Error("the edit would have replaced the degree sign")
	}
}
