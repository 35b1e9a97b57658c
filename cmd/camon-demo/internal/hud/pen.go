package hud

import (
	"image/color"
	"strings"
)

// pen draws the overlay's small parts. Text is placed by the middle of its height.
type pen struct {
	Canvas
	keys KeyNames
}

func (p pen) width(s style, text string) float64 {
	if s.bold {
		return p.BoldWidth(s.size, text)
	}
	return p.TextWidth(s.size, text)
}

// left writes from x rightwards, and returns where the text ends.
func (p pen) left(x, y float64, s style, text string) float64 {
	top := y - s.size*lineHeight/2
	if s.bold {
		return x + p.BoldText(x, top, s.size, text, s.color)
	}
	return x + p.Text(x, top, s.size, text, s.color)
}

func (p pen) right(x, y float64, s style, text string) { p.left(x-p.width(s, text), y, s, text) }

func (p pen) middle(at Point, s style, text string) { p.left(at.X-p.width(s, text)/2, at.Y, s, text) }

func (p pen) fill(r Rect, c color.NRGBA) {
	p.Panel(r.X, r.Y, r.W, r.H, min(corner, r.W/2, r.H/2), c)
}

// label writes text on a dark ground, which keeps it legible over any picture.
func (p pen) label(at Point, s style, text string) {
	p.fill(centered(at, p.width(s, text)+2*gap, s.size+gap), glass)
	p.middle(at, s, text)
}

// bar draws a track that is filled to a share of its length.
func (p pen) bar(r Rect, share float64, c color.NRGBA) {
	p.fill(r, faint)
	if share > 0 {
		r.W = max(r.W*min(share, 1), r.H)
		p.fill(r, c)
	}
}

// fitting returns how many of the letters fit in a width: at least one.
func (p pen) fitting(s style, letters []rune, width float64) int {
	count := 1
	for count < len(letters) && p.width(s, string(letters[:count+1])) <= width {
		count++
	}
	return count
}

// shorten cuts text to a width, with an ellipsis.
func (p pen) shorten(s style, text string, width float64) string {
	if text == "" || p.width(s, text) <= width {
		return text
	}
	letters := []rune(text)
	return string(letters[:p.fitting(s, letters, width-p.width(s, "…"))]) + "…"
}

// wrap breaks text into lines of a width: at spaces, or inside a word as long as a line.
func (p pen) wrap(s style, text string, width float64) (lines []string) {
	for paragraph := range strings.Lines(text) {
		rest := strings.TrimSpace(paragraph)
		for p.width(s, rest) > width {
			letters := []rune(rest)
			line := string(letters[:p.fitting(s, letters, width)])
			if space := strings.LastIndex(line, " "); space > 0 {
				line = line[:space]
			}
			lines = append(lines, line)
			rest = strings.TrimSpace(rest[len(line):])
		}
		lines = append(lines, rest)
	}
	return lines
}
