// Package xmltree reads XML as people save it into a tree that knows where each
// element and attribute stands, so that an error can point at its place and an
// edit can change one value and nothing else. Names match in any letter case.
// The formats it serves have no text content.
package xmltree
