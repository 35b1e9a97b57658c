package model

import (
	"slices"

	"camon/internal/graphics"
)

// WithMeshes returns a model in which some nodes have other meshes, or none.
func (m *Model) WithMeshes(meshes map[int]*graphics.Mesh) *Model {
	result := &Model{Nodes: slices.Clone(m.Nodes), Skins: m.Skins, Stated: m.Stated, Warnings: m.Warnings, Edits: m.Edits, Foreign: m.Foreign}
	for index, mesh := range meshes {
		n := &result.Nodes[index]
		if n.Mesh = mesh; mesh == nil {
			n.Copies = nil
		}
	}
	for _, clip := range m.Clips {
		result.Clips = append(result.Clips, &Clip{Name: clip.Name, Duration: clip.Duration, Channels: slices.Clone(clip.Channels)})
	}
	return result.Arrange()
}
