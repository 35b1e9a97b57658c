package game

import "slices"

const (
	noticeLife = 5.0  // s
	errorLife  = 10.0 // s
	maxNotices = 5
)

// Notice is something to tell the user.
type Notice struct {
	Text  string
	Error bool
	Age   float64 // seconds
}

type notices struct {
	passing []Notice
	broken  *Notice // why the profile files are not in use, until they are mended
}

func (n *notices) add(texts ...string) {
	for _, text := range texts {
		n.post(Notice{Text: text})
	}
}

func (n *notices) fail(err error) {
	if n.broken == nil || n.broken.Text != err.Error() {
		n.post(Notice{Text: err.Error(), Error: true})
	}
}

func (n *notices) post(notice Notice) {
	n.passing = append(slices.DeleteFunc(n.passing, func(old Notice) bool { return old.Text == notice.Text }), notice)
	n.passing = n.passing[max(len(n.passing)-maxNotices, 0):]
}

func (n *notices) age(dt float64) {
	for i := range n.passing {
		n.passing[i].Age += dt
	}
	n.passing = slices.DeleteFunc(n.passing, func(old Notice) bool {
		return old.Age > errorLife || old.Age > noticeLife && !old.Error
	})
	if n.broken != nil {
		n.broken.Age += dt
	}
}

// Notices returns what to show now, the oldest first.
func (g *Game) Notices() []Notice {
	if g.notices.broken != nil {
		return append([]Notice{*g.notices.broken}, g.notices.passing...)
	}
	return slices.Clone(g.notices.passing)
}

// Notify adds a notice.
func (g *Game) Notify(text string) { g.notices.add(text) }

// Fail adds an error to the notices.
func (g *Game) Fail(err error) { g.notices.fail(err) }
