// Package showing measures how much of a floor a camera shows, and picks the views that show the rest.
package showing

import (
	"iter"
	"math"

	"camon/camera"
	"camon/geom"
	"camon/tour/internal/floor"
)

const (
	// Range is the metres past which floor does not count as shown.
	Range = 25.0
	// Glance is the seconds between the poses that [Floor.Watch] takes.
	Glance = 0.25

	glances       = 2    // in which a patch must be on screen
	fewestPatches = 2000 // which measures a share to about a percent
	patchArea     = 2.0  // m² to a patch on a large floor, so that each room has several
	mostPatches   = 20000
	otherWorth    = 2    // patches of floor that one of another surface stands for
	lift          = 0.05 // m over the floor, so that the floor does not hide itself
)

// Floor is an even sample of the floor that a tour should show, and what has been shown of it.
type Floor struct {
	Scope
	sizes     [Building + 1]int // nodes in each zone
	grid      *floor.Grid
	obstacles geom.Obstacles
	lens      Lens

	// The first patches are of the floor that counts. The rest are the other level
	// surfaces round it, such as table tops and the floor between chairs, which make a room worth a look.
	patches []geom.Vec
	counted int
	indoors []int // the patches in the building
	shown   []bool

	// Until a film is watched, views are chosen for the rooms that they show. After, they are chosen for the floor itself.
	watched bool
}

// NewFloor samples a floor, of which nothing has been shown.
func NewFloor(grid *floor.Grid, scope Scope, obstacles geom.Obstacles, lens Lens) *Floor {
	const alongX, alongZ = 0.7548776662, 0.5698402910 // powers of the plastic number, which spread evenly and line up with no wall
	const beside = 2.0                                // m from the floor's bounds, within which a surface is in one of its rooms
	f, extent := &Floor{grid: grid, Scope: scope, obstacles: obstacles, lens: lens}, grid.Extent(scope.From.Node)
	for _, zone := range scope.Zones {
		f.sizes[zone]++
	}
	wanted := min(max(fewestPatches, f.Area()/patchArea), mostPatches)
	share := wanted * grid.Cell() * grid.Cell() / f.Area()
	var others []geom.Vec
	for n := range floor.Node(grid.Len()) {
		x, z := grid.Coordinates(n)
		_, lot := math.Modf(alongX*float64(x) + alongZ*float64(z))
		switch at := grid.Position(n).AddScaled(geom.Up(), lift); {
		case lot < share && scope.Zones[n] != Uncounted && !grid.Raised(n):
			if scope.Zones[n] == Building {
				f.indoors = append(f.indoors, len(f.patches))
			}
			f.patches = append(f.patches, at)
		case scope.Zones[n] == Uncounted && grid.Connected(scope.From.Node, n):
		case lot < share/otherWorth && at.Dist(at.Max(extent.Min).Min(extent.Max)) < beside && len(others) < int(wanted):
			others = append(others, at)
		}
	}
	f.counted, f.patches = len(f.patches), append(f.patches, others...)
	f.shown = make([]bool, len(f.patches))
	return f
}

// Watch replaces what has been shown with what is in frame, unhidden and in range for half a second of a film.
func (f *Floor) Watch(poses iter.Seq[camera.Pose]) {
	counts := make([]uint8, f.counted)
	for pose := range poses {
		right, up, forward := pose.Axes()
		for i, patch := range f.patches[:f.counted] {
			way := patch.Sub(pose.Eye)
			if depth := way.Dot(forward); counts[i] < glances &&
				math.Abs(way.Dot(right)) <= f.lens.HalfWidth*depth && math.Abs(way.Dot(up)) <= f.lens.HalfHeight*depth && f.inSight(pose.Eye, patch) {
				counts[i]++
			}
		}
	}
	f.watched = true
	for i, count := range counts {
		f.shown[i] = count == glances
	}
}

func (f *Floor) inSight(eye, patch geom.Vec) bool {
	if way := patch.Sub(eye); way.Dot(way) > Range*Range {
		return false
	}
	_, hidden := f.obstacles.Cast(eye, patch, opaque)
	return !hidden
}

// Share returns how much has been shown, from 0 to 1: of the whole, or of the building if that is less.
func (f *Floor) Share() float64 {
	count, missedIndoors := 0, 0
	for _, i := range f.indoors {
		if !f.shown[i] {
			missedIndoors++
		}
	}
	for _, shown := range f.shown[:f.counted] {
		if shown {
			count++
		}
	}
	return min(float64(count)/float64(max(f.counted, 1)), 1-float64(missedIndoors)/float64(max(len(f.indoors), 1)))
}

// Missed returns a point in the middle of the largest part that has not been shown.
func (f *Floor) Missed() (point geom.Vec) {
	const near = 3.0 // m
	most := 0
	for i := 0; i < f.counted; i += 1 + f.counted/(2*fewestPatches) {
		patch, count := f.patches[i], 0
		for j := 0; j < f.counted && !f.shown[i]; j++ {
			if !f.shown[j] && f.patches[j].Dist(patch) < near {
				count++
			}
		}
		if count > most {
			point, most = patch.AddScaled(geom.Up(), -lift), count
		}
	}
	return point
}
