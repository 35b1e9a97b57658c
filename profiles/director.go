package profiles

import (
	"cmp"
	"slices"

	"camon/camera"
	"camon/director"
	"camon/internal/alias"
	"camon/profiles/internal/profilexml"
	"camon/profiles/internal/xmltree"
)

func (l *Library) director(it *item, world camera.World) (camera.Rig, error) {
	written := &it.Direction
	settings := director.Settings{Hero: written.Hero, Target: written.Target, Pace: written.Pace, Shortest: written.Shortest, Seed: uint64(written.Seed)}
	for _, c := range l.candidates(it) {
		settings.Candidates = append(settings.Candidates, director.Candidate{
			Name: c.Entry, Hero: c.Hero, Target: c.Target, Priority: c.Priority, When: c.When, Covers: c.Covers, Widest: c.Widest, Spare: c.Spare,
			Rig: func(world camera.World) (camera.Rig, error) { return l.Driver(c.Entry, world) },
		})
	}
	made, err := director.New(world, settings)
	if err != nil {
		return nil, it.PlaceOf("name").Errorf("%w", err)
	}
	return made, nil
}

// candidates lists a director's shots, with those of the directors that it takes in.
func (l *Library) candidates(it *item) (all []profilexml.Candidate) {
	for _, c := range it.Direction.Candidates {
		named := &l.items[l.index[c.Entry]]
		if named.Kind != profilexml.Director {
			all = append(all, c)
			continue
		}
		for _, inner := range named.Direction.Candidates {
			all = append(all, takenIn(inner, &named.Direction, c))
		}
	}
	return all
}

// takenIn returns a candidate of one director as a candidate of another, under the cast and the conditions of both.
func takenIn(c profilexml.Candidate, from *profilexml.Direction, outer profilexml.Candidate) profilexml.Candidate {
	named := func(name string) string {
		return recast(recast(name, from.Hero, from.Target), outer.Hero, outer.Target)
	}
	role := func(name, alias string) string {
		if meant := named(cmp.Or(name, alias)); name != "" || meant != alias {
			return meant
		}
		return ""
	}
	c.Covers, c.Widest, c.Spare = cmp.Or(outer.Covers, c.Covers), cmp.Or(outer.Widest, c.Widest), outer.Spare || c.Spare
	c.Hero, c.Target, c.Priority = role(c.Hero, director.Hero), role(c.Target, director.Target), c.Priority+outer.Priority
	when := &c.When
	when.Cue, when.Zone = cmp.Or(outer.When.Cue, named(when.Cue)), named(when.Zone)
	if outer.When.Zone != "" {
		when.Zone, when.Margin = outer.When.Zone, outer.When.Margin
	}
	when.MinSpeed, when.MaxSpeed = cmp.Or(outer.When.MinSpeed, when.MinSpeed), cmp.Or(outer.When.MaxSpeed, when.MaxSpeed)
	when.Shape = cmp.Or(outer.When.Shape, when.Shape)
	return c
}

// recast returns a name with @hero or @target replaced, where it is given another meaning.
func recast(name, hero, target string) string {
	return alias.Cast{Hero: hero, Target: target}.Recast(name)
}

// directed returns the subjects that a director needs, in the names of whatever plays it.
func (l *Library) directed(it *item) (mentions []profilexml.Mention) {
	for i, c := range it.Direction.Candidates {
		filmed, _ := l.mentions(c.Entry)
		for _, m := range filmed {
			if meant := recast(m.Name, c.Hero, c.Target); meant != m.Name {
				m = profilexml.Mention{Name: meant, Place: it.CandidateMention(i, "profile").Place}
			}
			mentions = append(mentions, m)
		}
		mentions = append(mentions, it.CandidateMention(i, "cue"), it.CandidateMention(i, "zone"))
	}
	for i := range mentions {
		m := &mentions[i]
		m.Name = alias.Cast{Focus: alias.Hero}.Recast(m.Name) // who it is until a cue
	}
	return slices.DeleteFunc(it.cast(mentions, it.Direction.Hero, it.Direction.Target), func(m profilexml.Mention) bool { return m.Name == "" || slices.Contains(alias.Others[:], m.Name) })
}

// checkDirectors makes sure that each candidate names something that can scout.
func (l *Library) checkDirectors(faults *xmltree.Faults) {
	for _, it := range l.items {
		count := 0
		for i := range it.Direction.Candidates {
			if c := it.CandidateMention(i, "profile"); c.Name != "" && !faults.Full() {
				count += l.checkCandidate(c, faults)
			}
		}
		if count > director.MaxCandidates {
			faults.Addf(it.PlaceOf("name"), "with those that it takes in, the director has %d candidates; the most is %d", count, director.MaxCandidates)
		}
	}
}

// checkCandidate returns how many shots a candidate stands for.
func (l *Library) checkCandidate(c profilexml.Mention, faults *xmltree.Faults) int {
	isDirector := func(inner profilexml.Candidate) bool {
		i, known := l.index[inner.Entry]
		return known && l.items[i].Kind == profilexml.Director
	}
	switch named, err := l.find(c.Name); {
	case err != nil:
		faults.Addf(c.Place, "%w", err)
	case named.Kind == profilexml.Sequence || named.Kind == profilexml.Stack || named.Kind == profilexml.Free || named.Kind.Navigates():
		faults.Addf(c.Place, "%q does not find its own viewpoint; a candidate cannot be a sequence, a stack or a camera that only the user moves", c.Name)
	case slices.ContainsFunc(named.Direction.Candidates, isDirector):
		faults.Addf(c.Place, "%q takes in a director itself, and so cannot be taken in", c.Name)
	default:
		return max(len(named.Direction.Candidates), 1)
	}
	return 0
}
