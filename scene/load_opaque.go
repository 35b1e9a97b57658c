package scene

import "image"

// settleOpaque makes a blended material opaque if nothing of it is translucent.
// Exporters blend whatever has a texture with an alpha channel, and walls that
// are sorted as wholes would show through each other.
func (l *loader) settleOpaque() {
	translucent, opaque := map[*Material]bool{}, map[*image.NRGBA]bool{}
	for _, mesh := range l.meshes {
		for _, p := range mesh.Primitives {
			for alpha := 3; alpha < len(p.Colors) && p.Material.Alpha == AlphaBlend && !translucent[p.Material]; alpha += 4 {
				translucent[p.Material] = p.Colors[alpha] < 1
			}
		}
	}
	for _, look := range l.materials {
		m := look.material
		if m.Alpha != AlphaBlend || m.BaseColor[3] < 1 || m.BaseTexture == nil || translucent[m] {
			continue
		}
		picture := m.BaseTexture.Image
		if _, known := opaque[picture]; !known {
			opaque[picture] = picture.Opaque()
		}
		if opaque[picture] {
			m.Alpha = AlphaOpaque
		}
	}
}
