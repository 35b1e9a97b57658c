package render

import (
	"io/fs"
	"strings"
	"testing"
	"unicode"

	"camon/geom"
	"camon/internal/graphics"
)

// Some drivers refuse anything else, even in a comment.
func TestShadersAreASCII(t *testing.T) {
	names, err := fs.Glob(shaders, "shaders/*")
	if err != nil || len(names) == 0 {
		t.Fatalf("no shaders: %v", err)
	}
	for _, name := range names {
		text, err := shaders.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for i, line := range strings.Split(string(text), "\n") {
			if strings.ContainsFunc(line, func(r rune) bool { return r > unicode.MaxASCII }) {
				t.Errorf("%s:%d is not ASCII: %s", name, i+1, line)
			}
		}
	}
}

func TestThinTrianglesKeepToTheirCornersColours(t *testing.T) {
	const darkest = 188 // 0.5, in sRGB
	slivers := square(func(p *graphics.Primitive, _ *graphics.Material) {
		p.Positions, p.Normals, p.Indices = nil, nil, nil
		for i := range uint32(40) {
			x := float32(i)/20.3 - 1
			p.Positions = append(p.Positions, x, -1, 0, x+0.004, -1, 0, x+0.1, 1, 0)
			p.Colors = append(p.Colors, 0.5, 0.5, 0.5, 1, 1, 1, 1, 1, 1, 1, 1, 1)
			p.Indices = append(p.Indices, 3*i, 3*i+1, 3*i+2)
		}
	})
	world := levelScene(slivers)
	addActor(world, "Behind", plainSquare([4]float32{0.5, 0.5, 0.5, 1}), geom.V(0, 0, -0.1)).SetScale(9)
	world.Update(0)
	picture, darker, lighter := shoot(open(t, High), View{Scene: world, Pose: headOn}), 0, 0
	for i := 0; i < len(picture.Pix); i += bytesPerPixel {
		if picture.Pix[i] < darkest-2 {
			darker++
		} else if picture.Pix[i] > darkest+2 {
			lighter++
		}
	}
	if darker > 0 || lighter == 0 {
		t.Errorf("%d pixels are darker than any vertex, and %d show the slivers", darker, lighter)
	}
}
