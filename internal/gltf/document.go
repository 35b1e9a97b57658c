// Package gltf reads and writes the glTF 2.0 file format.
//
// A [Document] mirrors the JSON, with a pointer wherever absence differs from
// zero. A [Builder] makes a .glb file. [Open] reads a .glb or .gltf file and
// checks it, so that its indices can be followed without further checks.
package gltf

import "encoding/json"

// Document is the JSON of a glTF file, as far as this project uses it.
type Document struct {
	Asset              Asset              `json:"asset"`
	ExtensionsUsed     []string           `json:"extensionsUsed,omitempty"`
	ExtensionsRequired []string           `json:"extensionsRequired,omitempty"`
	Scene              *int               `json:"scene,omitempty"`
	Scenes             []Scene            `json:"scenes,omitempty"`
	Nodes              []Node             `json:"nodes,omitempty"`
	Meshes             []Mesh             `json:"meshes,omitempty"`
	Skins              []Skin             `json:"skins,omitempty"`
	Animations         []Animation        `json:"animations,omitempty"`
	Cameras            []Camera           `json:"cameras,omitempty"`
	Materials          []Material         `json:"materials,omitempty"`
	Textures           []Texture          `json:"textures,omitempty"`
	Samplers           []Sampler          `json:"samplers,omitempty"`
	Images             []Image            `json:"images,omitempty"`
	Accessors          []Accessor         `json:"accessors,omitempty"`
	BufferViews        []BufferView       `json:"bufferViews,omitempty"`
	Buffers            []Buffer           `json:"buffers,omitempty"`
	Extensions         DocumentExtensions `json:"extensions,omitzero"`
}

// DocumentExtensions holds the extensions of the whole file that are understood.
type DocumentExtensions struct {
	Lights Lights `json:"KHR_lights_punctual,omitzero"`
}

// Roots returns the top nodes of the default scene. Without one it takes the
// first scene and, without any, every node that has no parent.
func (d *Document) Roots() []int {
	if d.Scene != nil {
		return d.Scenes[*d.Scene].Nodes
	}
	if len(d.Scenes) > 0 {
		return d.Scenes[0].Nodes
	}
	isChild := make([]bool, len(d.Nodes))
	for _, node := range d.Nodes {
		for _, child := range node.Children {
			isChild[child] = true
		}
	}
	var roots []int
	for i, child := range isChild {
		if !child {
			roots = append(roots, i)
		}
	}
	return roots
}

// Asset says which version of the format a file is in, and what made it.
type Asset struct {
	Version    string `json:"version"`
	MinVersion string `json:"minVersion,omitempty"`
	Generator  string `json:"generator,omitempty"`
	Copyright  string `json:"copyright,omitempty"`
}

// Scene lists root nodes.
type Scene struct {
	Name  string `json:"name,omitempty"`
	Nodes []int  `json:"nodes,omitempty"`
}

// Node is a frame in the hierarchy. It has either Matrix or any of
// Translation, Rotation and Scale.
type Node struct {
	Name        string          `json:"name,omitempty"`
	Children    []int           `json:"children,omitempty"`
	Mesh        *int            `json:"mesh,omitempty"`
	Skin        *int            `json:"skin,omitempty"`
	Camera      *int            `json:"camera,omitempty"`
	Translation [3]float64      `json:"translation,omitzero"`
	Rotation    *[4]float64     `json:"rotation,omitempty"` // x, y, z, w
	Scale       *[3]float64     `json:"scale,omitempty"`
	Matrix      *[16]float64    `json:"matrix,omitempty"` // column by column
	Weights     []float64       `json:"weights,omitempty"`
	Extensions  NodeExtensions  `json:"extensions,omitzero"`
	Extras      json.RawMessage `json:"extras,omitempty"`
}

// NodeExtensions holds the extensions of a node that are understood.
type NodeExtensions struct {
	Light      *NodeLight  `json:"KHR_lights_punctual,omitempty"`
	Instancing *Instancing `json:"EXT_mesh_gpu_instancing,omitempty"`
	Visibility *Visibility `json:"KHR_node_visibility,omitempty"`
}

// Visibility says whether a node, and all below it, is drawn.
type Visibility struct {
	Visible *bool `json:"visible,omitempty"` // true if absent
}

// Instancing draws a node's mesh many times. Its attributes are the accessors
// TRANSLATION, ROTATION and SCALE.
type Instancing struct {
	Attributes map[string]int `json:"attributes"`
}

// Mesh is a set of primitives, with the resting weights of their morph targets.
type Mesh struct {
	Name       string      `json:"name,omitempty"`
	Primitives []Primitive `json:"primitives"`
	Weights    []float64   `json:"weights,omitempty"`
}

// Primitive is geometry of one material. Attributes and Targets map names such
// as POSITION, NORMAL, TEXCOORD_0, COLOR_0, JOINTS_0 and WEIGHTS_0 to accessors.
type Primitive struct {
	Attributes map[string]int   `json:"attributes"`
	Indices    *int             `json:"indices,omitempty"`
	Material   *int             `json:"material,omitempty"`
	Mode       *Mode            `json:"mode,omitempty"` // Triangles if absent
	Targets    []map[string]int `json:"targets,omitempty"`

	Extensions PrimitiveExtensions `json:"extensions,omitzero"`
}

// Mode says how a primitive's vertices are joined.
type Mode int

// The modes of a primitive.
const (
	Points Mode = iota
	Lines
	LineLoop
	LineStrip
	Triangles
	TriangleStrip
	TriangleFan
)

// Skin binds a mesh to joints, which are nodes.
type Skin struct {
	Name                string `json:"name,omitempty"`
	Joints              []int  `json:"joints"`
	InverseBindMatrices *int   `json:"inverseBindMatrices,omitempty"`
	Skeleton            *int   `json:"skeleton,omitempty"`
}

// Camera is a lens. Its node looks along its own −Z, with +Y up.
type Camera struct {
	Name         string          `json:"name,omitempty"`
	Type         string          `json:"type"` // "perspective" or "orthographic"
	Perspective  *Perspective    `json:"perspective,omitempty"`
	Orthographic *Orthographic   `json:"orthographic,omitempty"`
	Extras       json.RawMessage `json:"extras,omitempty"`
}

// Perspective is a lens by its vertical field of view, in radians.
type Perspective struct {
	YFov        float64 `json:"yfov"`
	AspectRatio float64 `json:"aspectRatio,omitempty"`
	ZNear       float64 `json:"znear"`
	ZFar        float64 `json:"zfar,omitempty"`
}

// Orthographic is a lens by half the width and half the height of its view.
type Orthographic struct {
	XMag  float64 `json:"xmag"`
	YMag  float64 `json:"ymag"`
	ZNear float64 `json:"znear"`
	ZFar  float64 `json:"zfar"`
}
