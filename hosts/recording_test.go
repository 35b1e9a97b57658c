package hosts

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"testing"

	"camon/camera"
	"camon/geom"
	"camon/hosts/internal/flat"
	"camon/profiles"
)

var cast = [...]string{"@hero", "WalkingRobot1", "WalkingRobot2"}

type frame struct {
	DT    float64
	Input [flat.InputLen]float64
	Boxes [len(cast)][flat.BoxLen]float64
}

// recording is forty seconds at an uneven frame rate: three who circle among pillars, and a player's hand.
type recording struct {
	vertices []float32
	frames   []frame
}

func record() (r recording) {
	random := rand.New(rand.NewPCG(1, 2))
	solids := []geom.Box{geom.StandingBox(geom.V(0, -1, 0), geom.V(200, 1, 200), 0)}
	for range 500 {
		if at := geom.Heading(7 * random.Float64()).Mul(60 * random.Float64()); math.Abs(at.Len()-9) > 2 {
			solids = append(solids, geom.StandingBox(at, geom.V(0.8, 1+3*random.Float64(), 0.8), random.Float64()))
		}
	}
	for _, solid := range solids {
		for _, t := range solid.Triangles() {
			for _, v := range []geom.Vec{t.A, t.B, t.C} {
				r.vertices = append(r.vertices, float32(v.X), float32(v.Y), float32(v.Z))
			}
		}
	}
	for now := 0.0; now < 40; {
		f := frame{DT: 0.008 + 0.02*random.Float64()}
		now += f.DT
		if f.Input[flat.InputAspect] = 1.5; math.Mod(now, 13) < 2 {
			f.Input[flat.InputLookRight], f.Input[flat.InputTurnUp], f.Input[flat.InputWheel] = 2*random.Float64(), 10*math.Sin(now), 0.002
		}
		for i := range f.Boxes {
			yaw := 0.3*now - 0.25*float64(i)
			at, q, v := geom.Heading(yaw).Mul(9), geom.YawRotation(yaw+math.Pi/2), geom.Heading(yaw+math.Pi/2).Mul(2.7)
			f.Boxes[i] = [...]float64{at.X, 0.9, at.Z, 0.3, 0.9, 0.2, q.X, q.Y, q.Z, q.W, v.X, v.Y, v.Z}
		}
		r.frames = append(r.frames, f)
	}
	return r
}

// bytes returns the count of the vertices' numbers, those numbers, and the frames.
func (r recording) bytes(t *testing.T) []byte {
	t.Helper()
	var out bytes.Buffer
	for _, part := range []any{int32(len(r.vertices)), r.vertices, r.frames} {
		if err := binary.Write(&out, binary.LittleEndian, part); err != nil {
			t.Fatal(err)
		}
	}
	return out.Bytes()
}

// inGo plays the recording as a Go game would, with no flat interface.
func (r recording) inGo(t *testing.T, entry string) (poses []camera.Pose) {
	t.Helper()
	corner := func(v []float32) geom.Vec { return geom.V(float64(v[0]), float64(v[1]), float64(v[2])) }
	var level []geom.Triangle
	for v := r.vertices; len(v) > 0; v = v[9:] {
		level = append(level, geom.Triangle{A: corner(v), B: corner(v[3:]), C: corner(v[6:])})
	}
	stage := camera.NewStage(geom.NewBVH(level))
	rig, err := profiles.Shipped().Driver(entry, stage)
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range r.frames {
		for i, b := range f.Boxes {
			box := geom.Box{Center: geom.V(b[0], b[1], b[2]), Half: geom.V(b[3], b[4], b[5]), Rotation: geom.Quat{X: b[6], Y: b[7], Z: b[8], W: b[9]}}
			stage.Put(cast[i], box, geom.V(b[10], b[11], b[12]))
		}
		in := f.Input
		poses = append(poses, rig.Update(f.DT, camera.Input{Aspect: in[flat.InputAspect], LookRight: in[flat.InputLookRight], TurnUp: in[flat.InputTurnUp], Wheel: in[flat.InputWheel]}))
	}
	return poses
}
