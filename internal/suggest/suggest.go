// Package suggest finds the known name that a mistyped one was meant to be.
package suggest

import "strings"

// longestCompared bounds the work for absurdly long names, in characters.
const longestCompared = 64

// Nearest returns the known name that is most like a name, letter case aside;
// the first, if several are. It returns "" only if none is known.
func Nearest(name string, known []string) string {
	typed := folded(name)
	nearest, best := "", -1.0
	for _, candidate := range known {
		if alike := likeness(typed, folded(candidate)); alike > best {
			nearest, best = candidate, alike
		}
	}
	return nearest
}

func folded(name string) []rune {
	letters := []rune(strings.ToLower(name))
	return letters[:min(len(letters), longestCompared)]
}

// likeness is the share of two names' letters that they have in the same
// order. Unlike a count of edits, it leads from "size" to "projectionSize" and
// not to whichever name is shortest.
func likeness(a, b []rune) float64 {
	common := make([]int, len(b)+1) // the longest common subsequence with each start of b
	for _, letter := range a {
		diagonal := 0
		for j := range b {
			above := common[j+1]
			if letter == b[j] {
				common[j+1] = diagonal + 1
			} else {
				common[j+1] = max(above, common[j])
			}
			diagonal = above
		}
	}
	return float64(2*common[len(b)]) / float64(max(1, len(a)+len(b)))
}
