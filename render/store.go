package render

import (
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"
	"golang.org/x/image/draw"

	"camon/scene"
)

// store holds the GPU's copies of what models share, uploaded at first use.
type store struct {
	device   Device
	meshes   map[*scene.Primitive]*mesh
	textures map[scene.Texture]uint32
}

func newStore(device Device) *store {
	return &store{device, map[*scene.Primitive]*mesh{}, map[scene.Texture]uint32{}}
}

func (s *store) mesh(p *scene.Primitive) *mesh {
	m := s.meshes[p]
	if m == nil {
		m = newMesh(p)
		s.meshes[p] = m
	}
	return m
}

// bind puts a texture, which may be nil, on a unit.
func (s *store) bind(unit uint32, t *scene.Texture) {
	if t == nil {
		return
	}
	if s.textures[*t] == 0 {
		s.textures[*t] = s.upload(t)
	}
	bindTexture(unit, s.textures[*t])
}

func (s *store) upload(t *scene.Texture) uint32 {
	pixels := t.Image
	if size := pixels.Rect.Size(); max(size.X, size.Y) > s.device.MaxSize {
		pixels = image.NewNRGBA(image.Rect(0, 0, min(size.X, s.device.MaxSize), min(size.Y, s.device.MaxSize)))
		draw.ApproxBiLinear.Scale(pixels, pixels.Rect, t.Image, t.Image.Rect, draw.Src, nil)
	}
	texture := newTexture()
	uploadPixels(gl.SRGB8_ALPHA8, pixels.Pix, pixels.Stride, pixels.Rect.Size())
	var minify, magnify int32 = gl.LINEAR_MIPMAP_LINEAR, gl.LINEAR
	if s.device.Software {
		minify = gl.LINEAR_MIPMAP_NEAREST // half the taps
	}
	if t.Nearest {
		magnify = gl.NEAREST
	}
	setSampling(minify, magnify)
	wraps := [...]int32{scene.Repeat: gl.REPEAT, scene.Clamp: gl.CLAMP_TO_EDGE, scene.MirroredRepeat: gl.MIRRORED_REPEAT}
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

func inUse(instances []*scene.Instance) (map[*scene.Primitive]bool, map[scene.Texture]bool) {
	primitives, textures := map[*scene.Primitive]bool{}, map[scene.Texture]bool{}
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
		for _, t := range [...]*scene.Texture{p.Material.BaseTexture, p.Material.EmissiveTexture} {
			if t != nil {
				textures[*t] = true
			}
		}
	}
	return primitives, textures
}
