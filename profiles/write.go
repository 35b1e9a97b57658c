package profiles

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"

	"camon/apf"
	"camon/internal/atomicfile"
	"camon/profiles/internal/profilexml"
)

// XML returns the named entries as one canonical file: UTF-8, with every
// default spelt out. Files that mean the same give the same bytes.
func (l *Library) XML(names ...string) ([]byte, error) {
	entries := make([]profilexml.Entry, len(names))
	for i, name := range names {
		it, err := l.find(name)
		if err != nil {
			return nil, err
		}
		entries[i] = it.Entry
	}
	return profilexml.Write(entries), nil
}

// marshal returns a file that holds one profile, and that is known to load again.
func marshal(profile apf.Profile) ([]byte, error) {
	if err := profile.Validate(); err != nil {
		return nil, err
	}
	data := profilexml.Write([]profilexml.Entry{{Name: profile.Name, Profile: profile}})
	if _, err := profilexml.Read("the profile as XML", data); err != nil {
		return nil, err
	}
	return data, nil
}

// notInFileNames matches what some system forbids in a file's name, or gives a meaning.
const notInFileNames = `[^\pL\pN_-]+`

// longestStem leaves room for a number within the 255 bytes of a file's name. It is in characters.
const longestStem = 50

// Save writes a profile, such as one from [apf.Capture], to a new file in a
// folder. It never overwrites: the file and the profile in it are both called
// NAME-1, or NAME-2 if that file exists, and so on. NAME is the profile's own,
// made fit for a file, or "capture". Save returns the file's path.
func Save(folder string, profile apf.Profile) (string, error) {
	stem := fmt.Sprintf("%.*s", longestStem, regexp.MustCompile(notInFileNames).ReplaceAllString(profile.Name, "-"))
	stem = cmp.Or(strings.Trim(stem, "-"), "capture")
	for n := 1; ; n++ {
		profile.Name = fmt.Sprintf("%s-%d", stem, n)
		data, err := marshal(profile)
		if err != nil {
			return "", err
		}
		path := filepath.Join(folder, profile.Name+".xml")
		err = atomicfile.WriteNew(path, func(w io.Writer) error {
			_, err := w.Write(data)
			return err
		})
		if err == nil {
			return path, nil
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
	}
}
