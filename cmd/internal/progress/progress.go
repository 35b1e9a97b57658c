// Package progress shows how far long work has got, on a terminal. A log or a pipe gets nothing.
package progress

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// Bar appears only once its work has taken a while.
type Bar struct {
	terminal io.Writer // nil if there is none
	what     string
	began    time.Time
	bar      *progressbar.ProgressBar
}

// Begin starts a bar for some work, such as "planning". The caller defers [Bar.End].
func Begin(out io.Writer, what string) *Bar {
	b := &Bar{what: what, began: time.Now()}
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		b.terminal = file
	}
	return b
}

// Show takes the share of the work that is done.
func (b *Bar) Show(done float64) {
	const patience, redraw, steps = time.Second, 100 * time.Millisecond, 100
	if b.bar == nil && b.terminal != nil && time.Since(b.began) > patience {
		b.bar = progressbar.NewOptions(steps, progressbar.OptionSetWriter(b.terminal), progressbar.OptionSetDescription(b.what),
			progressbar.OptionThrottle(redraw), progressbar.OptionClearOnFinish(), progressbar.OptionSetPredictTime(true))
	}
	if b.bar != nil {
		_ = b.bar.Set(int(done * steps)) // a bar that cannot be drawn is no reason to stop
	}
}

// Count is [Bar.Show] for some steps out of a total.
func (b *Bar) Count(done, total int) { b.Show(float64(done) / float64(total)) }

// End takes the bar away.
func (b *Bar) End() {
	if b.bar != nil {
		_ = b.bar.Finish() // as above
	}
}
