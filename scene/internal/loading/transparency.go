package loading

import (
	"math"
	"slices"

	"camon/geom"
	"camon/internal/gltf"
	"camon/internal/graphics"
)

// seeThrough is the opacity below which a triangle hides nothing.
const seeThrough = 0.5

// pane is a primitive that its material may let the camera see through.
type pane struct {
	mesh      *graphics.Mesh
	primitive *graphics.Primitive
	mode      string // of alpha

	alpha, transmission, metal factor
}

// factor is a number of a material, which one channel of a texture may multiply.
type factor struct {
	value   float64
	texture *graphics.Texture
	channel int
	uv      []float32
}

// wantPane notes a primitive that is not plainly opaque, and asks for the images that decide.
func (l *loader) wantPane(mesh *graphics.Mesh, p *graphics.Primitive, source gltf.Primitive) {
	const red, blue, alpha = 0, 2, 3
	if source.Material == nil || p.Mode != graphics.Triangles || p.Layers&geom.Opaque == 0 {
		return
	}
	material := &l.Materials[*source.Material]
	pbr, glass := pbrOf(material), valueOr(material.Extensions.Transmission, gltf.Transmission{})
	n := &pane{mesh: mesh, primitive: p, mode: material.AlphaMode}
	want := func(f *factor, value float64, use *gltf.TextureInfo, channel int) {
		if *f = (factor{value: min(max(value, 0), 1), channel: channel}); f.value > 0 {
			f.uv = l.transformedCoordinates(source.Attributes, use)
		}
		if f.uv != nil {
			l.wantTexture(use, func(t *graphics.Texture) { f.texture = t })
		}
	}
	usesAlpha := n.mode == "MASK" || n.mode == "BLEND"
	if usesAlpha {
		want(&n.alpha, valueOr(pbr.BaseColorFactor, [4]float64{alpha: 1})[alpha], pbr.BaseColorTexture, alpha)
	}
	if glass.Factor > 0 {
		want(&n.transmission, glass.Factor, glass.Texture, red)
		want(&n.metal, valueOr(pbr.MetallicFactor, 1), pbr.MetallicRoughnessTexture, blue)
	}
	if usesAlpha || glass.Factor > 0 {
		l.panes = append(l.panes, n)
	}
}

// clearPanes takes the triangles that can be seen through out of the opaque
// layer. Where they are only some, as the windows of an atlas are, they become a
// primitive of their own.
func (l *loader) clearPanes() {
	for _, n := range l.panes {
		var opaque, transparent []uint32
		for corners := range slices.Chunk(n.primitive.Indices, 3) {
			if n.meanOpacity(corners) < seeThrough {
				transparent = append(transparent, corners...)
			} else {
				opaque = append(opaque, corners...)
			}
		}
		if opaque == nil {
			n.primitive.Layers &^= geom.Opaque
		} else if transparent != nil {
			twin := *n.primitive
			n.primitive.Indices, twin.Indices, twin.Layers = opaque, transparent, twin.Layers&^geom.Opaque
			n.mesh.Primitives = append(n.mesh.Primitives, &twin)
		}
	}
}

// meanOpacity samples a triangle, more finely the more texels it has.
func (n *pane) meanOpacity(corners []uint32) float64 {
	const (
		most, texelsEach = 64, 64
		// Steps by the inverse powers of the plastic number cover a square evenly.
		stepU, stepV = 0.7548776662466927, 0.5698402909980532
	)
	count := int(min(1+max(n.alpha.texels(corners), n.transmission.texels(corners))/texelsEach, most))
	sum := 0.0
	for i := range count {
		u, v := math.Mod(1.0/3+float64(i)*stepU, 1), math.Mod(1.0/3+float64(i)*stepV, 1)
		if u+v > 1 {
			u, v = 1-u, 1-v
		}
		sum += n.opacity(surfacePoint{corners, [3]float64{1 - u - v, u, v}})
	}
	return sum / float64(max(count, 1))
}

// opacity is the share of the light from behind that a point stops. Metal transmits none.
func (n *pane) opacity(at surfacePoint) float64 {
	cover := n.alpha.at(at)
	if colors := n.primitive.Colors; colors != nil {
		cover *= at.mix(colors, 4, 3)
	}
	switch {
	case n.mode == "MASK" && cover < float64(n.primitive.Material.AlphaCutoff):
		cover = 0
	case n.mode != "BLEND":
		cover = 1
	}
	return cover * (1 - n.transmission.at(at)*(1-n.metal.at(at)))
}

// surfacePoint is a point of a triangle.
type surfacePoint struct {
	corners []uint32
	shares  [3]float64
}

// mix returns one component of a vertex attribute there.
func (s surfacePoint) mix(values []float32, width, component int) (sum float64) {
	for i, corner := range s.corners {
		sum += s.shares[i] * float64(values[int(corner)*width+component])
	}
	return sum
}

func (f *factor) at(s surfacePoint) float64 {
	if f.texture == nil {
		return f.value
	}
	picture := f.texture.Image
	x, y := f.texture.WrapU.Texel(s.mix(f.uv, 2, 0), picture.Rect.Dx()), f.texture.WrapV.Texel(s.mix(f.uv, 2, 1), picture.Rect.Dy())
	return f.value * float64(picture.Pix[y*picture.Stride+4*x+f.channel]) / math.MaxUint8
}

// texels returns how many a triangle covers.
func (f *factor) texels(corners []uint32) float64 {
	if f.texture == nil {
		return 0
	}
	at := func(i int) geom.Vec { return geom.V(float64(f.uv[2*corners[i]]), float64(f.uv[2*corners[i]+1]), 0) }
	size := f.texture.Image.Rect.Size()
	return at(1).Sub(at(0)).Cross(at(2).Sub(at(0))).Len() / 2 * float64(size.X*size.Y)
}
