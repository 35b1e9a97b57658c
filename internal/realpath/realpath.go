// Package realpath tells where a path really leads.
package realpath

import (
	"os"
	"path/filepath"
)

// Of returns an absolute path that goes through no link, if the file exists.
func Of(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if filepath.IsAbs(path) {
		return path
	}
	working, err := os.Getwd() // which can itself be named through a link
	if err != nil {
		return path
	}
	return filepath.Join(Of(working), path)
}
