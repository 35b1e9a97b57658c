package hud

import (
	"strings"
	"unicode"
)

// KeyNames returns what the user's layout types with the key that has some
// character on a US keyboard, or "" if it is not known. Nil means a US layout.
type KeyNames func(us byte) string

// spell renames the keys in a text: each word of one character. Digits stay,
// since layouts that type something else with those keys still print digits on them.
func (names KeyNames) spell(text string) string {
	if names == nil {
		return text
	}
	words := strings.Split(text, " ")
	for i, word := range words {
		if len(word) == 1 && strings.ContainsAny(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ[],.-=") {
			if name := names(word[0]); name != "" && !strings.ContainsFunc(name, lacksGlyph) {
				words[i] = strings.ToUpper(name)
			}
		}
	}
	return strings.Join(words, " ")
}

// lacksGlyph tells the scripts that the font leaves out. Their keyboards print Latin letters too.
func lacksGlyph(r rune) bool {
	return r > unicode.MaxLatin1 && !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic)
}

// spellBadge renames the key of a badge that starts with one, before two spaces.
func (names KeyNames) spellBadge(text string) string {
	if key, action, ok := strings.Cut(text, "  "); ok {
		return names.spell(key) + "  " + action
	}
	return text
}
