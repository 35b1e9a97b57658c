package render

import (
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"
	"golang.org/x/image/draw"

	"camon/internal/graphics"
	"camon/scene"
)

// store holds the GPU's copies of what models share, uploaded at first use.
type store struct {
	device   Device
	meshes   map[*graphics.Primitive]*mesh
	textures map[textureKey]uint32
}

func newStore(device Device) *store {
	return &store{device, map[*graphics.Primitive]*mesh{}, map[textureKey]uint32{}}
}

func (s *store) mesh(p *graphics.Primitive) *mesh {
	m := s.meshes[p]
	if m == nil {
		m = newMesh(p)
		s.meshes[p] = m
	}
	return m
}

// bind puts a material's maps on their units.
func (s *store) bind(m *graphics.Material) {
	for more := true; more; { // first, since uploading takes the colour's unit
		more = s.uploadOneMap(m)
	}
	for slot, t := range mapsOf(m) {
		if t != nil {
			bindTexture(uint32(slot), s.textures[keyOf(slot, t)])
		}
	}
}

// uploadOneMap reports false if the GPU had all of a material's maps already.
func (s *store) uploadOneMap(m *graphics.Material) bool {
	for slot, t := range mapsOf(m) {
		if t == nil {
			continue
		}
		key := keyOf(slot, t)
		if _, known := s.textures[key]; !known {
			s.textures[key] = s.upload(key)
			return true
		}
	}
	return false
}

func (s *store) upload(t textureKey) uint32 {
	pixels := t.Image
	if size := pixels.Rect.Size(); max(size.X, size.Y) > s.device.MaxSize {
		pixels = image.NewNRGBA(image.Rect(0, 0, min(size.X, s.device.MaxSize), min(size.Y, s.device.MaxSize)))
		draw.ApproxBiLinear.Scale(pixels, pixels.Rect, t.Image, t.Image.Rect, draw.Src, nil)
	}
	texture := newTexture()
	var format int32 = gl.SRGB8_ALPHA8
	if t.linear {
		format = gl.RGBA8
	}
	uploadPixels(format, pixels.Pix, pixels.Stride, pixels.Rect.Size())
	var minify, magnify int32 = gl.LINEAR_MIPMAP_LINEAR, gl.LINEAR
	if s.device.software {
		minify = gl.LINEAR_MIPMAP_NEAREST // half the taps
	}
	if t.Nearest {
		magnify = gl.NEAREST
	}
	setSampling(minify, magnify)
	wraps := [...]int32{graphics.Repeat: gl.REPEAT, graphics.Clamp: gl.CLAMP_TO_EDGE, graphics.MirroredRepeat: gl.MIRRORED_REPEAT}
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, wraps[t.WrapU])
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, wraps[t.WrapV])
	return texture
}

// keep frees all that the instances do not use.
func (s *store) keep(instances []*scene.Instance) {
	primitives, textures := inUse(instances)
	for p, m := range s.meshes {
		if !primitives[p] {
			m.close()
			delete(s.meshes, p)
		}
	}
	for t, texture := range s.textures {
		if !textures[t] {
			gl.DeleteTextures(1, &texture)
			delete(s.textures, t)
		}
	}
}

func inUse(instances []*scene.Instance) (map[*graphics.Primitive]bool, map[textureKey]bool) {
	primitives, textures := map[*graphics.Primitive]bool{}, map[textureKey]bool{}
	for _, in := range instances {
		for _, parts := range [...][]scene.Part{in.StaticParts(), in.MovingParts()} {
			for _, part := range parts {
				for _, p := range part.Mesh.Primitives {
					primitives[p] = true
				}
			}
		}
	}
	for p := range primitives {
		for slot, t := range mapsOf(p.Material) {
			if t != nil {
				textures[keyOf(slot, t)] = true
			}
		}
	}
	return primitives, textures
}
