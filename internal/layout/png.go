package layout

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
)

// ParsePNG reads an image in which walls are dark and floor is light or transparent.
func ParsePNG(data []byte) (*Layout, error) {
	const middleGrey = 128
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("not a readable PNG image: %w", err)
	}
	if max(size.Width, size.Height) > MaxImageSide {
		return nil, fmt.Errorf("the image is %d × %d pixels, but the limit is %d a side", size.Width, size.Height, MaxImageSide)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("the PNG image is damaged: %w", err)
	}
	paper := image.NewGray(picture.Bounds())
	for i := range paper.Pix {
		paper.Pix[i] = 0xff
	}
	draw.Draw(paper, paper.Rect, picture, paper.Rect.Min, draw.Over)
	l := &Layout{Width: size.Width, Depth: size.Height, Cell: ImageCell, free: make([]bool, len(paper.Pix))}
	for i, grey := range paper.Pix {
		l.free[i] = grey >= middleGrey
	}
	return l, nil
}
