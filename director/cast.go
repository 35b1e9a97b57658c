package director

import (
	"cmp"
	"strings"

	"camon/camera"
	"camon/geom"
)

// cast is the world as one rig knows it, with its own meanings of @hero, @target and @focus.
type cast struct {
	camera.World
	anatomy      camera.Anatomy // the world, or nil
	hero, target string         // in the world's names, or @focus
	focus        string
	joined       map[[2]string]string // a subject and a part, so that each name is made once
}

func newCast(world camera.World, hero, target string) *cast {
	anatomy, _ := world.(camera.Anatomy)
	return &cast{World: world, anatomy: anatomy, hero: cmp.Or(hero, Hero), target: cmp.Or(target, Target), joined: map[[2]string]string{}}
}

// within returns the cast of a candidate, whose names are the director's.
func (c *cast) within(hero, target string) *cast {
	return newCast(c.World, c.casting(cmp.Or(hero, Hero)), c.casting(cmp.Or(target, Target)))
}

// casting returns a name with @hero and @target replaced.
func (c *cast) casting(name string) string {
	if part, ok := partOf(name, Hero); ok {
		return c.join(c.hero, part)
	}
	if part, ok := partOf(name, Target); ok {
		return c.join(c.target, part)
	}
	return name
}

// meaning returns the world's name for one of the rig's.
func (c *cast) meaning(name string) string {
	name = c.casting(name)
	if part, ok := partOf(name, Focus); ok {
		return c.join(c.focus, part)
	}
	return name
}

// partOf reports whether a name is a subject or a part of it, and returns what follows the subject.
func partOf(name, subject string) (part string, ok bool) {
	part, ok = strings.CutPrefix(name, subject)
	return part, ok && (part == "" || part[0] == '/')
}

func (c *cast) join(subject, part string) string {
	if part == "" {
		return subject
	}
	key := [2]string{subject, part}
	if _, made := c.joined[key]; !made {
		c.joined[key] = subject + part
	}
	return c.joined[key]
}

// casts reports whether any of some roles goes to a subject.
func (c *cast) casts(roles []camera.Role, subject string) bool {
	for _, role := range roles {
		if _, ok := partOf(c.casting(role.Name), subject); ok {
			return true
		}
	}
	return false
}

func (c *cast) Subject(name string) (geom.Body, bool) { return c.World.Subject(c.meaning(name)) }

func (c *cast) Part(subject, part string, gaze bool) (geom.Box, bool) {
	if c.anatomy == nil {
		return geom.Box{}, false
	}
	return c.anatomy.Part(c.meaning(subject), part, gaze)
}

// same reports whether two names mean one subject.
func (c *cast) same(name, other string) bool {
	a, foundA := c.Subject(name)
	b, foundB := c.Subject(other)
	return foundA && foundB && (a == b || a.Tags == b.Tags && a.Tags != geom.TagRange{})
}
