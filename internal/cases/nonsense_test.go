package cases_test

import (
	"fmt"
	"math"
	"reflect"
	"testing"

	"camon/camera"
	"camon/geom"
)

// Values that no game means. The last two are small enough to be believed.
var nonsense = []float64{math.NaN(), math.Inf(1), math.Inf(-1), 1e201, -1e308, 5e-324, -9e11}

// spoil calls a test once for each exported number within a value and each kind
// of nonsense. The test is given a function that puts the one into the other.
func spoil[T any](test func(what string, spoil func(*T))) {
	var walk func(name string, kind reflect.Type, find func(*T) reflect.Value)
	walk = func(name string, kind reflect.Type, find func(*T) reflect.Value) {
		switch kind.Kind() {
		case reflect.Float64:
			for _, x := range nonsense {
				test(fmt.Sprint(name, " = ", x), func(value *T) { find(value).SetFloat(x) })
			}
		case reflect.Array:
			for i := range kind.Len() {
				walk(fmt.Sprintf("%s[%d]", name, i), kind.Elem(), func(value *T) reflect.Value { return find(value).Index(i) })
			}
		case reflect.Struct:
			for field := range kind.Fields() {
				if field.IsExported() {
					walk(name+"."+field.Name, field.Type, func(value *T) reflect.Value { return find(value).FieldByIndex(field.Index) })
				}
			}
		}
	}
	walk(reflect.TypeFor[T]().Name(), reflect.TypeFor[T](), func(value *T) reflect.Value { return reflect.ValueOf(value).Elem() })
}

// wantFinite updates a driver a few times, and wants a pose that can be drawn from each time.
func wantFinite(t *testing.T, what string, driver camera.Driver, updates int, in camera.Input) {
	t.Helper()
	for i := range updates {
		p := driver.Update(1.3*frame, in)
		if lens := p.Lens; !p.Eye.Finite() || !p.Look.Finite() || !p.Up.Finite() || !geom.V(lens.FOV+lens.Near, lens.Roll, lens.Shift[0]+lens.Shift[1]).Finite() {
			t.Errorf("%s: update %d gives %v", what, i, p)
			return
		}
	}
}

// corner is a set with a wall beside the hero, so that the stages for walls have work too.
func corner(t *testing.T) *set {
	s := newSet(t, block(1, 0, -9, 1.2, 3, 9))
	s.Put(foe, geom.StandingBox(geom.V(-2, 0, 3), personSize, 0), geom.Vec{})
	return s
}

// Each test below goes on with one rig, from the state that it had before the nonsense.
func rewinding(t *testing.T, rig camera.Rig) (rewind func()) {
	t.Helper()
	wantFinite(t, "the start", rig, 5, camera.Input{})
	state := saver(t, rig).Save()
	return func() {
		if err := saver(t, rig).Restore(state); err != nil {
			t.Fatal(err)
		}
	}
}

func TestOneFrameWithABoxOfNonsenseLeavesEveryPoseFinite(t *testing.T) {
	type actor struct {
		Box      geom.Box
		Velocity geom.Vec
	}
	each(t, []kind{field, chase, pursuit, fixed, firstPerson, player, shipped("lock-on")}, func(t *testing.T, k kind) {
		s := corner(t)
		rig := k.make(s.Stage, camera.Lens{})
		rewind := rewinding(t, rig)
		for name, feet := range map[string]geom.Vec{hero: {}, foe: {X: -0.7, Z: -3}} {
			spoil(func(what string, spoil func(*actor)) {
				rewind()
				good := geom.StandingBox(feet, personSize, 0)
				bad := actor{Box: good}
				spoil(&bad)
				s.Put(name, bad.Box, bad.Velocity)
				wantFinite(t, name+": "+what, rig, 1, camera.Input{})
				s.Put(name, good, geom.Vec{})
				wantFinite(t, name+": after "+what, rig, 4, camera.Input{})
			})
		}
	})
}

func TestNonsenseInAnyCallLeavesEveryPoseFinite(t *testing.T) {
	each(t, []kind{field, pursuit, fixed, free, firstPerson, shoulder, directed, sequenced, kicked}, func(t *testing.T, k kind) {
		rig := k.make(corner(t).Stage, camera.Lens{})
		rewind := rewinding(t, rig)
		after := func(what string) { wantFinite(t, "after "+what, rig, 3, camera.Input{}); rewind() }
		spoil(func(what string, spoil func(*camera.Input)) {
			var in camera.Input
			spoil(&in)
			wantFinite(t, what, rig, 2, in)
			after(what)
		})
		spoil(func(what string, spoil func(*camera.Motion)) {
			from := camera.Motion{Pose: camera.Pose{Eye: geom.V(-2, 2, -3), Look: geom.V(0, 1, 0)}}
			spoil(&from)
			rig.Resume(from)
			after("resuming with " + what)
		})
		spoil(func(what string, spoil func(*geom.Vec)) {
			var offset geom.Vec
			spoil(&offset)
			rig.Shift(offset)
			after("a shift by " + what)
			rig.Place(camera.Pose{Eye: offset})
			after("placing at " + what)
		})
	})
}

