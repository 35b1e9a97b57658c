package cases_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"testing"

	"camon/camera"
	"camon/geom"
)

var (
	directed = kind{"director", func(w camera.World, lens camera.Lens) camera.Rig {
		director := camera.NewDirector(w)
		director.Switch(chase.make(w, lens), camera.Cut)
		return director
	}}
	sequenced = kind{"sequence", func(w camera.World, lens camera.Lens) camera.Rig {
		return camera.NewSequence(w, []camera.Shot{
			{Driver: field.make(w, lens), Seconds: 0.6},
			{Driver: camera.Still{Eye: geom.V(-2, 2, -3), Look: geom.V(0, 1, 0)}, Seconds: 1.1},
			{Driver: pursuit.make(w, lens), Seconds: 0.7, Transition: camera.Cut},
			{Driver: fixed.make(w, lens), Seconds: 1},
		})
	}}
	kicked = kind{"effects", func(w camera.World, lens camera.Lens) camera.Rig {
		return camera.WithEffects(w, chase.make(w, lens), kick{10})
	}}

	everyRig = slices.Concat(all, []kind{player, shoulder, shipped("lock-on"), shipped("top-down"), shipped("isometric"), shipped("vehicle"), directed, sequenced, kicked})
)

// errand is a take that can be played from any frame. The camera starts next door to the hero, who
// then walks and jumps while the user has a hand on it. Its frames do not fall on the ticks.
type errand struct{ *set }

const errandFrames, errandStep = 200, 1.0 / 50

func newErrand(t testing.TB) errand {
	e := errand{newSet(t, append(room(-5, -5, 15, 5), block(5, 0, -5, 5.2, 3, 3), block(5, 0, 4.2, 5.2, 3, 5))...)}
	e.Put(foe, geom.StandingBox(geom.V(-2, 0, 3), personSize, 2), geom.Vec{})
	return e
}

func (e errand) begin(rig camera.Rig) camera.Rig {
	rig.Place(camera.Pose{Eye: geom.V(12, 1.7, -4), Look: geom.V(0, 1, 0)})
	return rig
}

func (e errand) play(rig camera.Rig, index int) camera.Pose {
	now, in := float64(index)*errandStep, camera.Input{Aspect: 1.5}
	e.stand(geom.V(2*math.Sin(now), max(math.Sin(4*now)-0.5, 0), math.Cos(now)), now)
	if index/20 == 7 {
		in.OrbitRight, in.TurnUp, in.Dolly, in.Zoom, in.Move.X, in.SwapShoulder = 60, 10, 0.5, 5, 1, index%20 == 0
	}
	return rig.Update(errandStep, in)
}

func saver(t testing.TB, rig camera.Rig) camera.Saver {
	t.Helper()
	saver, ok := rig.(camera.Saver)
	if !ok {
		t.Fatalf("%T cannot be saved", rig)
	}
	return saver
}

func TestARestoredCameraGivesTheSamePosesBitForBit(t *testing.T) {
	const often = 37 // frames
	each(t, everyRig, func(t *testing.T, k kind) {
		e := newErrand(t)
		rig := e.begin(k.make(e.Stage, camera.Lens{}))
		var poses []camera.Pose
		states, searched := map[int][]byte{}, 0
		for i := range errandFrames {
			if rig.Status().Searching {
				searched++
			}
			if i%often == 0 || rig.Status().Searching && searched <= 2 {
				states[i] = saver(t, rig).Save()
			}
			poses = append(poses, e.play(rig, i))
		}
		if searched == 0 && !slices.Contains([]string{free.name, follow.name, player.name, shoulder.name, "isometric", "top-down"}, k.name) {
			t.Error("it never searched")
		}
		for from, state := range states {
			for name, into := range map[string]camera.Rig{"the same": rig, "a fresh": k.make(e.Stage, camera.Lens{})} {
				if err := e.replay(t, into, state, from, poses); err != nil {
					t.Fatalf("restored at frame %d into %s rig: %v", from, name, err)
				}
			}
		}
	})
}

// replay restores the state of some frame into a rig, and compares what follows with the errand's poses.
func (e errand) replay(t testing.TB, rig camera.Rig, state []byte, from int, poses []camera.Pose) error {
	const replayed = 40 // frames
	if err := saver(t, rig).Restore(state); err != nil {
		return err
	}
	for i := from; i < min(from+replayed, errandFrames); i++ {
		if got := e.play(rig, i); got != poses[i] {
			return fmt.Errorf("frame %d is %v and not %v", i, got, poses[i])
		}
	}
	return nil
}

// midway returns a rig some frames into the errand.
func (e errand) midway(k kind, frames int) camera.Rig {
	rig := e.begin(k.make(e.Stage, camera.Lens{}))
	for i := range frames {
		e.play(rig, i)
	}
	return rig
}

// sealed gives bytes the checksum that ends a state.
func sealed(body []byte) []byte {
	return binary.LittleEndian.AppendUint32(slices.Clone(body), crc32.ChecksumIEEE(body))
}

func TestAStateThatIsDamagedOrForeignIsRefusedAndChangesNothing(t *testing.T) {
	each(t, everyRig, func(t *testing.T, k kind) {
		e := newErrand(t)
		state, other := saver(t, e.midway(k, 9)).Save(), fixed
		if k.name == fixed.name {
			other = chase
		}
		flipped, body := slices.Clone(state), state[:len(state)-crc32.Size]
		flipped[len(flipped)/2] ^= 1
		rig, untouched := e.midway(k, 2), e.midway(k, 2)
		for name, bad := range map[string][]byte{
			"none": nil, "one bit off": flipped, "cut short": state[:len(state)-1], "another rig's": saver(t, e.midway(other, 9)).Save(),
			"a shorter layout": sealed(body[:len(body)-1]), "a longer layout": sealed(append(slices.Clone(body), 0)),
		} {
			if saver(t, rig).Restore(bad) == nil {
				t.Errorf("%s was taken", name)
			}
		}
		for i := 2; i < 30; i++ {
			if got, want := e.play(rig, i), e.play(untouched, i); got != want {
				t.Fatalf("frame %d is %v and not %v", i, got, want)
			}
		}
	})
}

// The input is sealed, or the checksum would refuse it all.
func FuzzRestore(f *testing.F) {
	e := newErrand(f)
	for _, frames := range []int{0, 2, 60} {
		f.Add(uint8(frames), uint16(700), []byte{0xFF, 0xFF, 0xFF, 0x7F})
	}
	f.Fuzz(func(t *testing.T, frames uint8, at uint16, patch []byte) {
		rig := e.midway(field, int(frames%64))
		state := saver(t, rig).Save()
		body := slices.Clone(state[:len(state)-crc32.Size])
		copy(body[int(at)%len(body):], patch)
		if saver(t, rig).Restore(sealed(body)) != nil && !bytes.Equal(saver(t, rig).Save(), state) {
			t.Error("a state that was refused changed the camera")
		}
	})
}
