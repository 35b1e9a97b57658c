package xmltree

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// MaxFaults is how many faults one report lists.
const MaxFaults = 50

// Faults gathers what is wrong with some documents, to report it all at once.
// The zero value is empty.
type Faults struct {
	listed []fault
	count  int
}

type fault struct {
	place Place
	cause error
}

// Addf notes a fault at a place.
func (f *Faults) Addf(place Place, format string, args ...any) {
	if f.count++; f.count <= MaxFaults {
		f.listed = append(f.listed, fault{place, fmt.Errorf(format, args...)})
	}
}

// Count returns how many faults have been noted.
func (f *Faults) Count() int { return f.count }

// Full reports whether there are more faults than a report lists, so that looking for others is of no use.
func (f *Faults) Full() bool { return f.count > MaxFaults }

// Err returns one line for each fault, in the order of each document's text, or nil.
func (f *Faults) Err() error {
	rank := func(of fault) int {
		return slices.IndexFunc(f.listed, func(other fault) bool { return other.place.doc == of.place.doc })
	}
	var lines []error
	for _, next := range slices.SortedStableFunc(slices.Values(f.listed), func(a, b fault) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.place.offset, b.place.offset))
	}) {
		lines = append(lines, next.place.Errorf("%w", next.cause))
	}
	if f.Full() {
		lines = append(lines, fmt.Errorf("and more; only %d faults are listed", MaxFaults))
	}
	return errors.Join(lines...)
}
