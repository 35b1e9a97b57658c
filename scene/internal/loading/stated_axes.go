package loading

import (
	"fmt"
	"strings"

	"camon/scene/internal/spatial"
)

// tellAxes applies [Options.Up] and [Options.Front].
func (l *loader) tellAxes() {
	for _, entry := range l.options.Up {
		l.tell(true, entry)
	}
	for _, entry := range l.options.Front {
		l.tell(false, entry)
	}
	m := l.model
	l.fail(m.Stated.Check())
	for i := range m.Nodes {
		if err := m.Nodes[i].Marks.Stated.Or(m.Stated).Check(); err != nil {
			l.fail(fmt.Errorf("nodes[%d] %q: %w", l.sources[i], m.Nodes[i].Name, err))
		}
	}
}

func (l *loader) tell(up bool, entry string) {
	equals := strings.LastIndexByte(entry, '=')
	axis, err := spatial.ParseAxis(entry[equals+1:])
	if err != nil {
		l.fail(fmt.Errorf("the axis %w", err))
		return
	}
	if equals == none {
		l.model.Stated.Set(up, axis)
		return
	}
	pattern := newExclusions([]string{entry[:equals]}, existence)
	for i := range l.model.Nodes {
		if n := &l.model.Nodes[i]; pattern.ofNode(n) != 0 {
			n.Marks.Stated.Set(up, axis)
		}
	}
	if !pattern[0].matched {
		l.warnf("no node matches %q", entry[:equals])
	}
}
