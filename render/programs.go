package render

import (
	"fmt"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"

	"camon/geom"
)

// programs builds each shader when it is first needed.
type programs struct {
	quality  Quality
	defines  string // common to all
	variants map[feature]*program
	all      []*program
	err      error // the first failure
}

// newPrograms compiles in all that never changes: a software renderer loads
// each uniform again for every few pixels.
func newPrograms(quality Quality, plan shadowPlan) *programs {
	list := func(v geom.Vec) string { return fmt.Sprintf("%f, %f, %f", v.X, v.Y, v.Z) }
	right, up, forward := usualSun().axes()
	defines := fmt.Sprintf("#define %s\n#define CASCADES %d\n#define SHADOW_TEXELS %d\n#define MOST_LAMPS %d\n", strings.ToUpper(quality.String()), plan.cascades, plan.texels, mostLamps(quality)) +
		fmt.Sprintf("#define SUN_AXES %s, %s, %s\n#define SUN_COLOR %s\n#define HAZE %s\n", list(right), list(up), list(forward), list(usualSun().color), list(haze()))
	return &programs{quality: quality, defines: defines, variants: map[feature]*program{}}
}

// build returns a program that draws nothing if the driver refuses the source.
func (ps *programs) build(defines string, files ...string) *program {
	p, err := newProgram(ps.defines+defines, files...)
	if err != nil {
		p = &program{uniforms: map[string]int32{}}
		if ps.err == nil {
			ps.err = err
		}
	}
	ps.all = append(ps.all, p)
	return p
}

func (ps *programs) variant(set feature) *program {
	p := ps.variants[set]
	if p != nil {
		return p
	}
	var defines strings.Builder
	for bit, name := range featureNames {
		if set&(1<<bit) != 0 {
			defines.WriteString("#define " + name + "\n")
		}
	}
	switch {
	case set&(upperSky|lowerSky) != 0:
		p = ps.build(defines.String(), "daylight", "sky")
	case set&depthOnly != 0:
		p = ps.build(defines.String(), "peephole", "pose", "depth")
	default:
		p = ps.build(defines.String(), "peephole", "pose", "daylight", "shadow", "light", "interior", "finish", "lamps", "maps", "surface")
	}
	ps.variants[set] = p
	return p
}

func (ps *programs) close() {
	gl.UseProgram(0) // one in use would live on
	for _, p := range ps.all {
		p.close()
	}
}
