package render

import (
	"fmt"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"

	"camon/geom"
	"camon/scene"
)

// feature is a set of choices that make one variant of the mesh shaders. A
// software renderer runs both sides of every branch, so they are made by the
// preprocessor.
type feature uint16

const (
	skinned feature = 1 << iota
	morphed
	colorMapped
	glowMapped
	masked
	blended
	unlit
	faceted
	twoSided
	cutaway
	depthOnly
)

var featureNames = [...]string{"SKINNED", "MORPHED", "COLOR_MAP", "GLOW_MAP", "MASKED", "BLENDED", "UNLIT", "FACETED", "TWO_SIDED", "CUTAWAY", "DEPTH_ONLY"}

func featuresOf(p *scene.Primitive) (set feature) {
	m := p.Material
	for f, on := range map[feature]bool{
		skinned:     len(p.Joints) > 0,
		morphed:     len(p.Targets) > 0,
		colorMapped: m.BaseTexture != nil,
		glowMapped:  m.EmissiveTexture != nil,
		masked:      m.Alpha == scene.AlphaMask,
		blended:     m.Alpha == scene.AlphaBlend,
		unlit:       m.Unlit || len(p.Normals) == 0 && p.Mode != scene.Triangles, // as glTF recommends
		twoSided:    m.DoubleSided,
		faceted:     len(p.Normals) == 0,
	} {
		if on {
			set |= f
		}
	}
	return set
}

// forDepth returns the features that matter to depth alone. There, a
// translucent surface counts where it is mostly opaque.
func (f feature) forDepth() feature {
	depth := f&(skinned|morphed|cutaway) | depthOnly
	if f&(masked|blended) != 0 {
		depth |= masked | f&colorMapped
	}
	return depth
}

// programs builds each shader when it is first needed.
type programs struct {
	defines  string // common to all
	variants map[feature]*program
	all      []*program
	err      error // the first failure
}

// newPrograms compiles in all that never changes: a software renderer loads
// each uniform again for every few pixels.
func newPrograms(quality Quality, plan shadowPlan) *programs {
	list := func(v geom.Vec) string { return fmt.Sprintf("%f, %f, %f", v.X, v.Y, v.Z) }
	right, up, forward := sunAxes()
	defines := fmt.Sprintf("#define %s\n#define CASCADES %d\n#define SHADOW_TEXELS %d\n#define SUN_AXES %s, %s, %s\n#define HAZE %s\n",
		strings.ToUpper(quality.String()), plan.cascades, plan.texels, list(right), list(up), list(forward), list(haze()))
	return &programs{defines: defines, variants: map[feature]*program{}}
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
	if set&depthOnly != 0 {
		p = ps.build(defines.String(), "pose", "depth")
	} else {
		p = ps.build(defines.String(), "pose", "daylight", "shadow", "light", "surface")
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
