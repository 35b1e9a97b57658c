package hud

import (
	"image/color"

	"camon/internal/calc"
)

var (
	glass  = color.NRGBA{16, 20, 28, 218}
	slate  = color.NRGBA{16, 20, 28, 245}
	faint  = color.NRGBA{255, 255, 255, 36}
	white  = color.NRGBA{242, 245, 250, 255}
	grey   = color.NRGBA{165, 175, 190, 255}
	ink    = color.NRGBA{12, 16, 22, 255}
	accent = color.NRGBA{96, 205, 255, 255}
	green  = color.NRGBA{110, 222, 140, 255}
	amber  = color.NRGBA{255, 196, 84, 255}
	red    = color.NRGBA{255, 108, 96, 255}
)

// Sizes, in points.
const (
	margin  = 14.0 // from the window's edge
	padding = 12.0 // inside a card
	gap     = 6.0  // between neighbours
	corner  = 8.0
	row     = 19.0 // a line of a list
	chip    = 24.0 // the height of a button

	smallText = 11.0
	bodyText  = 13.0
	titleText = 18.0

	lineHeight = 1.2 // of a line of text, over its size
)

func faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(float64(c.A) * calc.Clamp(opacity, 0, 1))
	return c
}

// style is a way to set text.
type style struct {
	size  float64
	color color.NRGBA
	bold  bool
}

var (
	title   = style{titleText, white, true}
	heading = style{bodyText, white, true}
	body    = style{bodyText, white, false}
	quiet   = style{bodyText, grey, false}
	small   = style{smallText, grey, false}
	keycap  = style{smallText, accent, true}
)

func (s style) in(c color.NRGBA) style {
	s.color = c
	return s
}
