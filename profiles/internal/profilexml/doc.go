// Package profilexml is the profile format. One description of its elements
// and attributes, bound to the fields that they set, drives the reader, the
// writer, the sliders, the XSD and the reference tables, so they cannot differ.
//
// Games use package profiles, which is built on this one.
package profilexml

//go:generate go test -run TestGenerated -update
