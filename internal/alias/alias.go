// Package alias gives the names @hero, @target and @focus their meanings.
package alias

import (
	"cmp"
	"strings"
)

// The aliases. Each may stand alone or before a part, as in "@hero/Head".
const (
	Hero   = "@hero"
	Target = "@target"
	Focus  = "@focus"
)

// Others are the names, in a director's master shot, of those who are with the hero and the target.
var Others = [...]string{"@other1", "@other2", "@other3", "@other4", "@other5", "@other6"}

// Cast says whom each alias means. An empty one means itself.
type Cast struct{ Hero, Target, Focus string }

// Recast returns a name with its alias replaced.
func (c Cast) Recast(name string) string {
	subject, part := c.Split(name)
	return subject + part
}

// Split returns whom a name means, and what follows that from its slash on. It allocates nothing.
func (c Cast) Split(name string) (subject, part string) {
	subject, _, _ = strings.Cut(name, "/")
	switch part = name[len(subject):]; subject {
	case Hero:
		return cmp.Or(c.Hero, subject), part
	case Target:
		return cmp.Or(c.Target, subject), part
	case Focus:
		return cmp.Or(c.Focus, subject), part
	}
	return name, ""
}
