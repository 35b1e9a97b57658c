// Package suggest finds the known name that a mistyped one was meant to be.
package suggest

import (
	"fmt"
	"strings"
)

const (
	longestCompared = 64  // characters; it bounds the work for absurdly long names
	leastLikeness   = 0.6 // two swapped letters of three give 0.67
	shortestPart    = 3   // characters; a shorter part of a name may be there by chance
)

// Nearest returns the known name that is most like a name, letter case aside;
// the first, if several are. It returns "" if none is near: alike in most of
// its letters, or holding the whole name, as "projectionSize" holds "size".
func Nearest(name string, known []string) string {
	typed := folded(name)
	nearest, best := "", 0.0
	for _, candidate := range known {
		letters := folded(candidate)
		alike := likeness(typed, letters)
		if alike > best && (alike >= leastLikeness || len(typed) >= shortestPart && strings.Contains(string(letters), string(typed))) {
			nearest, best = candidate, alike
		}
	}
	return nearest
}

// Hint formats the nearest name as the end of a message, or returns "" if none is near.
func Hint(format, name string, known []string) string {
	if nearest := Nearest(name, known); nearest != "" {
		return fmt.Sprintf(format, nearest)
	}
	return ""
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
