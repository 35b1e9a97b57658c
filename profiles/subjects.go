package profiles

import (
	"slices"

	"camon/camera"
	"camon/internal/suggest"
	"camon/profiles/internal/profilexml"
	"camon/profiles/internal/xmltree"
)

// Subjects returns the name of each subject that an entry films, in a
// sequence's shots too, once. For an unknown entry it returns none.
func (l *Library) Subjects(name string) []string {
	mentions, _ := l.mentions(name)
	var names []string
	for _, subject := range mentions {
		if !slices.Contains(names, subject.Name) {
			names = append(names, subject.Name)
		}
	}
	return names
}

// CheckSubjects makes sure that all that an entry films is in a world now. The
// error has a line for each that is not, with its place in the file and any
// near one of the known names, which serve only that purpose and may be nil.
func (l *Library) CheckSubjects(name string, world camera.Subjects, known []string) error {
	mentions, err := l.mentions(name)
	if err != nil {
		return err
	}
	var faults xmltree.Faults
	noted := map[string]bool{}
	for _, subject := range mentions {
		if _, ok := world.Subject(subject.Name); !ok && !noted[subject.Name] && !faults.Full() {
			noted[subject.Name] = true
			faults.Addf(subject.Place, "unknown subject %q%s", subject.Name, suggest.Hint("; the nearest in the scene is %q", subject.Name, known))
		}
	}
	return faults.Err()
}

func (l *Library) mentions(name string) ([]profilexml.Mention, error) {
	it, err := l.find(name)
	if err != nil {
		return nil, err
	}
	if it.Kind == profilexml.Stack {
		return l.stacked(it), nil
	}
	mentions := append(it.Subjects(), l.directed(it)...)
	for i, shot := range it.Shots {
		filmed, _ := l.mentions(shot.Entry)
		mentions = append(mentions, it.Recast(i, filmed)...)
	}
	return mentions, nil
}
