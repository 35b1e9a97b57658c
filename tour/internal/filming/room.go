package filming

import "camon/geom"

const (
	tightRoom = 0.25 // m round a sight line, which smoothing keeps
	leastRoom = 0.15 // m, below which a view is as good as blocked
)

// measureRooms records the room of the chosen views, to the nearest of the sizes that matter.
func (t *Track) measureRooms(obstacles geom.Obstacles) {
	for i := range t.views {
		t.rooms[i] = 0
		for _, room := range [...]float64{tightRoom, (tightRoom + leastRoom) / 2, leastRoom, lensRoom} {
			if t.hasRoom(obstacles, i, t.views[i], room) {
				t.rooms[i] = room
				break
			}
		}
	}
}

func (t *Track) hasRoom(obstacles geom.Obstacles, slice int, v View, room float64) bool {
	anchor := t.moments[slice].Anchor
	_, blocked := obstacles.Sweep(anchor, anchor.Add(v.Offset()), room, geom.Filter{})
	return !blocked
}
