package render

import (
	"image"
	"image/draw"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

type typeface uint8

const (
	regular typeface = iota
	bold
)

const (
	glyphPhases = 4             // places within a pixel at which a glyph may start, for even spacing
	sheetSize   = 1024          // texels
	largestEm   = sheetSize / 2 // pixels; larger text is left out
	maxSheets   = 4             // past this many, sizes no longer in use are forgotten
	measuringEm = 1024          // pixels; large, so that rounding does not show in a width
)

var fonts = sync.OnceValue(func() (parsed [3]*opentype.Font) {
	for face, data := range [...][]byte{regular: goregular.TTF, bold: gobold.TTF} {
		parsed[face], _ = opentype.Parse(data) // compiled in, and sound
	}
	return parsed
})

// at returns the typeface at an em in pixels.
func (t typeface) at(em float64) font.Face {
	const pointsPerInch = 72
	face, _ := opentype.NewFace(fonts()[t], &opentype.FaceOptions{Size: em, DPI: pointsPerInch}) // it never fails
	return face
}

// sheet is a page of glyphs, packed in rows.
type sheet struct {
	pixels    *image.Alpha
	revision  int         // counts changes, so that the GPU's copy can follow
	next      image.Point // where the next glyph goes
	rowHeight int
}

// place reserves room, or reports that the sheet is full.
func (s *sheet) place(size image.Point) (image.Rectangle, bool) {
	if s.next.X+size.X > sheetSize {
		s.next, s.rowHeight = image.Pt(0, s.next.Y+s.rowHeight), 0
	}
	room := image.Rectangle{Min: s.next, Max: s.next.Add(size)}
	s.next.X, s.rowHeight = room.Max.X, max(s.rowHeight, size.Y)
	s.revision++
	return room, room.Max.Y <= sheetSize
}

type glyphKey struct {
	face   typeface
	phase  uint8
	letter rune
	em     float64 // pixels
}

// glyph is a rasterised letter. Its sheet is nil if it leaves no ink.
type glyph struct {
	sheet   *sheet
	texels  image.Rectangle
	bearing image.Point // from the pen to the top left texel
}

// glyphAtlas rasterises letters as they are first asked for.
type glyphAtlas struct {
	sheets   []*sheet
	glyphs   map[glyphKey]glyph
	advances map[glyphKey]float64 // ems
}

// current returns the sheet that is being filled.
func (a *glyphAtlas) current() *sheet {
	if len(a.sheets) == 0 {
		a.addSheet()
	}
	return a.sheets[len(a.sheets)-1]
}

// addSheet starts a sheet with the white texel that figures are drawn with.
func (a *glyphAtlas) addSheet() {
	s := &sheet{pixels: image.NewAlpha(image.Rect(0, 0, sheetSize, sheetSize))}
	white, _ := s.place(image.Pt(1, 1))
	draw.Draw(s.pixels, white, image.Opaque, image.Point{}, draw.Src)
	a.sheets = append(a.sheets, s)
}

func (a *glyphAtlas) trim() {
	if len(a.sheets) > maxSheets {
		*a = glyphAtlas{}
	}
}

func (a *glyphAtlas) advance(face typeface, letter rune) float64 {
	key := glyphKey{face: face, letter: letter}
	ems, known := a.advances[key]
	if !known {
		if a.advances == nil {
			a.advances = map[glyphKey]float64{}
		}
		advance, _ := face.at(measuringEm).GlyphAdvance(letter)
		ems = float64(advance) / float64(fixed.I(measuringEm))
		a.advances[key] = ems
	}
	return ems
}

func (a *glyphAtlas) glyph(key glyphKey) glyph {
	g, known := a.glyphs[key]
	if !known && key.em > 0 && key.em <= largestEm {
		if a.glyphs == nil {
			a.glyphs = map[glyphKey]glyph{}
		}
		g = a.rasterise(key)
		a.glyphs[key] = g
	}
	return g
}

func (a *glyphAtlas) rasterise(key glyphKey) glyph {
	pen := fixed.Point26_6{X: fixed.I(int(key.phase)) / glyphPhases}
	area, mask, corner, _, _ := key.face.at(key.em).Glyph(pen, key.letter)
	if area.Empty() {
		return glyph{}
	}
	room, fits := a.current().place(area.Size())
	if !fits {
		a.addSheet()
		room, _ = a.current().place(area.Size())
	}
	draw.Draw(a.current().pixels, room, mask, corner, draw.Src)
	return glyph{a.current(), room, area.Min}
}
