package level

import (
	"math"
	"slices"
	"strings"
	"testing"

	"camon/assets/internal/model"
	"camon/geom"
)

var (
	temple = Temple()
	solids = geom.NewBVH(temple.Solids().Triangles())
)

func marker(name string) model.Item {
	return temple[slices.IndexFunc(temple, func(item model.Item) bool { return item.Name == name })]
}

func above(name string, height float64) geom.Vec { return marker(name).At.Add(geom.Vec{Y: height}) }

func TestSolidsAreClosedAndFaceOutwards(t *testing.T) {
	for _, item := range slices.Concat(temple, Playground(), Dojo()) {
		if item.Prop == nil || len(item.Prop.Solid) == 0 || item.Name == "Ground" {
			continue
		}
		// Only a closed surface holds the same volume wherever it is.
		here, there := item.Prop.Solid.Volume(), item.Prop.Solid.Moved(70, 110, 130).Volume()
		if here <= 0 || math.Abs(here-there) > 1e-4 {
			t.Errorf("%s holds %v m³, and %v m³ when moved", item.Name, here, there)
		}
	}
}

// A cell is a square of the floor.
type cell struct{ x, z int }

const cellSize = 0.25

func cellOf(p geom.Vec) cell {
	return cell{int(math.Floor(p.X / cellSize)), int(math.Floor(p.Z / cellSize))}
}

// flood returns the height of each cell that a body of a radius can walk to from the start.
func flood(radius, riser float64) map[cell]float64 {
	start := marker("Start").At
	floors := map[cell]float64{cellOf(start): start.Y}
	for queue := []cell{cellOf(start)}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, to := range []cell{{from.x + 1, from.z}, {from.x - 1, from.z}, {from.x, from.z + 1}, {from.x, from.z - 1}} {
			if _, seen := floors[to]; seen {
				continue
			}
			p := geom.V((float64(to.x)+0.5)*cellSize, floors[from], (float64(to.z)+0.5)*cellSize)
			floor, ok := solids.Cast(p.Add(geom.Vec{Y: riser}), p.Sub(geom.Vec{Y: riser}), geom.Filter{})
			if ok && roomAbove(floor.Point, radius) {
				floors[to] = floor.Point.Y
				queue = append(queue, to)
			}
		}
	}
	return floors
}

func roomAbove(feet geom.Vec, radius float64) bool {
	const shin, headroom = 0.3, 2.4
	_, low := solids.Nearest(feet.Add(geom.Vec{Y: shin + radius}), radius, geom.Filter{})
	_, high := solids.Nearest(feet.Add(geom.Vec{Y: headroom - radius}), radius, geom.Filter{})
	return !low && !high
}

func TestEveryMarkerIsReachedByWideDoorsAndLowSteps(t *testing.T) {
	floors := flood(0.75, 0.17)
	for _, item := range temple {
		if item.Prop != nil || item.Name == "FixedCamera" {
			continue
		}
		if floor, ok := floors[cellOf(item.At)]; !ok || math.Abs(floor-item.At.Y) > 0.001 {
			t.Errorf("%s at %v: reached %v, floor at %v", item.Name, item.At, ok, floor)
		}
	}
	if _, ok := floors[cellOf(geom.V(rampEast-1.5, 0, (terraceSouth+rampFoot)/2))]; !ok {
		t.Error("the ramp is not reached")
	}
}

func TestNoWayLeadsOutOfTheCompound(t *testing.T) {
	for c := range flood(0.2, 0.45) {
		if float64(max(c.x, -c.x, c.z, -c.z))*cellSize > compound {
			t.Fatalf("cell %v is outside the wall", c)
		}
	}
}

func TestShotsHaveRoom(t *testing.T) {
	for name, room := range map[string]float64{"Start": 5, "Post1": 3, "Patrol1A": 8, "Patrol1B": 8, "Patrol2A": 8, "Patrol2B": 8} {
		for yaw := 0.0; yaw < 360; yaw += 2 {
			for pitch := 0.0; pitch <= 90; pitch += 5 {
				chest := above(name, 1)
				if hit, ok := solids.Cast(chest, chest.AddScaled(geom.Direction(yaw*geom.Degree, pitch*geom.Degree), room), geom.Filter{}); ok {
					t.Fatalf("%s has a solid %.2f m away, at %.1f", name, hit.Distance, hit.Point)
				}
			}
		}
	}
}

func TestFixedCameraSeesEveryoneAndNoRobotIsNearTheStart(t *testing.T) {
	const sight = 8 // a little further than a robot sees
	for name := range strings.FieldsSeq("Start Post1 Post2 Post3 Post4 Patrol1A Patrol1B Patrol2A Patrol2B") {
		for _, height := range []float64{0.1, 1.8} {
			if hit, ok := solids.Cast(marker("FixedCamera").At, above(name, height), geom.Filter{}); ok {
				t.Errorf("%s is hidden by what is at %.1f", name, hit.Point)
			}
		}
		if distance := marker(name).At.Dist(marker("Start").At); name != "Start" && distance < sight {
			t.Errorf("%s is %.1f m from the start", name, distance)
		}
	}
}
