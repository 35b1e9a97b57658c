package hud

import (
	"image"
	"image/color"

	"camon/cmd/camon-demo/internal/fieldview"
)

// Field is what the overlay adds to the field view.
type Field struct {
	Aim *image.RGBA // see [fieldview.View.Aim]; nil if the camera has no field
	Eye Point       // where the camera is seen from outside
}

// Inset returns where the field view shows the camera's own picture, on a canvas of the given size.
func Inset(size Point) Rect {
	const share = 0.27
	w, h := share*size.X, share*size.Y
	return Rect{size.X - margin - w, margin + chip + gap, w, h}
}

// fieldView frames the camera's picture, and puts the aim field and the key under it.
func (p pen) fieldView(picture Rect, field Field) {
	p.label(Point{field.Eye.X, field.Eye.Y + 1.3*row}, small.in(white), "camera")
	p.titled(picture, "The camera's picture")
	key := Rect{picture.X, picture.bottom() + gap, picture.W, 2*row + 2*gap}
	if field.Aim == nil {
		p.fill(key, glass)
		p.left(key.X+padding, key.Y+gap+row/2, small, "This camera has no field; a profile has one")
		p.forceKey(key)
		return
	}
	aim := Rect{key.X, key.Y, picture.W, picture.H}
	p.Image(field.Aim, aim.X, aim.Y, aim.W, aim.H)
	frame := centered(aim.center(), aim.W/fieldview.AimSpan, aim.H/fieldview.AimSpan)
	p.Outline(frame.X, frame.Y, frame.W, frame.H, 0, 1, faded(white, 0.7))
	p.Circle(aim.center().X, aim.center().Y, 4.5, ink)
	p.Circle(aim.center().X, aim.center().Y, 3, white)
	p.titled(aim, "Aim field")

	key.Y = aim.bottom() + gap
	p.fill(key, glass)
	p.rampKey(Rect{key.X + padding, key.Y + gap, key.W - 2*padding, row})
	p.forceKey(key)
}

func (p pen) titled(r Rect, name string) {
	p.Outline(r.X, r.Y, r.W, r.H, 0, 2, slate)
	p.label(Point{r.X + p.width(small, name)/2 + 2*gap, r.bottom() - row*0.7}, small.in(white), name)
}

func (p pen) rampKey(line Rect) {
	const steps = 24
	y := line.center().Y
	from, to := p.left(line.X, y, small, "best")+gap, line.right()-p.width(small, "worst")-gap
	p.right(line.right(), y, small, "worst")
	width := (to - from) / steps
	for i := range steps {
		p.Panel(from+float64(i)*width, y-4, width+1, 8, 0, fieldview.Ramp(float64(i)/(steps-1)))
	}
}

func (p pen) forceKey(card Rect) {
	x, y := card.X+padding, card.bottom()-gap-row/2
	for _, key := range []struct {
		name  string
		color color.NRGBA
	}{{"shot's pull", fieldview.PullColor}, {"walls' push", fieldview.PushColor}, {"route", fieldview.RouteColor}} {
		p.Line(x, y, x+padding, y, 3, key.color)
		x = p.left(x+padding+gap/2, y, small, key.name) + padding
	}
}
