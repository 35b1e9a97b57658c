package scene

import (
	"cmp"
	"fmt"
	"strings"

	"camon/geom"
)

// told is what the user says of a subject's axes. Either can be empty.
type told struct{ up, front Axis }

func (t told) or(other told) told { return told{cmp.Or(t.up, other.up), cmp.Or(t.front, other.front)} }

func (t *told) set(up bool, axis Axis) {
	if up {
		t.up = axis
	} else {
		t.front = axis
	}
}

// turned returns the same directions by other axes.
func (t told) turned(turn geom.Quat) told {
	for _, axis := range [...]*Axis{&t.up, &t.front} {
		if *axis != "" {
			*axis = nearestAxis(turn.Rotate(axis.direction()))
		}
	}
	return t
}

// check refuses a front that is up or down.
func (t told) check() error {
	if up := cmp.Or(t.up, "+y"); t.front != "" && t.front.direction().Dot(up.direction()) != 0 {
		return fmt.Errorf("the front cannot be %s while up is %s", t.front, up)
	}
	return nil
}

// tellAxes applies [Options.Up] and [Options.Front].
func (l *loader) tellAxes() {
	for _, entry := range l.options.Up {
		l.tell(true, entry)
	}
	for _, entry := range l.options.Front {
		l.tell(false, entry)
	}
	m := l.model
	l.fail(m.told.check())
	for i := range m.nodes {
		if err := m.nodes[i].marks.told.or(m.told).check(); err != nil {
			l.fail(fmt.Errorf("nodes[%d] %q: %w", l.sources[i], m.nodes[i].name, err))
		}
	}
}

func (l *loader) tell(up bool, entry string) {
	equals := strings.LastIndexByte(entry, '=')
	axis, err := parseAxis(entry[equals+1:])
	if err != nil {
		l.fail(fmt.Errorf("the axis %w", err))
		return
	}
	if equals == none {
		l.model.told.set(up, axis)
		return
	}
	pattern := newExclusions([]string{entry[:equals]}, existence)
	for i := range l.model.nodes {
		if n := &l.model.nodes[i]; pattern.ofNode(n) != 0 {
			n.marks.told.set(up, axis)
		}
	}
	if !pattern[0].matched {
		l.warnf("no node matches %q", entry[:equals])
	}
}
