package atomicfile

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
)

// maxLinks is how many links in a row are followed, as on Linux.
const maxLinks = 40

// Destination returns where a file that is written at path lies, with every
// link followed. The file need not exist, but its folder must.
func Destination(path string) (string, error) {
	next := path
	for range maxLinks {
		// Nothing is cleaned before its links are followed, since ".." after a link leaves the link's target.
		folder, name := filepath.Split(next)
		folder, err := filepath.EvalSymlinks(cmp.Or(folder, "."))
		if err != nil {
			return "", Failure(path, err)
		}
		here := filepath.Join(folder, name)
		if next, err = os.Readlink(here); err != nil {
			return here, nil //nolint:nilerr // it is no link
		}
		if !filepath.IsAbs(next) {
			next = folder + string(filepath.Separator) + next
		}
	}
	return "", Failure(path, errors.New("its links go round in a circle"))
}
