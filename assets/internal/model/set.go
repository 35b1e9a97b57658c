package model

import (
	"encoding/json"

	"camon/geom"
	"camon/internal/gltf"
)

// Prop is something built, which a set may hold many times over.
type Prop struct {
	Name  string
	Solid Mesh // closed; stops cameras, sight and walkers
	Trim  Mesh // only drawn
}

// Item is a prop in its place or, without a prop, a marker.
type Item struct {
	Name  string
	Prop  *Prop
	At    geom.Vec
	Yaw   float64
	Scale float64
	Place bool // a stop of the guided tour
}

// Transform returns the item's frame.
func (i Item) Transform() geom.Affine {
	return geom.TRS(i.At, Rotation(0, i.Yaw, 0), geom.V(i.Scale, i.Scale, i.Scale))
}

// Set is a level.
type Set []Item

// Solids returns all that is solid, in its place.
func (s Set) Solids() Mesh {
	var solids Mesh
	for _, item := range s {
		if item.Prop != nil {
			solids = append(solids, item.Prop.Solid.Transformed(item.Transform())...)
		}
	}
	return solids
}

// The extras that CamOn reads from a node.
const (
	placeExtras = `{"camon":{"place":true}}`
	trimExtras  = `{"camon":{"collide":false,"occlude":false}}`
)

// GLTF returns the set as a file, in which the items of one prop share its meshes.
func (s Set) GLTF() *gltf.Builder { return s.export().Builder }

func (s Set) export() *exporter {
	e := &exporter{Builder: gltf.NewBuilder()}
	stored := map[*Mesh]*int{}
	share := func(name string, mesh *Mesh) *int {
		if stored[mesh] == nil && len(*mesh) > 0 {
			stored[mesh] = new(e.addMesh(name, *mesh))
		}
		return stored[mesh]
	}
	for _, item := range s {
		index := e.AddRoot(item.node())
		if item.Prop == nil {
			continue
		}
		e.Nodes[index].Mesh = share(item.Prop.Name, &item.Prop.Solid)
		if trim := share(item.Prop.Name+"Trim", &item.Prop.Trim); trim != nil {
			e.AddChild(index, gltf.Node{Mesh: trim, Extras: json.RawMessage(trimExtras)})
		}
	}
	return e
}

func (i Item) node() gltf.Node {
	node := gltf.Node{Name: i.Name, Translation: i.At.Mgl()}
	if i.Yaw != 0 {
		q := Rotation(0, i.Yaw, 0)
		node.Rotation = &[4]float64{q.X, q.Y, q.Z, q.W}
	}
	if i.Scale != 1 {
		node.Scale = &[3]float64{i.Scale, i.Scale, i.Scale}
	}
	if i.Place {
		node.Extras = json.RawMessage(placeExtras)
	}
	return node
}
