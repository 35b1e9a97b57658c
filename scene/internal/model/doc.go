// Package model holds a loaded file: its tree of nodes, its clips, the poses that
// they give, and its triangles as obstacles. It reads no file, and does not guess
// what a node is. Package loading fills a [Model] in, and after [Model.Arrange]
// nothing changes it.
package model
