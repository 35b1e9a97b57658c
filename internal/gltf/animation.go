package gltf

// Animation is a clip.
type Animation struct {
	Name     string             `json:"name,omitempty"`
	Channels []Channel          `json:"channels"`
	Samplers []AnimationSampler `json:"samplers"`
}

// Channel plays one of its animation's samplers on a property of a node.
type Channel struct {
	Sampler int           `json:"sampler"`
	Target  ChannelTarget `json:"target"`
}

// ChannelTarget names the property that a channel drives.
type ChannelTarget struct {
	Node *int `json:"node,omitempty"`
	Path Path `json:"path"`

	Extensions TargetExtensions `json:"extensions,omitzero"`
}

// TargetExtensions holds the extensions of a channel's target that are understood.
type TargetExtensions struct {
	Pointer *Pointer `json:"KHR_animation_pointer,omitempty"`
}

// Pointer names a property of any object, for a channel whose path is "pointer".
type Pointer struct {
	Pointer string `json:"pointer"`
}

// Path is a property that can be animated.
type Path string

// The properties of a node that can be animated.
const (
	Translation Path = "translation"
	Rotation    Path = "rotation"
	Scale       Path = "scale"
	Weights     Path = "weights"

	PointerPath Path = "pointer" // the target's [Pointer] names the property
)

// Type returns the shape of the property's values, or "" for an unknown property.
func (p Path) Type() Type {
	switch p {
	case Translation, Scale:
		return Vec3
	case Rotation:
		return Vec4
	case Weights, Visible, YFov, ZNear, AspectRatio, XMag, YMag:
		return Scalar
	}
	return ""
}

// AnimationSampler pairs an accessor of times, in seconds, with one of values.
type AnimationSampler struct {
	Input         int           `json:"input"`
	Output        int           `json:"output"`
	Interpolation Interpolation `json:"interpolation,omitempty"` // Linear if absent
}

// Interpolation says what lies between two keys.
type Interpolation string

// The interpolations of a sampler.
const (
	Linear      Interpolation = "LINEAR"
	Step        Interpolation = "STEP"
	CubicSpline Interpolation = "CUBICSPLINE"
)
