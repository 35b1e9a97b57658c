// Package architecture holds the tests of the project's layout: which package
// may import which, and which may need cgo. See docs/architecture.md.
package architecture
