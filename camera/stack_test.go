package camera_test

import (
	"math"
	"testing"

	"camon/camera"
	"camon/geom"
)

// hallStack is a stack of three still cameras: at x = 0, at 10 for a zone from z = 5 to 15, and at −10 for a state.
type hallStack struct {
	*camera.Stack
	stage *camera.Stage
}

func stillAt(x float64) camera.Still {
	return camera.Still{Eye: geom.V(x, 2, -5), Look: geom.V(x, 2, 0)}
}

func newHall(zone string, area geom.Box, blends ...camera.StackBlend) hallStack {
	stage := stageWithHero()
	stage.Put("Hall", hallBox, geom.Vec{})
	return hallStack{camera.NewStack(stage, camera.StackSettings{Hero: hero, Blends: blends, Cameras: []camera.StackCamera{
		{Name: "base", Driver: stillAt(0)},
		{Name: "aim", Driver: stillAt(-10), Priority: 2, State: "aiming"},
		{Name: "hall", Driver: stillAt(10), Priority: 1, Zone: zone, Area: area},
	}}), stage}
}

var hallBox = geom.StandingBox(geom.V(0, 0, 10), geom.V(4, 4, 10), 0)

// at puts the hero at some z for a frame.
func (h hallStack) at(z float64) camera.Pose {
	h.stage.Put(hero, geom.StandingBox(geom.Vec{Z: z}, geom.V(0.6, 1.8, 0.4), 0), geom.Vec{})
	return h.Update(frame, camera.Input{})
}

func (h hallStack) wantOnAir(t *testing.T, want string) {
	t.Helper()
	if name, _ := h.ShotInUse(); name != want {
		t.Fatalf("%q is on air, want %q", name, want)
	}
}

func TestAStackBlendsToItsHighestCameraInThePairsTimeAndEasing(t *testing.T) {
	h := newHall("Hall", geom.Box{},
		camera.StackBlend{From: "base", To: "hall", Seconds: 2, Easing: camera.Linear},
		camera.StackBlend{To: "hall", Transition: camera.Cut}, camera.StackBlend{Seconds: 0.5})
	h.at(4.9)
	h.at(5.1)
	wantAbout(t, "x a quarter through a linear blend", run(h, 0.5, camera.Input{}).Eye.X, 2.5, 0.1)
	wantAbout(t, "x at its end", run(h, 1.5, camera.Input{}).Eye.X, 10, 0)
	if !h.SetState("aiming", true) || h.SetState("flying", true) {
		t.Error("it does not tell its own states from others")
	}
	wantAbout(t, "x after the blend for any pair", run(h, 0.5, camera.Input{}).Eye.X, -10, 0)
	h.SetPriority("hall", 3)
	if pose := h.at(5.1); !pose.Cut || pose.Eye.X != 10 {
		t.Errorf("it does not cut to the hall: %+v", pose)
	}
}

func TestAStackDoesNotFlickerAtAZonesEdge(t *testing.T) {
	for _, h := range []hallStack{newHall("Hall", geom.Box{}), newHall("", hallBox)} {
		h.at(4.7)
		h.wantOnAir(t, "base")
		for i := range 120 {
			h.at(5 + 0.3*math.Cos(float64(i)))
			h.wantOnAir(t, "hall")
		}
		h.at(4.4)
		h.wantOnAir(t, "base")
	}
}

func TestAStacksBlendIsInterruptedWithNoJump(t *testing.T) {
	h := newHall("Hall", geom.Box{})
	h.at(4.9)
	x, speed := 0.0, 0.0
	for i := range 120 {
		h.SetState("aiming", i >= 30)
		pose := h.at(5.1)
		now := (pose.Eye.X - x) / frame
		if pose.Cut || math.Abs(now-speed) > 4 {
			t.Fatalf("at frame %d it goes from %.1f to %.1f m/s; cut %t", i, speed, now, pose.Cut)
		}
		x, speed = pose.Eye.X, now
	}
	wantAbout(t, "x at the end", x, -10, 0)
}

func TestAStackCutsForATeleportButNotForAShift(t *testing.T) {
	h := newHall("", hallBox)
	h.at(-20)
	if pose := h.at(10); !pose.Cut || pose.Eye.X != 10 {
		t.Errorf("after a teleport it is at %+v", pose)
	}
	h.Shift(geom.Vec{Z: 100})
	h.at(110)
	h.wantOnAir(t, "hall")
}

func TestAStackIsRestoredInTheMidstOfABlend(t *testing.T) {
	blend := camera.StackBlend{Easing: camera.EaseOut}
	h, other := newHall("Hall", geom.Box{}, blend), newHall("Hall", geom.Box{}, blend)
	h.at(4.9)
	h.SetState("aiming", true)
	for range 20 {
		h.at(5.1)
	}
	if err := other.Restore(h.Save()); err != nil {
		t.Fatal(err)
	}
	for i := range 120 {
		if i == 20 {
			h.SetState("aiming", false)
			other.SetState("aiming", false)
		}
		if got, want := other.at(4.8), h.at(4.8); got != want {
			t.Fatalf("frame %d is %+v, want %+v", i, got, want)
		}
	}
	other.wantOnAir(t, "hall")
	on := false
	if n := testing.AllocsPerRun(50, func() { on = !on; h.SetState("aiming", on); h.Update(frame, camera.Input{}) }); n > 0 {
		t.Errorf("an update allocates %v times", n)
	}
}

func TestAStackOfNoCamerasHoldsItsPose(t *testing.T) {
	stack := camera.NewStack(nil, camera.StackSettings{})
	stack.Reset()
	stack.Place(camera.Pose(stillAt(3)))
	wantAbout(t, "x", run(stack, 1, camera.Input{}).Eye.X, 3, 0)
	if err := stack.Restore(stack.Save()); err != nil {
		t.Error(err)
	}
}
