package camera

import "fmt"

// Take is a film whose future can be asked for, such as a file's animation or a replay.
type Take struct {
	// Ticks is how many poses it has. They are [Tick] seconds apart, and the first is at 0.
	Ticks int

	// Play puts the world as it is at a tick, and returns the camera's input for that. The film is
	// played several times, each time forwards from tick 0. Ticks are skipped only while no driver runs.
	Play func(tick int) Input

	// Driver makes the camera anew, in the world that Play moves, after tick 0 has been played.
	Driver func() (Driver, error)

	// Concurrent says that the world's queries may be asked from several goroutines at once, as those
	// of a [Stage] may. Planning then uses every core. The poses are the same on any number.
	Concurrent bool

	// Calm is a factor on the cost of moving round the subject. Zero is 1.
	Calm float64

	// Progress, unless it is nil, hears of the share of the work that is done.
	Progress func(done float64)
}

// Validate returns an error unless the take can be planned or edited.
func (t Take) Validate() error {
	const longest = 6 * 60 * 60 / Tick // ticks
	if t.Play == nil || t.Driver == nil || t.Ticks < 1 || float64(t.Ticks) > longest {
		return fmt.Errorf("a take needs Play, Driver, and from 1 to %.0f ticks, which is 6 hours; it has %d", longest, t.Ticks)
	}
	return nil
}
