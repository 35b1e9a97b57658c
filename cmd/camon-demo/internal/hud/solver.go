package hud

import (
	"slices"
	"strings"

	"camon/cmd/camon-demo/internal/game"
)

// solverRow says which solver films a profile, and what the paper's leaves out, at the
// bottom of area. It returns the space left above.
func (f *frame) solverRow(area Rect, status game.Status) Rect {
	swap := choice{"B", "Solver: CamOn", status.Paper, game.Command{Do: game.SwapRival}}
	if !status.Paper {
		return f.hintRow(area, swap)
	}
	swap.name = "Solver: the 2009 paper"
	area = f.hintRow(area, swap)
	const widest = 480.0
	ignored := strings.Join(slices.Concat(status.Ignored, []string{"occlusion"}), ", ")
	for _, line := range slices.Backward(f.wrap(small, "It ignores "+ignored+" and your camera controls", min(widest, area.W))) {
		f.label(Point{area.center().X, area.bottom() - row/2}, small.in(white), line)
		area.H -= row + gap/2
	}
	return area
}
