package track

import (
	"fmt"
	"math"
	"slices"

	"camon/camera"
	"camon/geom"
	"camon/internal/gltf"
)

// keys is the path of a node.
type keys struct {
	positions, rotations []float32
	last                 geom.Quat
}

func (k *keys) add(position geom.Vec, q geom.Quat) {
	// Editors blend each component by itself, so q must not change to −q.
	if q.Dot(k.last) < 0 {
		q = geom.Quat{X: -q.X, Y: -q.Y, Z: -q.Z, W: -q.W}
	}
	k.positions = appendVec(k.positions, position)
	k.rotations, k.last = append(k.rotations, float32(q.X), float32(q.Y), float32(q.Z), float32(q.W)), q
}

func appendVec(values []float32, v geom.Vec) []float32 {
	return append(values, float32(v.X), float32(v.Y), float32(v.Z))
}

// part returns the keys from first up to end.
func (k *keys) part(first, end int) keys {
	return keys{positions: k.positions[3*first : 3*end], rotations: k.rotations[4*first : 4*end]}
}

// rest puts a node at the first key.
func (k *keys) rest(node *gltf.Node) {
	t, r := k.positions, k.rotations
	node.Translation = [3]float64{float64(t[0]), float64(t[1]), float64(t[2])}
	node.Rotation = &[4]float64{float64(r[0]), float64(r[1]), float64(r[2]), float64(r[3])}
}

// cameraKeys is a camera's path and lens: a key for each frame, and one more before each cut.
type cameraKeys struct {
	keys
	times   []float32
	lenses  []camera.Lens
	heights []float64    // m of the view at the look point
	focus   [][2]float64 // as in [gltf.Edit]
	held    camera.Pose  // of the latest key
}

// keyTime rounds down, so that a player who is on a cut's time is past its key.
func keyTime(seconds float64) float32 {
	single := float32(seconds)
	if float64(single) > seconds {
		return math.Nextafter32(single, float32(math.Inf(-1)))
	}
	return single
}

// addFrame returns how many keys it has added.
func (k *cameraKeys) addFrame(seconds float64, pose camera.Pose) (added int, err error) {
	at := keyTime(seconds)
	if len(k.times) > 0 {
		previous := k.times[len(k.times)-1]
		if at <= previous {
			return 0, fmt.Errorf("at %g s, frames are closer together than a .glb file's times can tell", seconds)
		}
		if hold := keyTime(seconds - gltf.CutTime); pose.Cut && previous < hold && hold < at {
			k.addKey(hold, k.held)
			added++
		}
	}
	k.addFocus(at, pose)
	k.addKey(at, pose)
	return added + 1, nil
}

// addFocus keys the distance to the look point at cuts, and wherever it has changed by much.
// A renderer takes the scale of haze and shadows from it.
func (k *cameraKeys) addFocus(at float32, pose camera.Pose) {
	const leastChange = 0.05 // as a share of the distance
	if pose.Cut && len(k.focus) > 0 {
		k.focus = append(k.focus, [2]float64{float64(k.times[len(k.times)-1]), k.held.Look.Dist(k.held.Eye)})
	}
	if reach := pose.Look.Dist(pose.Eye); pose.Cut || len(k.focus) == 0 || math.Abs(k.focus[len(k.focus)-1][1]-reach) > leastChange*reach {
		k.focus = append(k.focus, [2]float64{float64(at), reach})
	}
}

func (k *cameraKeys) addKey(at float32, pose camera.Pose) {
	k.times, k.lenses, k.held = append(k.times, at), append(k.lenses, pose.Lens), pose
	k.heights = append(k.heights, pose.Lens.HeightAt(pose.Eye.Dist(pose.Look)))
	k.add(pose.Eye, pose.Rotation())
}

// during returns the keys from a stretch's first frame up to the next one's.
func (k *cameraKeys) during(stretches []Stretch, index int) cameraKeys {
	first, _ := slices.BinarySearch(k.times, keyTime(stretches[index].Start))
	end := len(k.times)
	if index+1 < len(stretches) {
		end, _ = slices.BinarySearch(k.times, keyTime(stretches[index+1].Start))
	}
	return cameraKeys{keys: k.part(first, end), times: k.times[first:end], lenses: k.lenses[first:end], heights: k.heights[first:end]}
}
