package picture

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// The measures of a caption, in pixels.
const (
	fontSize      = 15
	lineHeight    = 20
	captionLines  = 3
	captionHeight = captionLines*lineHeight + lineHeight/4
)

// captioner writes under a sheet's pictures.
type captioner struct{ title, reason font.Drawer }

func newCaptioner() (*captioner, error) {
	title, titleErr := newPen(gobold.TTF, color.White)
	reason, reasonErr := newPen(goregular.TTF, color.Gray{Y: 190})
	return &captioner{title, reason}, errors.Join(titleErr, reasonErr)
}

func newPen(ttf []byte, ink color.Color) (font.Drawer, error) {
	parsed, err := opentype.Parse(ttf)
	if err != nil {
		return font.Drawer{}, err
	}
	const pointsPerInch = 72 // so a point is a pixel
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: fontSize, DPI: pointsPerInch})
	return font.Drawer{Src: image.NewUniform(ink), Face: face}, err
}

func (c *captioner) write(on *image.RGBA, corner image.Point, width, number int, shot Shot) {
	title, reason := c.lines(width, number, shot)
	for i, line := range append(title, reason...) {
		pen := c.title
		if i >= len(title) {
			pen = c.reason
		}
		pen.Dst, pen.Dot = on, fixed.P(corner.X, corner.Y+(i+1)*lineHeight)
		pen.DrawString(line)
	}
}

// lines sets a caption. A name that does not fit beside the times goes under them.
func (c *captioner) lines(width, number int, shot Shot) (title, reason []string) {
	times := fmt.Sprintf("%d · %s–%s", number, clock(shot.Start), clock(shot.End))
	if title = wrap(c.title.Face, times+" · "+shot.Name, width, 2); len(title) > 1 {
		title = append([]string{times}, wrap(c.title.Face, shot.Name, width, 1)...)
	}
	return title, wrap(c.reason.Face, shot.Reason, width, captionLines-len(title))
}

// clock writes a time as 1:02.5.
func clock(seconds float64) string {
	tenths := int(math.Round(10 * seconds))
	return fmt.Sprintf("%d:%02d.%d", tenths/600, tenths/10%60, tenths%10)
}

// wrap breaks text into at most so many lines of a width, between words where it can. An ellipsis stands for the rest.
func wrap(face font.Face, text string, width, most int) (lines []string) {
	fits := func(line string) bool { return font.MeasureString(face, line).Ceil() <= width }
	for rest := strings.Join(strings.Fields(text), " "); rest != "" && len(lines) < most; {
		if fits(rest) {
			return append(lines, rest)
		}
		mark, end := "", 0
		if len(lines) == most-1 {
			mark = "…"
		}
		for next := range rest {
			if !fits(rest[:next] + mark) {
				break
			}
			end = next
		}
		if space := strings.LastIndexByte(rest[:end+1], ' '); space > 0 && mark == "" {
			end = space
		}
		lines, rest = append(lines, rest[:end]+mark), strings.TrimSpace(rest[end:])
	}
	return lines
}
