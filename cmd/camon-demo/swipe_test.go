package main

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"camon/geom"
)

// rightTurns returns the degrees that the view turned to the right in each step of a track.
func rightTurns(rows []trackRow) (turns []float64) {
	yaw := func(row trackRow) float64 { return row.point("look").Sub(row.point("eye")).Yaw() }
	for i := 1; i < len(rows); i++ {
		turns = append(turns, geom.WrapAngle(yaw(rows[i-1])-yaw(rows[i]))/geom.Degree)
	}
	return turns
}

func TestASwipeTurnsTheViewAsAskedInOneFrameAndEscFreesThePointer(t *testing.T) {
	d := newDesktop(t)
	// With --frames each frame is one step, and so one row of the track.
	quit := d.start(testSize, "--camera=player", "--frames=1000000", "--track=track.csv")
	bar := image.Rect(200, 296, 360, 308)
	d.awaitPixels("the ninja", lowerMiddle, 0.03, ninjaGreen) // the bar is not on an undrawn window either
	// Capturing the pointer changes the bar's last hint. The move is downward, since it may share a frame with the swipe.
	d.awaitChange(bar, 0.05, "mousemove_relative 0 5")

	d.awaitChange(wholeWindow, 0.2, "mousemove_relative 750 0")
	d.xdotool(strings.Repeat("mousemove_relative -- -108 0 sleep 0.015 ", 10) + "key Escape key h")
	d.awaitPixels("the help's row of cameras", bar.Sub(image.Pt(0, 14)), 0.5, cardDark)
	d.xdotool("mousemove 160 120 mousemove 142 288 click 1")
	d.awaitTitle("chase")
	quit()

	rows := d.track("track.csv")
	turns := rightTurns(rows[:slices.IndexFunc(rows, func(row trackRow) bool { return row["mode"] == "chase" })])
	swipe, back := slices.Index(turns, slices.Max(turns)), 0.0
	for _, turn := range turns[swipe+1:] {
		back -= turn
	}
	if math.Abs(turns[swipe]-750*lookTurn) > 0.1 || math.Abs(back-1080*lookTurn) > 0.1 {
		t.Errorf("asked for 90° at once and then 129.6° back; it turned %.2f° in one frame, and then %.2f° back", turns[swipe], back)
	}
	t.Logf("%.3f° in one frame, and %.3f° back", turns[swipe], back)
}
