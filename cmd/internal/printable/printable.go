// Package printable makes text that came from a file safe to print on a terminal.
package printable

import (
	"strconv"
	"strings"
	"unicode"
)

// Lines spells out control characters as Go does, all but the line feed and the tab.
func Lines(text string) string {
	var safe strings.Builder
	for _, r := range text { // a byte that is not UTF-8 comes as U+FFFD
		if r != '\n' && r != '\t' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			safe.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			safe.WriteRune(r)
		}
	}
	return safe.String()
}
