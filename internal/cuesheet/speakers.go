package cuesheet

import (
	"cmp"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"

	"camon/internal/suggest"
)

var (
	voice  = regexp.MustCompile(`<v(?:\.[^\s>]*)?\s+([^>]+)>`)
	markup = regexp.MustCompile(`<[^>]*>|\{\\[^}]*\}`)
	// A label may follow a dash or chevrons, and a name may have a manner after it, in brackets.
	label = regexp.MustCompile(`^[-–—>\s\x{a0}]*(?:\[([^\]()]+)(?:\([^)]*\)\s*)?\]|([^:：\[(]+)(?:\([^)]*\)\s*)?[:：])(.*)`)
)

// casting finds out who speaks each subtitle.
type casting struct {
	file      string
	people    []string
	last      string
	strangers map[string]bool
	warnings  []string
}

// speakers returns who speaks in a subtitle, in order. One who is not in the scene has no name.
func (c *casting) speakers(s subtitle) (speakers []string) {
	for _, line := range s.text {
		voices := voice.FindAllStringSubmatch(line, -1)
		for _, v := range voices {
			speakers = append(speakers, c.give(html.UnescapeString(v[1]), s.line))
		}
		if voices == nil && c.spoken(html.UnescapeString(markup.ReplaceAllString(line, "")), s.line) {
			speakers = append(speakers, c.last)
		}
	}
	return slices.Compact(speakers)
}

// spoken heeds the label of a line of plain text, and reports whether anything is said in it.
func (c *casting) spoken(text string, line int) bool {
	parts := label.FindStringSubmatch(text)
	if parts == nil {
		return strings.TrimSpace(text) != ""
	}
	bracketed, name, words := parts[1] != "", cmp.Or(parts[1], parts[2]), strings.TrimSpace(parts[3])
	switch capitals := name == strings.ToUpper(name) && name != strings.ToLower(name); {
	case c.find(name) != "" || !bracketed && capitals:
		c.give(name, line)
	case bracketed && words == "": // a sound
		return false
	default: // a manner, a clause or a name misspelt
		c.warn(name, line, "so the last speaker goes on")
	}
	return true
}

func (c *casting) give(name string, line int) string {
	if c.last = c.find(name); c.last == "" {
		c.warn(name, line, "so those lines are nobody's")
	}
	return c.last
}

func (c *casting) warn(name string, line int, outcome string) {
	if !c.strangers[name] {
		c.strangers[name] = true
		hint := suggest.Hint("; the nearest name is %q", name, c.people)
		c.warnings = append(c.warnings, fmt.Sprintf("%s:%d: nobody in the scene is called %.60q, %s%s", c.file, line, name, outcome, hint))
	}
}

func (c *casting) find(name string) string {
	if name = strings.Join(strings.Fields(name), " "); slices.Contains(c.people, name) {
		return name
	}
	if i := slices.IndexFunc(c.people, func(person string) bool { return strings.EqualFold(person, name) }); i >= 0 {
		return c.people[i]
	}
	return ""
}
