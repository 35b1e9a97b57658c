package main

import (
	"image"
	"image/png"
	"os"
	"testing"
)

func TestAWindowFitsTheWorkArea(t *testing.T) {
	usual, fullHD := image.Pt(1280, 720), image.Pt(1920, 1080)
	for name, c := range map[string]struct{ asked, scaled, room, want image.Point }{
		"100%":               {usual, usual, fullHD, usual},
		"150%":               {usual, fullHD, fullHD, image.Pt(1728, 972)},
		"200% under a panel": {usual, usual.Mul(2), image.Pt(1920, 1000), image.Pt(1600, 900)},
		"200% on 4K":         {usual, usual.Mul(2), fullHD.Mul(2), usual.Mul(2)},
		"the screen, asked":  {fullHD, fullHD, fullHD, fullHD},
		"a small screen":     {usual, usual, image.Pt(640, 480), image.Pt(576, 324)},
		"no work area known": {usual, usual, image.Point{}, usual},
	} {
		if got := fitted(c.asked, c.scaled, c.room); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestAScreenshotHasTheAskedSizeInAResizedWindow(t *testing.T) {
	d := newDesktop(t)
	quit := d.start("--size=320x240", "--camera=chase", "--screenshot=last.png")
	d.xdotool("search --name CamOn windowsize --sync 400 200 key p")
	d.awaitTitle("chase.*paused")
	quit()
	file, err := os.Open(d.path("last.png"))
	must(t, err)
	defer file.Close()
	if got, err := png.DecodeConfig(file); err != nil || got.Width != 320 || got.Height != 240 {
		t.Errorf("the picture is %d×%d (%v)", got.Width, got.Height, err)
	}
}