// spoilSettings spoils each setting of a running rig in turn, and starts it afresh with that too.
func spoilSettings[T any](t *testing.T, rig camera.Rig, settings *T) {
	good, rewind := *settings, rewinding(t, rig)
	spoil(func(what string, spoil func(*T)) {
		spoil(settings)
		wantFinite(t, what, rig, 3, camera.Input{})
		*settings = good
		wantFinite(t, "after "+what, rig, 3, camera.Input{OrbitRight: 30})
		spoil(settings)
		rig.Reset()
		wantFinite(t, "starting with "+what, rig, 2, camera.Input{})
		*settings = good
		rewind()
	})
}

func TestNonsenseInAnySettingLeavesEveryPoseFinite(t *testing.T) {
	each(t, all[1:], func(t *testing.T, k kind) {
		switch rig := k.make(corner(t).Stage, camera.Lens{}).(type) {
		case *camera.Chase:
			spoilSettings(t, rig, &rig.ChaseSettings)
		case *camera.Pursuit:
			spoilSettings(t, rig, &rig.PursuitSettings)
		case *camera.Follow:
			spoilSettings(t, rig, &rig.FollowSettings)
		case *camera.Fixed:
			spoilSettings(t, rig, &rig.FixedSettings)
		case *camera.Free:
			spoilSettings(t, rig, &rig.FreeSettings)
		case *camera.FirstPerson:
			spoilSettings(t, rig, &rig.FirstPersonSettings)
		default:
			t.Errorf("%T has no test", rig)
		}
	})
}

// told is a behavior that says what it is told to.
type told struct {
	Wished          camera.Wish
	Composed        camera.Composition
	Judged, Reached float64
}

func (b *told) Wish(*camera.Situation) camera.Wish                        { return b.Wished }
func (b *told) Compose(*camera.Situation, *geom.Frame) camera.Composition { return b.Composed }
func (b *told) Potential(*camera.Situation, geom.Vec) float64             { return b.Judged }
func (b *told) Distance(*camera.Situation, geom.Vec, float64) float64     { return b.Reached }

func TestNonsenseFromABehaviorLeavesEveryPoseFinite(t *testing.T) {
	for _, hold := range []camera.Hold{camera.Seeking, camera.Pinned, camera.Stationed, camera.Inside} {
		s := corner(t)
		behavior := &told{Reached: 4, Wished: camera.Wish{Hold: hold, Pivot: s.middle(), Orbit: geom.Orbit{Yaw: 3, Distance: 4}, Station: geom.V(0, 2, -3)}}
		t.Run(fmt.Sprint("hold ", hold), func(t *testing.T) {
			spoilSettings(t, camera.NewRig(s.Stage, behavior, camera.Role{Name: hero}), behavior)
		})
	}
}

// tamper is an effect that changes the pose in place.
type tamper func(*camera.Pose)

func (change tamper) Apply(pose camera.Pose, _ float64) camera.Pose {
	change(&pose)
	return pose
}

func TestNonsenseFromAnEffectLeavesEveryPoseFinite(t *testing.T) {
	s := corner(t)
	rig := s.start(chase)
	spoil(func(what string, spoil func(*camera.Pose)) {
		wantFinite(t, what, camera.WithEffects(s.Stage, rig, tamper(spoil)), 1, camera.Input{})
	})
}

func TestEveryRigWorksInANilWorldAndOnAZeroStage(t *testing.T) {
	each(t, append([]kind{directed, sequenced, kicked}, all...), func(t *testing.T, k kind) {
		wantFinite(t, "in a nil world", k.make(nil, camera.Lens{}), 5, camera.Input{OrbitRight: 30})

		s := newSet(t)
		s.Stage = new(camera.Stage)
		s.World = s.Stage
		rig := k.make(s.Stage, camera.Lens{})
		wantFinite(t, "on a zero stage", rig, 5, camera.Input{OrbitRight: 30})
		s.stand(geom.Vec{}, 0)
		s.start(k)
		s.run(0.2)
		s.wantSeenNow()
	})
}
