package loading

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	_ "image/jpeg" // for image.Decode
	_ "image/png"  // for image.Decode

	_ "golang.org/x/image/webp" // for image.Decode
)

// decodeImage keeps the colour of a transparent pixel, which an opaque material shows.
func decodeImage(data []byte) (*image.NRGBA, error) {
	decoded, format, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	switch source := decoded.(type) {
	case *image.NRGBA:
		return source, nil
	case *image.NYCbCrA:
		return convertImage(source, func(x, y int) color.NRGBA { return fromVideo(source.YCbCrAt(x, y), source.A[source.AOffset(x, y)]) }), nil
	case *image.YCbCr:
		if format == "webp" {
			return convertImage(source, func(x, y int) color.NRGBA { return fromVideo(source.YCbCrAt(x, y), 0xff) }), nil
		}
	case *image.Paletted:
		return convertImage(source, func(x, y int) color.NRGBA { return color.NRGBAModel.Convert(source.At(x, y)).(color.NRGBA) }), nil
	case *image.NRGBA64:
		return convertImage(source, func(x, y int) color.NRGBA {
			c := source.NRGBA64At(x, y)
			return color.NRGBA{R: uint8(c.R >> 8), G: uint8(c.G >> 8), B: uint8(c.B >> 8), A: uint8(c.A >> 8)}
		}), nil
	}
	// The rest are opaque, so RGBA has the same bytes, and draw has fast paths for it.
	result := image.NewRGBA(image.Rectangle{Max: decoded.Bounds().Size()})
	draw.Draw(result, result.Rect, decoded, decoded.Bounds().Min, draw.Src)
	return (*image.NRGBA)(result), nil
}

func convertImage(source image.Image, at func(x, y int) color.NRGBA) *image.NRGBA {
	area := source.Bounds()
	result := image.NewNRGBA(image.Rectangle{Max: area.Size()})
	for y := range area.Dy() {
		for x := range area.Dx() {
			result.SetNRGBA(x, y, at(area.Min.X+x, area.Min.Y+y))
		}
	}
	return result
}

// fromVideo converts a pixel of a lossy WebP. That is a frame of video, in
// BT.601 with black at 16 and white at 235, which image/color would take for
// JPEG's 0 to 255.
func fromVideo(c color.YCbCr, alpha uint8) color.NRGBA {
	const black, lumaSteps, neutral, chromaSteps = 16, 219, 128, 224
	const redShare, blueShare = 0.299, 0.114 // of luma
	luma := (float32(c.Y) - black) * (1.0 / lumaSteps)
	red := luma + (float32(c.Cr)-neutral)*(2*(1-redShare)/chromaSteps)
	blue := luma + (float32(c.Cb)-neutral)*(2*(1-blueShare)/chromaSteps)
	green := (luma - redShare*red - blueShare*blue) * (1 / (1 - redShare - blueShare))
	level := func(v float32) uint8 { return uint8(min(max(int32(v*0xff+0.5), 0), 0xff)) }
	return color.NRGBA{R: level(red), G: level(green), B: level(blue), A: alpha}
}
