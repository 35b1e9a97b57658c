package loading

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"maps"
	"runtime"
	"slices"
	"strings"
	"sync"

	"camon/internal/gltf"
	"camon/internal/graphics"
)

// Limits on images. One that is past them is left out, with a warning.
const (
	maxImageSide = 16384   // pixels
	maxPixels    = 1 << 29 // in all of a file's images together
)

// picture is one of the file's images, on its way to being decoded.
type picture struct {
	users []func(*image.NRGBA)
	image *image.NRGBA
	err   error
}

// loadTextures decodes the images that the scene's materials use, on all cores.
func (l *loader) loadTextures() {
	if l.options.NoTextures {
		clear(l.materials) // which leaves the images that panes have asked for
	}
	for _, index := range slices.Sorted(maps.Keys(l.materials)) {
		look := l.materials[index]
		l.wantTexture(look.base, func(t *graphics.Texture) { look.material.BaseTexture = t })
		l.wantTexture(look.emissive, func(t *graphics.Texture) { look.material.EmissiveTexture = t })
		l.wantTexture(look.metal, func(t *graphics.Texture) { look.material.MetallicRoughnessTexture = t })
		l.wantTexture(look.normal, func(t *graphics.Texture) { look.material.NormalTexture = t })
		l.wantTexture(look.occlusion, func(t *graphics.Texture) { look.material.OcclusionTexture = t })
		l.wantTexture(look.transmission, func(t *graphics.Texture) { look.material.TransmissionTexture = t })
	}
	order := slices.Sorted(maps.Keys(l.pictures))
	l.decodePictures(order)
	for _, index := range order {
		p := l.pictures[index]
		if p.err != nil {
			l.warnf("images[%d]%s is replaced by a plain colour: %v", index, imageTitle(l.Images[index]), p.err)
			continue
		}
		for _, use := range p.users {
			use(p.image)
		}
	}
	for _, look := range l.materials {
		if look.emissive != nil && look.material.EmissiveTexture == nil {
			look.material.Emissive = [3]float32{} // or the whole surface would glow
		}
		if look.metal != nil && look.material.MetallicRoughnessTexture == nil {
			look.material.Metallic = 0 // or all of it would be metal
		}
	}
	l.settleOpaque()
}

func imageTitle(source gltf.Image) string {
	if source.Name != "" {
		return fmt.Sprintf(" %q", source.Name)
	}
	if source.URI != "" && !strings.HasPrefix(source.URI, "data:") {
		return fmt.Sprintf(" %q", source.URI)
	}
	return ""
}

// wantTexture arranges for take to be called if the texture can be decoded.
func (l *loader) wantTexture(use *gltf.TextureInfo, take func(*graphics.Texture)) {
	if use == nil {
		return
	}
	source := l.Textures[use.Index]
	index := source.Source
	for _, other := range []*gltf.TextureSource{source.Extensions.WebP, source.Extensions.BasisU} {
		if index == nil && other != nil {
			index = other.Source
		}
	}
	if index == nil {
		l.warnf("textures[%d] is replaced by a plain colour: it has no PNG, JPEG or WebP image", use.Index)
		return
	}
	var sampler gltf.Sampler
	if source.Sampler != nil {
		sampler = l.Samplers[*source.Sampler]
	}
	if l.pictures[*index] == nil {
		l.pictures[*index] = &picture{}
	}
	wraps, p := map[int]graphics.Wrap{gltf.WrapClamp: graphics.Clamp, gltf.WrapMirroredRepeat: graphics.MirroredRepeat}, l.pictures[*index]
	p.users = append(p.users, func(decoded *image.NRGBA) {
		texture := &graphics.Texture{Image: decoded, WrapU: wraps[sampler.WrapS], WrapV: wraps[sampler.WrapT], Nearest: sampler.MagFilter == gltf.FilterNearest}
		if side := l.ImageFile(*index); side.Reason != "" {
			texture.Foreign = side.Named
		}
		take(texture)
	})
}

func (l *loader) decodePictures(order []int) {
	var group sync.WaitGroup
	cores, room := make(chan struct{}, runtime.GOMAXPROCS(0)), maxPixels
	for _, index := range order {
		p := l.pictures[index]
		data, err := l.ImageData(index)
		if err == nil {
			err = admitImage(data, &room)
		}
		if p.err = err; err != nil {
			continue
		}
		cores <- struct{}{}
		group.Go(func() {
			p.image, p.err = decodeImage(data)
			<-cores
		})
	}
	group.Wait()
}

// admitImage reads the header alone, and takes the image's pixels from room.
func admitImage(data []byte, room *int) error {
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case gltf.ImageType(data) == gltf.KTX2:
		return errors.New("KTX2 cannot be decoded; PNG, JPEG and WebP can")
	case errors.Is(err, image.ErrFormat):
		return errors.New("it is not PNG, JPEG or WebP")
	case err != nil:
		return err
	case min(size.Width, size.Height) < 1 || max(size.Width, size.Height) > maxImageSide:
		return fmt.Errorf("at %d×%d it is outside the limit of %d pixels a side", size.Width, size.Height, maxImageSide)
	case size.Width*size.Height > *room:
		return fmt.Errorf("the file's images come to more than the limit of %d pixels", maxPixels)
	}
	*room -= size.Width * size.Height
	return nil
}
