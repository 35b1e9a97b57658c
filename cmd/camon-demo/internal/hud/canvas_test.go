package hud

import (
	"image"
	"image/color"
	"strings"
	"testing"
	"unicode/utf8"
)

// written is a piece of text on a canvas.
type written struct {
	text string
	Rect
}

// paper is a canvas that keeps its text, in a font about as wide as the real one.
type paper struct {
	texts    []written
	outlines []Rect
	panels   []Rect
}

func (p *paper) Text(x, y, size float64, text string, _ color.NRGBA) float64 {
	p.texts = append(p.texts, written{text, Rect{x, y, p.TextWidth(size, text), size * lineHeight}})
	return p.TextWidth(size, text)
}

func (p *paper) BoldText(x, y, size float64, text string, c color.NRGBA) float64 {
	return p.Text(x, y, size, text, c)
}

func (p *paper) TextWidth(size float64, text string) float64 {
	return size / 2 * float64(utf8.RuneCountInString(text))
}

func (p *paper) BoldWidth(size float64, text string) float64 { return p.TextWidth(size, text) }

func (p *paper) Outline(x, y, w, h, _, _ float64, _ color.NRGBA) {
	p.outlines = append(p.outlines, Rect{x, y, w, h})
}

func (p *paper) Panel(x, y, w, h, _ float64, _ color.NRGBA) {
	p.panels = append(p.panels, Rect{x, y, w, h})
}

func (*paper) Line(_, _, _, _, _ float64, _ color.NRGBA)        {}
func (*paper) Circle(_, _, _ float64, _ color.NRGBA)            {}
func (*paper) Triangle(_, _, _, _, _, _ float64, _ color.NRGBA) {}
func (*paper) Image(_ *image.RGBA, _, _, _, _ float64)          {}

// find returns the place of the first text that is exactly the one given.
func (p *paper) find(t *testing.T, text string) Rect {
	t.Helper()
	for _, w := range p.texts {
		if w.text == text {
			return w.Rect
		}
	}
	t.Fatalf("%q is not shown in: %s", text, p)
	return Rect{}
}

func (p *paper) String() string {
	var all []string
	for _, w := range p.texts {
		all = append(all, w.text)
	}
	return strings.Join(all, " | ")
}

func TestScaleFollowsTheDisplayUntilTheWindowIsSmall(t *testing.T) {
	for _, c := range []struct {
		pixels        image.Point
		display, want float64
	}{{image.Pt(1280, 720), 1, 1}, {image.Pt(2560, 1440), 2, 2}, {image.Pt(leastWidth/2, 720), 1, 0.5}, {image.Pt(2560, leastHeight), 2, 1}} {
		if got := Scale(c.pixels, c.display); got != c.want {
			t.Errorf("Scale(%v, %v) = %v, want %v", c.pixels, c.display, got, c.want)
		}
	}
}

func TestWrappingKeepsEveryLetterWithinTheWidth(t *testing.T) {
	p := pen{Canvas: &paper{}}
	text := "shots.xml:3:9: " + strings.Repeat("/długa-ścieżka", 9) + " has no subject\nadd one"
	lines := p.wrap(body, text, 100)
	for _, line := range lines {
		if p.width(body, line) > 100 {
			t.Errorf("%q is too wide", line)
		}
	}
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }
	if got := strings.Join(lines, ""); squeeze(got) != squeeze(text) {
		t.Errorf("got %q", lines)
	}
}
