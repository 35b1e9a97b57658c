package render

import (
	"image/color"
	"math"

	"golang.org/x/text/unicode/norm"
)

// Text draws one line in Go Regular, and returns its width. size is the font's
// em. (x, y) is the top left corner of a line 1.2 sizes high, in which the
// capitals are centred. The fonts cover Latin, Greek and Cyrillic letters and
// common signs; any other character is drawn as a box.
func (c *Canvas) Text(x, y, size float64, text string, ink color.NRGBA) float64 {
	return c.write(regular, x, y, size, text, ink)
}

// BoldText is [Canvas.Text] in Go Bold.
func (c *Canvas) BoldText(x, y, size float64, text string, ink color.NRGBA) float64 {
	return c.write(bold, x, y, size, text, ink)
}

// TextWidth measures what [Canvas.Text] would draw. It is the same at every scale.
func (c *Canvas) TextWidth(size float64, text string) float64 { return c.measure(regular, size, text) }

// BoldWidth measures what [Canvas.BoldText] would draw.
func (c *Canvas) BoldWidth(size float64, text string) float64 { return c.measure(bold, size, text) }

func (c *Canvas) measure(face typeface, size float64, text string) (width float64) {
	for _, letter := range norm.NFC.String(text) {
		width += size * c.glyphs.advance(face, letter)
	}
	return width
}

func (c *Canvas) write(face typeface, x, y, size float64, text string, ink color.NRGBA) (width float64) {
	const baseline = 0.96 // ems below the top of the line
	em, solid := size*c.scale(), premultiply(ink, 1)
	// The fonts have whole accented letters, but no accents to combine.
	for _, letter := range norm.NFC.String(text) {
		pen := c.device(x+width, y+baseline*size)
		column, phase := math.Floor(pen.x), uint8((pen.x-math.Floor(pen.x))*glyphPhases)
		if g := c.glyphs.glyph(glyphKey{face: face, phase: phase, letter: letter, em: em}); g.sheet != nil {
			corner := point{column + float64(g.bearing.X), math.Round(pen.y) + float64(g.bearing.Y)}
			extent := point{float64(g.texels.Dx()), float64(g.texels.Dy())}
			c.sprite(canvasBatch{sheet: g.sheet}, g.texels, corner, corner.add(extent), solid)
		}
		width += size * c.glyphs.advance(face, letter)
	}
	return width
}
