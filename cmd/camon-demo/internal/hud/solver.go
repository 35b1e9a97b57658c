package hud

import (
	"slices"
	"strings"

	"camon/cmd/camon-demo/internal/game"
)

// solverHint says which solver films a profile.
func solverHint(status game.Status) choice {
	swap := choice{"B", "Solver: CamOn", status.Paper, game.Command{Do: game.SwapRival}}
	if status.Paper {
		swap.name = "Solver: the 2009 paper"
	}
	return swap
}

// ignoredByPaper says what the paper's solver leaves out, at the bottom of area. It returns the space left above.
func (f *frame) ignoredByPaper(area Rect, status game.Status) Rect {
	const widest = 480.0
	ignored := strings.Join(slices.Concat(status.Ignored, []string{"occlusion"}), ", ")
	for _, line := range slices.Backward(f.wrap(small, "It ignores "+ignored+" and your camera controls", min(widest, area.W))) {
		f.label(Point{area.center().X, area.bottom() - row/2}, small.in(white), line)
		area.H -= row + gap/2
	}
	return area
}
