// Package spatial holds the transforms of nodes, and the six axes by their names.
package spatial
