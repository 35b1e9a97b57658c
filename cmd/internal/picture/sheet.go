package picture

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
)

// MaxShots is the most that one contact sheet holds.
const MaxShots = 500

// The measures of a sheet, in pixels.
const (
	tileSide   = 480 // a picture's longer side
	leastWidth = 270 // of a caption
	gutter     = 14
)

var paper = color.Gray{Y: 24}

// Sheet draws a contact sheet: one picture of each shot, over its time, its name and its reason.
// An [Encoder] writes it.
func (f Film) Sheet(ctx context.Context) (*image.RGBA, error) {
	if len(f.Shots) == 0 {
		return nil, errors.New("the film has no shot for a contact sheet")
	} else if len(f.Shots) > MaxShots {
		return nil, fmt.Errorf("the film has %d shots, and a contact sheet holds at most %d; film a part of it", len(f.Shots), MaxShots)
	}
	pen, err := newCaptioner()
	if err != nil {
		return nil, err
	}
	tile := f.Size(tileSide)
	cell := image.Pt(max(tile.X, leastWidth)+gutter, tile.Y+captionHeight+gutter)
	columns := columnsFor(len(f.Shots), cell)
	rows := (len(f.Shots) + columns - 1) / columns
	sheet := image.NewRGBA(image.Rect(0, 0, gutter+columns*cell.X, gutter+rows*cell.Y))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(paper), image.Point{}, draw.Src)

	times := make([]float64, len(f.Shots))
	for i, shot := range f.Shots {
		times[i] = shot.stillTime()
	}
	err = f.draw(ctx, Order{Size: tile, Fine: true}, times, func(i int, picture *image.RGBA) error {
		corner := image.Pt(gutter+i%columns*cell.X, gutter+i/columns*cell.Y)
		draw.Draw(sheet, picture.Rect.Add(corner), picture, image.Point{}, draw.Src)
		pen.write(sheet, corner.Add(image.Pt(0, tile.Y)), cell.X-gutter, i+1, f.Shots[i])
		return nil
	})
	if err != nil {
		return nil, err
	}
	return sheet, nil
}

// columnsFor makes a sheet a little wider than it is high, as screens are.
func columnsFor(shots int, cell image.Point) int {
	const shape = 1.2
	return min(shots, int(math.Ceil(math.Sqrt(shape*float64(shots*cell.Y)/float64(cell.X)))))
}
