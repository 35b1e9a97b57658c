package flat

import (
	"sync"

	"camon/camera"
	"camon/geom"
)

type world struct {
	busy  sync.Mutex
	stage *camera.Stage
	host  *hostLevel // or nil
	names map[string]*name
	owner map[geom.Tag]int32 // the handle of the name that has each of the stage's tags
}

func (*world) kind() string { return "world" }

// enter takes the world for one call. It does not wait, or a query that called back would hang.
func (w *world) enter() *world {
	if !w.busy.TryLock() {
		Refuse(Busy, "the world is in another call, on another thread or round this query")
	}
	return w
}

func (w *world) leave() { w.busy.Unlock() }

func (w *world) release() {
	defer w.enter().leave()
	for _, n := range w.names {
		revoke(n.handle)
	}
	clear(w.names)
	clear(w.owner)
}

func newWorld(level geom.Obstacles, host *hostLevel) int32 {
	return issue(&world{stage: camera.NewStage(level), host: host, names: map[string]*name{}, owner: map[geom.Tag]int32{}})
}

// WorldNew is camon_world_new.
func WorldNew(level int32) int32 {
	if level == 0 {
		return newWorld(nil, nil)
	}
	return newWorld(find[*mesh](level).finished(), nil)
}

// WorldFromHost is camon_world_from_host.
func WorldFromHost(ask Query, hasNearest bool) int32 {
	host := &hostLevel{ask: ask, hasNearest: hasNearest}
	return newWorld(host, host)
}

// WorldSpace is camon_world_space.
func WorldSpace(handle int32, b []float64) int32 {
	w := find[*world](handle)
	defer w.enter().leave()
	if checkBlock("space", b, SpaceLen); b[SpaceUnits] < 0 {
		Refuse(BadNumber, "a metre has %v units, which is under 0", b[SpaceUnits])
	}
	w.stage.SetSpace(geom.Space{Up: vecOf(b[SpaceUp:]), Forward: vecOf(b[SpaceForward:]), UnitsPerMetre: b[SpaceUnits]})
	return 0
}

// textOf returns one of the world's names, or for 0 none.
func (w *world) textOf(handle int32) string {
	if handle == 0 {
		return ""
	}
	n := find[*name](handle)
	if n.world != w {
		Refuse(BadHandle, "the name %q is of another world", n.text)
	}
	return n.text
}
