package director

import (
	"cmp"

	"camon/camera"
	"camon/geom"
	"camon/internal/alias"
	"camon/internal/space"
)

// cast is the world as one rig knows it, with its own meanings of @hero, @target and @focus.
type cast struct {
	camera.World
	anatomy camera.Anatomy       // the world, or nil
	roles   alias.Cast           // in the world's names, or @focus
	focus   string               // in the world's names
	joined  map[[2]string]string // a subject and a part, so that each name is made once

	asked map[string]bool // during an audition, whom a rig has asked for
}

func newCast(world camera.World, hero, target string) *cast {
	anatomy, _ := world.(camera.Anatomy)
	return &cast{World: world, anatomy: anatomy, roles: alias.Cast{Hero: hero, Target: target}, joined: map[[2]string]string{}}
}

// within returns the cast of a candidate, whose names are the director's.
func (c *cast) within(hero, target string) *cast {
	return newCast(c.World, c.roles.Recast(cmp.Or(hero, Hero)), c.roles.Recast(cmp.Or(target, Target)))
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

// recast returns a name with its alias replaced.
func (c *cast) recast(roles alias.Cast, name string) string {
	subject, part := roles.Split(name)
	if part == "" {
		return subject
	}
	key := [2]string{subject, part}
	if _, made := c.joined[key]; !made {
		c.joined[key] = subject + part
	}
	return c.joined[key]
}

// meaning returns the world's name for one of the rig's.
func (c *cast) meaning(name string) string {
	return c.recast(alias.Cast{Focus: c.focus}, c.recast(c.roles, name))
}

func (c *cast) Subject(name string) (geom.Body, bool) {
	if c.asked != nil {
		subject, _ := alias.Cast{}.Split(c.roles.Recast(name))
		c.asked[subject] = true
		return geom.Body{}, false
	}
	return c.World.Subject(c.meaning(name))
}

func (c *cast) Part(subject, part string, gaze bool) (geom.Box, bool) {
	if c.anatomy == nil {
		return geom.Box{}, false
	}
	return c.anatomy.Part(c.meaning(subject), part, gaze)
}

func (c *cast) Space() geom.Space { return space.Of(c.World) }

// same reports whether two names mean one subject.
func (c *cast) same(name, other string) bool {
	a, foundA := c.Subject(name)
	b, foundB := c.Subject(other)
	return foundA && foundB && (a == b || a.Tags == b.Tags && a.Tags != geom.TagRange{})
}
