package gltf

import "bytes"

// Material is the look of a surface. Its colours are linear.
type Material struct {
	Name             string             `json:"name,omitempty"`
	PBR              PBR                `json:"pbrMetallicRoughness,omitzero"`
	EmissiveFactor   [3]float64         `json:"emissiveFactor,omitzero"`
	EmissiveTexture  *TextureInfo       `json:"emissiveTexture,omitempty"`
	NormalTexture    *ScaledTexture     `json:"normalTexture,omitempty"`
	OcclusionTexture *ScaledTexture     `json:"occlusionTexture,omitempty"`
	AlphaMode        string             `json:"alphaMode,omitempty"`   // "OPAQUE" if absent, "MASK" or "BLEND"
	AlphaCutoff      *float64           `json:"alphaCutoff,omitempty"` // 0.5 if absent
	DoubleSided      bool               `json:"doubleSided,omitempty"`
	Extensions       MaterialExtensions `json:"extensions,omitzero"`
}

// PBR is the metallic-roughness model. Every absent factor is 1.
type PBR struct {
	BaseColorFactor  *[4]float64  `json:"baseColorFactor,omitempty"`
	BaseColorTexture *TextureInfo `json:"baseColorTexture,omitempty"`
	MetallicFactor   *float64     `json:"metallicFactor,omitempty"`
	RoughnessFactor  *float64     `json:"roughnessFactor,omitempty"`

	MetallicRoughnessTexture *TextureInfo `json:"metallicRoughnessTexture,omitempty"` // green is roughness, and blue metal
}

// MaterialExtensions holds the extensions of a material that are understood.
type MaterialExtensions struct {
	Unlit              *struct{}           `json:"KHR_materials_unlit,omitempty"`
	EmissiveStrength   *EmissiveStrength   `json:"KHR_materials_emissive_strength,omitempty"`
	SpecularGlossiness *SpecularGlossiness `json:"KHR_materials_pbrSpecularGlossiness,omitempty"`
	Transmission       *Transmission       `json:"KHR_materials_transmission,omitempty"`
}

// EmissiveStrength multiplies a material's emissive colour.
type EmissiveStrength struct {
	Strength *float64 `json:"emissiveStrength,omitempty"`
}

// SpecularGlossiness is the older model, whose diffuse colour stands in for the base colour.
type SpecularGlossiness struct {
	DiffuseFactor  *[4]float64  `json:"diffuseFactor,omitempty"`
	DiffuseTexture *TextureInfo `json:"diffuseTexture,omitempty"`
}

// Transmission is the share of light that passes through a surface, as through glass.
type Transmission struct {
	Factor  float64      `json:"transmissionFactor,omitempty"`
	Texture *TextureInfo `json:"transmissionTexture,omitempty"` // its red multiplies the factor
}

// TextureInfo is a material's use of a texture.
type TextureInfo struct {
	Index      int                   `json:"index"`
	TexCoord   int                   `json:"texCoord,omitempty"`
	Extensions TextureInfoExtensions `json:"extensions,omitzero"`
}

// ScaledTexture is the use of a normal map, which has a scale, or of an
// occlusion map, which has a strength. Either is 1 if absent.
type ScaledTexture struct {
	TextureInfo
	Scale    *float64 `json:"scale,omitempty"`
	Strength *float64 `json:"strength,omitempty"`
}

// Use returns nil for a map that is absent.
func (t *ScaledTexture) Use() *TextureInfo {
	if t == nil {
		return nil
	}
	return &t.TextureInfo
}

// TextureInfoExtensions holds the extensions of a texture's use that are understood.
type TextureInfoExtensions struct {
	Transform *TextureTransform `json:"KHR_texture_transform,omitempty"`
}

// TextureTransform scales, then rotates, then offsets texture coordinates.
type TextureTransform struct {
	Offset   [2]float64  `json:"offset,omitzero"`
	Rotation float64     `json:"rotation,omitempty"` // radians, anticlockwise
	Scale    *[2]float64 `json:"scale,omitempty"`
	TexCoord *int        `json:"texCoord,omitempty"`
}

// Texture pairs an image with a sampler.
type Texture struct {
	Source     *int              `json:"source,omitempty"`
	Sampler    *int              `json:"sampler,omitempty"`
	Extensions TextureExtensions `json:"extensions,omitzero"`
}

// TextureExtensions holds a texture's images in formats other than PNG and JPEG.
type TextureExtensions struct {
	WebP   *TextureSource `json:"EXT_texture_webp,omitempty"`
	BasisU *TextureSource `json:"KHR_texture_basisu,omitempty"`
}

// TextureSource names an image.
type TextureSource struct {
	Source *int `json:"source,omitempty"`
}

// Sampler holds OpenGL's filter and wrap constants. Zero leaves the default.
type Sampler struct {
	MagFilter int `json:"magFilter,omitempty"`
	MinFilter int `json:"minFilter,omitempty"`
	WrapS     int `json:"wrapS,omitempty"`
	WrapT     int `json:"wrapT,omitempty"`
}

// Values of a sampler's fields.
const (
	FilterNearest      = 9728
	FilterLinear       = 9729
	FilterTrilinear    = 9987
	WrapRepeat         = 10497
	WrapClamp          = 33071
	WrapMirroredRepeat = 33648
)

// Image is an encoded picture, at a URI or in a buffer view.
type Image struct {
	Name       string `json:"name,omitempty"`
	URI        string `json:"uri,omitempty"`
	MimeType   string `json:"mimeType,omitempty"`
	BufferView *int   `json:"bufferView,omitempty"`
}

// KTX2 is the media type of GPU-compressed textures.
const KTX2 = "image/ktx2"

// ImageType returns the media type that an image's first bytes show, or "".
func ImageType(data []byte) string {
	for _, format := range []struct {
		offset          int
		mark, mediaType string
	}{
		{0, "\x89PNG", "image/png"}, {0, "\xff\xd8\xff", "image/jpeg"}, {8, "WEBP", "image/webp"},
		{0, "\xabKTX 20", KTX2}, {4, "ftypavif", "image/avif"}, {0, "DDS ", "image/vnd-ms.dds"},
	} {
		if bytes.HasPrefix(data[min(format.offset, len(data)):], []byte(format.mark)) {
			return format.mediaType
		}
	}
	return ""
}
