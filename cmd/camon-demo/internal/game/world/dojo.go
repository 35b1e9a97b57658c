package world

import (
	"camon/assets"
	"camon/geom"
	"camon/scene"
)

// addDojo adds the low cover, the crawl and the pillared hall to the demo's level.
func (w *World) addDojo(options scene.Options) error {
	model, err := scene.LoadFS(assets.FS, dojoFile, options)
	if err != nil {
		return err
	}
	w.Scene.AddLevel(model)
	w.dojo = w.numbered("DojoZone")
	return nil
}

// Dojo returns the room between the hall's pillars, if the level has it.
func (w *World) Dojo() (geom.Box, bool) {
	if len(w.dojo) != 2 {
		return geom.Box{}, false
	}
	return geom.Box{Center: w.dojo[0].Lerp(w.dojo[1], 0.5), Half: w.dojo[1].Sub(w.dojo[0]).Mul(0.5)}, true
}
