package hud

import (
	"image"
	"image/color"
	"math"
	"strconv"

	"camon/camera"
	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/camon-demo/internal/game/world"
	"camon/geom"
)

// Chart ties a picture of the floor from above to the world.
type Chart interface {
	// Pixel returns where a point of the world lies in the picture.
	Pixel(p geom.Vec) (x, y float64)
	// Place returns the standing place at a pixel.
	Place(x, y float64) geom.Vec
}

// Map is what the map shows.
type Map struct {
	game.Map
	Picture    *image.RGBA // nil while the floor plan is being made
	Chart      Chart
	Characters []game.Character
	Pose       camera.Pose
}

const (
	legendWidth = 190.0
	stopRadius  = 9.0
)

var (
	routeColor  = color.NRGBA{255, 225, 60, 255}
	cameraColor = accent
)

func (f *frame) tourMap(area Rect, s *State) {
	area = Rect{area.X, area.Y + chip + gap, area.W, area.H - chip - gap}
	m := s.Map
	if m.Picture == nil {
		f.label(area.center(), body, "Making the floor plan…")
		return
	}
	pixels := m.Picture.Rect.Size()
	scale := min((area.W-legendWidth-3*padding)/float64(pixels.X), (area.H-2*padding)/float64(pixels.Y))
	if scale <= 0 {
		f.label(area.center(), body, "No room for the map")
		return
	}
	w, h := scale*float64(pixels.X), scale*float64(pixels.Y)
	card := centered(area.center(), w+legendWidth+3*padding, area.H)
	sheet := sheet{f.pen, m.Chart, Rect{card.X + padding, card.center().Y - h/2, w, h}, scale}

	f.card(card, slate)
	f.Image(m.Picture, sheet.X, sheet.Y, w, h)
	sheet.draw(m)
	f.mapLegend(Rect{sheet.Rect.right() + padding, card.Y + padding, legendWidth, card.H - 2*padding}, s)
	for at, ok := f.press(sheet.Rect); ok; at, ok = f.press(sheet.Rect) {
		f.send(sheet.toggle(at, m.Stops))
	}
}

func (f *frame) mapLegend(r Rect, s *State) {
	y := r.Y + titleText/2
	f.left(r.X, y, title, "Map")
	f.right(r.right(), y, small, f.keys.spell("M closes"))
	y += gap
	for _, line := range f.wrap(quiet, "Click to add or remove a stop. With none, a tour takes in the named places, or shows the level.", r.W) {
		y += row
		f.left(r.X, y, quiet, line)
	}
	y += row / 2
	for _, key := range []struct {
		name  string
		color color.NRGBA
	}{{"Stops and route", routeColor}, {"Camera and its path", cameraColor}, {s.Game.Hero, green}, {world.GuideName, white}, {"Robots", red}} {
		if key.color != red || s.Robots {
			y += row
			f.Circle(r.X+gap, y, 4.5, key.color)
			f.left(r.X+row, y, body, f.shorten(body, key.name, r.W-row))
		}
	}
	f.mapButtons(Rect{r.X, y + 1.5*row, r.W, chip}, s)
}

func (f *frame) mapButtons(r Rect, s *State) {
	if f.button(r, "T", "Guided tour") {
		f.send(game.Command{Do: game.StartTour})
	}
	r.Y += chip + gap
	if f.button(r, "", "Walkthrough") {
		f.send(game.Command{Do: game.StartTour, Name: game.Walkthrough})
	}
	r.Y += chip + gap
	if f.button(r, "Del", "Clear the stops") {
		f.send(game.Command{Do: game.ClearStops})
	}
	if s.Game.Planning {
		f.left(r.X, r.bottom()+row, quiet, "Planning…")
		f.bar(Rect{r.X, r.bottom() + 1.75*row, r.W, 4}, s.Map.Progress, accent)
	}
}

// sheet is a chart as it lies on the canvas.
type sheet struct {
	pen
	chart Chart
	Rect
	scale float64 // points in one of the chart's pixels
}

// at keeps what lies off the chart on its edge.
func (s sheet) at(p geom.Vec) Point {
	x, y := s.chart.Pixel(p)
	return Point{s.X + min(max(x*s.scale, 0), s.W), s.Y + min(max(y*s.scale, 0), s.H)}
}

// toggle removes the stop whose marker was clicked, or adds one.
func (s sheet) toggle(click Point, stops []geom.Vec) game.Command {
	const samePlace = 0.01 // metres
	place := s.chart.Place((click.X-s.X)/s.scale, (click.Y-s.Y)/s.scale)
	for _, stop := range stops {
		if at := s.at(stop); math.Hypot(at.X-click.X, at.Y-click.Y) <= stopRadius+2 {
			place = stop
		}
	}
	return game.Command{Do: game.ToggleStop, Point: place, Value: samePlace}
}

func (s sheet) draw(m Map) {
	s.path(m.Route, 6, ink)
	s.path(m.CameraPath, 4, ink)
	s.path(m.Route, 3.5, routeColor)
	s.path(m.CameraPath, 1.8, cameraColor)
	for _, place := range m.Places {
		at := s.at(place.Point)
		s.Circle(at.X, at.Y, 2.5, white)
		s.label(Point{at.X, at.Y - row}, small.in(white), place.Name)
	}
	s.wedge(m.Pose.Eye, m.Pose.Look.Sub(m.Pose.Eye).Yaw(), 2*row, faded(cameraColor, 0.45))
	s.dot(m.Pose.Eye, 3.5, cameraColor)
	for _, character := range m.Characters {
		c := red
		if character.Hero {
			c = green
		} else if character.Name == world.GuideName {
			c = white
		}
		s.dot(character.Feet, 4.5, c)
	}
	for i, stop := range m.Stops {
		s.dot(stop, stopRadius, routeColor)
		s.middle(s.at(stop), keycap.in(ink), strconv.Itoa(i+1))
	}
}

func (s sheet) dot(p geom.Vec, radius float64, c color.NRGBA) {
	at := s.at(p)
	s.Circle(at.X, at.Y, radius+1.5, ink)
	s.Circle(at.X, at.Y, radius, c)
}

// path leaves out points that would fall on the one before.
func (s sheet) path(points []geom.Vec, width float64, c color.NRGBA) {
	if len(points) == 0 {
		return
	}
	const shortest = 3.0
	from := s.at(points[0])
	for i, point := range points {
		if to := s.at(point); math.Hypot(to.X-from.X, to.Y-from.Y) > shortest || i == len(points)-1 {
			s.Line(from.X, from.Y, to.X, to.Y, width, c)
			from = to
		}
	}
}

// wedge draws a cone of view, whose length is in points.
func (s sheet) wedge(p geom.Vec, yaw, length float64, c color.NRGBA) {
	const halfAngle = 40 * geom.Degree
	tip := s.at(p)
	edge := func(yaw float64) Point {
		x0, y0 := s.chart.Pixel(p)
		x1, y1 := s.chart.Pixel(p.Add(geom.Heading(yaw)))
		stretch := length / math.Hypot(x1-x0, y1-y0)
		return Point{tip.X + (x1-x0)*stretch, tip.Y + (y1-y0)*stretch}
	}
	a, b := edge(yaw-halfAngle), edge(yaw+halfAngle)
	s.Triangle(tip.X, tip.Y, a.X, a.Y, b.X, b.Y, c)
}
