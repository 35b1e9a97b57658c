package render

import (
	"image"
	"image/color"
	"math"
	"testing"
)

// paint returns white figures on black.
func paint(r *Renderer, c *Canvas, scale float64, figures func(*Canvas)) *image.RGBA {
	c.Reset(scale)
	c.Panel(0, 0, testWidth, testHeight, 0, black)
	figures(c)
	r.BeginOffscreen(testWidth, testHeight)
	r.DrawCanvas(c)
	return r.ReadPixels()
}

// ink returns the area that is white, in pixels, and the rectangle round it.
func ink(picture *image.RGBA) (area float64, extent image.Rectangle) {
	for y := range testHeight {
		for x := range testWidth {
			if value := picture.RGBAAt(x, y).G; value > 0 {
				area += float64(value) / 255
				extent = extent.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area, extent
}

func TestFiguresCoverTheirAreaAtEveryScale(t *testing.T) {
	r := open(t, Low)
	half := color.NRGBA{R: 255, G: 255, B: 255, A: 128}
	for name, test := range map[string]struct {
		area float64
		draw func(*Canvas)
	}{
		"panel":       {30.5 * 20, func(c *Canvas) { c.Panel(10.25, 10, 30.5, 20, 0, white) }},
		"translucent": {300, func(c *Canvas) { c.Panel(10, 10, 30, 20, 0, half) }},
		"rounded":     {600 - (4-math.Pi)*64, func(c *Canvas) { c.Panel(10, 10, 30, 20, 8, white) }},
		"outline":     {200, func(c *Canvas) { c.Outline(10, 10, 30, 20, 0, 2, white) }},
		"circle":      {math.Pi * 400, func(c *Canvas) { c.Circle(30, 30, 20, white) }},
		"ring":        {math.Pi * 120, func(c *Canvas) { c.Outline(10, 10, 40, 40, 20, 3, white) }},
		"line":        {150, func(c *Canvas) { c.Line(10, 10, 40, 50, 3, white) }},
		"hairline":    {20, func(c *Canvas) { c.Line(10, 10, 40, 50, 0.4, white) }},
		"triangle":    {600, func(c *Canvas) { c.Triangle(10, 10, 50, 10, 10, 40, white) }},
		"reversed":    {600, func(c *Canvas) { c.Triangle(10, 10, 10, 40, 50, 10, white) }},
		"nothing":     {0, func(c *Canvas) { c.Panel(10, 10, -5, math.NaN(), 2, white); c.Line(5, 5, 5, 5, 2, white) }},
	} {
		for _, scale := range []float64{1, 2} {
			got, _ := ink(paint(r, &Canvas{}, scale, test.draw))
			if want := test.area * scale * scale; math.Abs(got-want) > 0.03*want {
				t.Errorf("%s at scale %v covers %.1f pixels, want %.1f", name, scale, got, want)
			}
		}
	}
}

func TestTextFillsWhatItMeasures(t *testing.T) {
	r := open(t, Low)
	for _, scale := range []float64{1, 1.5, 2} {
		var c Canvas
		const text, size = "H−30°×H", 14
		_, extent := ink(paint(r, &c, scale, func(c *Canvas) { c.Text(4, 10, size, text, white) }))
		if right := (4 + c.TextWidth(size, text)) * scale; math.Abs(float64(extent.Max.X)-right) > 2*scale {
			t.Errorf("at scale %v the ink ends at %d, want about %.1f", scale, extent.Max.X, right)
		}
		if middle, want := float64(extent.Min.Y+extent.Max.Y)/2, (10+0.6*size)*scale; math.Abs(middle-want) > 1 {
			t.Errorf("at scale %v capitals are centred on %v, want %v", scale, middle, want)
		}
	}
}

func TestSignsAndAccentsHaveGlyphs(t *testing.T) {
	r := open(t, Low)
	write := func(text string) *image.RGBA {
		return paint(r, &Canvas{}, 1, func(c *Canvas) { c.BoldText(10, 10, 30, text, white) })
	}
	missing := write("\U0010fffd")
	if area, _ := ink(missing); area == 0 {
		t.Error("a missing character leaves no mark")
	}
	for _, letter := range "°×−µ…→éÅßłЖΩ" {
		if changed(write(string(letter)), missing) == 0 {
			t.Errorf("%c is drawn as a missing character", letter)
		}
	}
	wantSame(t, "a combining accent", write("Zoe\u0308"), write("Zoë"), 0)
}

func TestTextSurvivesAFullAtlas(t *testing.T) {
	r := open(t, Low)
	var c Canvas
	label := func(c *Canvas) { c.BoldText(10, 10, 20, "steady", white) }
	want := paint(r, &c, 1, label)
	got := paint(r, &c, 1, func(c *Canvas) {
		for size := 300.0; len(c.glyphs.sheets) <= maxSheets; size++ {
			c.Text(0, 1000, size, "W@M", white)
		}
		c.Circle(-50, 0, 5, white)
		label(c)
	})
	wantSame(t, "with many sheets", got, want, 0)
	wantSame(t, "after they are dropped", paint(r, &c, 1, label), want, 0)
	paint(r, &c, 1, label)
	if kept := len(r.overlay.textures); kept != 1 {
		t.Errorf("%d overlay textures are kept, want 1", kept)
	}
}

func TestImageIsUprightAndHonoursItsBounds(t *testing.T) {
	whole := image.NewRGBA(image.Rect(0, 0, 5, 5))
	whole.Set(2, 1, red)
	whole.Set(3, 1, green)
	whole.Set(2, 2, blue)
	part := whole.SubImage(image.Rect(2, 1, 4, 3)).(*image.RGBA)
	got := paint(open(t, Low), &Canvas{}, 1, func(c *Canvas) { c.Image(part, 0, 0, 40, 40) })
	wantColor(t, "top left", got.At(2, 2), red)
	wantColor(t, "top right", got.At(38, 2), green)
	wantColor(t, "bottom left", got.At(2, 38), blue)
}
