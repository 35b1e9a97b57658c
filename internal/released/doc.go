// Package released holds the Go programs of the released manual, as tests of
// the working tree: the snippets of its README, docs and package guides, its
// Example functions, and the names that its tables and prose show.
//
// They stand for programs that users have written, so their use of the library
// is frozen: when one fails, mend the library. They assert what a user relies
// on, and not the figures that the release printed, which a better camera may
// change. A new release adds the programs that its manual adds.
package released
