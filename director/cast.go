package director

import (
	"cmp"

	"camon/camera"
	"camon/geom"
	"camon/internal/alias"
)

// cast is the world as one rig knows it, with its own meanings of @hero, @target and @focus.
type cast struct {
	*alias.World
	company
	asked map[string]bool // during an audition, whom a rig has asked for
}

func newCast(world camera.World, hero, target string) *cast {
	return &cast{World: alias.NewWorld(world, hero, target)}
}

// within returns the cast of a candidate, whose names are the director's.
func (c *cast) within(hero, target string) *cast {
	return &cast{World: c.With(hero, target), company: company{Pair: leads}}
}

// bind makes a candidate's cast that of a company, named as in the director's. The candidate's own hero and target may be the company's.
func (c *cast) bind(director *cast, of company, hero, target string) {
	meant := func(name string) string {
		return c.Recast(director.Roles, c.Recast(alias.Cast{Hero: of.Pair[0], Target: of.Pair[1]}, name))
	}
	c.company, c.Roles = of, alias.Cast{Hero: meant(cmp.Or(hero, Hero)), Target: meant(cmp.Or(target, Target))}
	for i, name := range of.Others {
		c.World.Others[i] = c.Recast(director.Roles, name)
	}
}

// ofPair returns whom a name means among the company, in the director's names.
func (c *cast) ofPair(name string) string {
	return c.Recast(alias.Cast{Hero: c.Pair[0], Target: c.Pair[1]}, name)
}

// audition returns the subjects that a rig asks for, before @focus has a meaning. It finds none of them.
func (c *cast) audition(rig camera.Rig) map[string]bool {
	asked := map[string]bool{}
	c.asked = asked
	rig.Update(0, camera.Input{})
	rig.Reset()
	c.asked = nil
	return asked
}

func (c *cast) Subject(name string) (geom.Body, bool) {
	if c.asked != nil {
		subject, _ := alias.Cast{}.Split(c.Roles.Recast(name))
		c.asked[subject] = true
		return geom.Body{}, false
	}
	return c.World.Subject(name)
}

// same reports whether two names mean one subject.
func (c *cast) same(name, other string) bool {
	a, foundA := c.Subject(name)
	b, foundB := c.Subject(other)
	return foundA && foundB && (a == b || a.Tags == b.Tags && a.Tags != geom.TagRange{})
}
