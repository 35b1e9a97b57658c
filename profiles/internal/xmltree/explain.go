package xmltree

import (
	"encoding/xml"
	"errors"
	"regexp"
	"strings"
)

const (
	curlyQuotes = `“”„‟‘’‚«»″`

	// soundStart matches a tag as far as its attributes are well written.
	soundStart = `^<[^\s<>/!?]+(?:\s+[^\s<>="']+\s*=\s*(?:"[^"<` + curlyQuotes + `]*"|'[^'<` + curlyQuotes + `]*'))*`
	nextName   = `\s+(?P<name>[^\s<>="'/]+)`
)

// mistakes are the usual ways to miswrite a tag. Each pattern's group "at" is
// the place, and its advice may use the groups. They are compiled only for a file
// that has a mistake, since that would be a good part of a page's start.
var mistakes = []struct{ pattern, advice string }{
	{
		soundStart + nextName + `\s*=\s*(?:["'][^"'<` + curlyQuotes + `]*)?(?P<at>[` + curlyQuotes + `])`,
		`the value of $name has curly quotes; type straight ones (") in their place`,
	},
	{
		soundStart + nextName + `\s*=\s*(?P<at>[^\s"'<>/]{1,40})`,
		`the value of $name is not in quotes; write $name="$at"`,
	},
	{
		soundStart + nextName + `\s*=\s*(?P<at>"[^"<>]*(?:[<>]|="|$))`,
		`the value of $name has no closing quote, or holds a < that should be written &lt;`,
	},
	{
		soundStart + `\s*(?P<at>\x{a0})`,
		`a no-break space stands in the tag; type a plain space in its place`,
	},
	{
		soundStart + `\s+(?P<at>\pL[\pL\d]{0,40})\s*(?:[^\s=\pL\d]|\s\pL|=\s*/?>)`,
		`$at has no value; write $at="…"`,
	},
	{
		soundStart + `(?P<at>)\s*(?:<|$)`,
		`the tag is not finished; end it with > or />`,
	},
}

// explain turns the decoder's complaint about the token that starts at from,
// and failed at to, into its place, its cause and the mend.
func (d *Document) explain(err error, from, to int) error {
	cause := strings.TrimPrefix(err.Error(), "xml: ")
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		cause = syntax.Msg
	}
	rest := d.text[from:]
	switch {
	case strings.Contains(cause, "entity"):
		return d.at(from + max(0, strings.LastIndexByte(d.text[from:to], '&'))).Errorf("a bare & is not XML; write &amp;")
	case strings.HasPrefix(rest, "<!--") && strings.Contains(cause, "EOF"):
		return d.at(from).Errorf("the comment is never closed; end it with -->")
	case strings.HasPrefix(rest, "<!--"):
		return d.at(from).Errorf("a comment may not hold --; put a space between the dashes")
	}
	for _, m := range mistakes {
		pattern := regexp.MustCompile(m.pattern)
		if match := pattern.FindStringSubmatchIndex(rest); match != nil {
			at := from + match[2*pattern.SubexpIndex("at")]
			return d.at(at).Errorf("%.200s", pattern.ExpandString(nil, m.advice, rest, match))
		}
	}
	return d.at(from).Errorf("this is not XML: %.100s", cause)
}
