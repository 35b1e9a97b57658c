// Package graphics holds what is drawn of a model: its meshes, materials, textures
// and lights. Package scene makes them, and render and the exporters read them.
package graphics
