package director

import (
	"cmp"
	"slices"

	"camon/internal/alias"
)

// pair is whom @hero and @target mean to a shot, in the director's names.
type pair [2]string

// leads is the director's own pair.
var leads = pair{Hero, Target}

// company is whom a shot is of: a pair, and for a master shot those who are with them.
// A shot is a setup, its company, and a side of the pair's line.
type company struct {
	Pair   pair
	Others [len(alias.Others)]string
}

// people is who is in the scene, and what they are doing.
type people struct {
	cast    []string // as named by the caller
	heard   []string // the latest speakers, oldest first
	talking pair     // the last two to speak, each in the place that he took
	acting  pair     // empty if there is no action
	told    pair     // that, by [Director.Act]
	lined   pair     // through whom the line ran in the latest update
}

// all lists everyone who is known, some more than once.
func (p *people) all() [3][]string { return [...][]string{leads[:], p.heard, p.cast} }

// mostHeard is how many speakers are remembered without being named to [Director.SetCast].
const mostHeard = 16

// SetCast names the people of the scene, so that a master shot has those too who have not spoken yet.
func (d *Director) SetCast(names ...string) { d.people.cast = slices.Clone(names) }

// Act says that two people fight or chase from now on, or with an empty second name that one
// acts alone. Two empty names end the action. [camera.Input.Action] outranks it.
func (d *Director) Act(one, other string) {
	d.people.told = pair{one, other}
	d.passAction(d.people.told)
}

// Acting returns who takes part in the action, as [Director.Act] takes them. It allocates nothing.
func (d *Director) Acting() [2]string { return d.people.acting }

func (d *Director) passAction(to pair) {
	if to[0] == "" {
		to = pair{to[1]}
	}
	if was := d.people.acting; to != was && to != (pair{was[1], was[0]}) {
		d.people.acting, d.mem.Cued = to, true
	}
}

// hear brings a speaker into the pair that talks, in place of the one who did not speak last.
func (d *Director) hear(speaker string) {
	p := &d.people
	if _, found := d.cast.Subject(speaker); !found || len(p.heard) > 0 && p.heard[len(p.heard)-1] == speaker {
		return
	}
	if !d.cast.same(speaker, p.talking[0]) && !d.cast.same(speaker, p.talking[1]) {
		leaves := 1
		if len(p.heard) > 0 && d.cast.same(p.heard[len(p.heard)-1], p.talking[1]) {
			leaves = 0
		}
		p.talking[leaves] = speaker
		for _, lead := range leads {
			if d.cast.same(speaker, lead) {
				p.talking[leaves] = lead
			}
		}
	}
	if p.heard = slices.DeleteFunc(p.heard, func(name string) bool { return name == speaker }); len(p.heard) == mostHeard {
		p.heard = slices.Delete(p.heard, 0, 1)
	}
	p.heard, d.mem.Spoke = append(p.heard, speaker), d.mem.Time
}

// inAction reports whether there is action, and a shot to cover it.
func (d *Director) inAction() bool { return d.covers[Action] && d.people.acting != pair{} }

// pairNow returns the two through whom the line runs.
func (d *Director) pairNow() pair {
	switch acting := d.people.acting; {
	case d.inAction():
		return pair{acting[0], cmp.Or(acting[1], acting[0])}
	case d.covers[Talk] || d.covers[Reaction] || d.covers[Group]:
		return d.people.talking
	}
	return leads
}

// followPair observes the pair of the moment. A new pair's line is kept from the side on which the camera already is.
func (d *Director) followPair(dt float64) {
	m, now := &d.mem, d.pairNow()
	changed := now != d.people.lined
	if changed {
		d.people.lined, m.Pair, m.Sides = now, actors{}, sides{}
	}
	m.Pair.observe(d.world, now, d.paired, dt)
	if changed && m.Live >= 0 {
		m.Sides.follow(&m.Pair, m.Shown)
	}
}

// companyFor returns whom a shot that opened now would be of.
func (d *Director) companyFor(covers Coverage) company {
	const earshot = 4.0 // m from either of the pair
	if covers == Leads {
		return company{Pair: leads}
	}
	c, count, a := company{Pair: d.pairNow()}, 0, &d.mem.Pair
	if covers != Group {
		return c
	}
	for _, names := range d.people.all() {
		for _, name := range names {
			body, found := d.world.Subject(name)
			away := min(body.Box.Center.Dist(a.Hero.Box.Center), body.Box.Center.Dist(a.Target.Box.Center))
			if found && count < len(c.Others) && away < earshot*a.size() && !d.among(&c, name) {
				c.Others[count], count = name, count+1
			}
		}
	}
	return c
}

func (d *Director) among(c *company, name string) bool {
	is := func(member string) bool { return member != "" && d.cast.same(member, name) }
	return slices.ContainsFunc(c.Pair[:], is) || slices.ContainsFunc(c.Others[:], is)
}

// outdated reports whether a setup is of other people than it would be if it opened now.
func (d *Director) outdated(s *setup) bool {
	if s.followsFocus && s.cast.Focus != d.cast.Focus {
		return true
	}
	now := d.companyFor(s.Covers)
	if s.Covers != Group {
		return now != s.cast.company
	}
	lacks := func(name string) bool { return name != "" && !d.among(&s.cast.company, name) }
	onAir := int(d.mem.Live) == s.slot // when it may keep one who has left
	return !onAir && now != s.cast.company || slices.ContainsFunc(now.Pair[:], lacks)
}

// recast gives a setup the people that it is to be of.
func (d *Director) recast(s *setup, of company) {
	s.cast.bind(d.cast, of, s.Hero, s.Target)
	d.label(s)
}
