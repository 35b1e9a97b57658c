package cases_test

import (
	"testing"

	"camon/camera"
	"camon/geom"
	"camon/profiles"
)

// renamed is a troupe in which the hero is Ann and the target Bo, and no alias has a meaning.
type renamed struct{ *troupe }

func (r renamed) Subject(name string) (geom.Body, bool) {
	switch name {
	case "Ann":
		name = "@hero"
	case "Bo":
		name = "@target"
	case "@hero", "@target":
		return geom.Body{}, false
	}
	return r.troupe.Subject(name)
}

func TestInASplitScreenEveryShippedCameraTakesItsOwnHeroAndTarget(t *testing.T) {
	each(t, shippedKinds(), func(t *testing.T, k kind) {
		p := newTroupe(courtyard())
		p.SetSpace(geom.Space{Up: geom.Vec{Z: 1}})
		poses := p.film(k.make(p, camera.Lens{}), 0, 20)
		if err := p.repeats(k.make(camera.WithCast(renamed{p}, "Ann", "Bo"), camera.Lens{}), 0, poses); err != nil {
			t.Error(err)
		}
	})
}

// bighead is a world in which only Bo's parts are known.
type bighead struct{ *camera.Stage }

func (bighead) Part(subject, _ string, _ bool) (geom.Box, bool) {
	return geom.Box{Half: geom.V(1, 1, 1)}, subject == "Bo"
}

func TestACastPassesOnItsWorldsAnatomy(t *testing.T) {
	anatomy := camera.WithCast(bighead{camera.NewStage(nil)}, "Ann", "Bo").(camera.Anatomy)
	if box, known := anatomy.Part("@target", "head", false); !known || box.Half.X != 1 {
		t.Errorf("the target's head is %v, known %t", box, known)
	}
}

func TestASplitScreenInXML(t *testing.T) {
	library := profiles.Shipped()
	if _, err := library.Add(profiles.File{Name: "split.xml", Data: []byte(`<camon>
		<stack name="Ann" hero="Ann"><camera profile="player"/></stack>
		<stack name="Bo" hero="Bo"><camera profile="player"/></stack></camon>`)}); err != nil {
		t.Fatal(err)
	}
	s, feet := newSet(t), map[string]geom.Vec{"Ann": {X: -30}, "Bo": {X: 30}}
	for name, at := range feet {
		s.Put(name, geom.StandingBox(at, personSize, 0), geom.Vec{})
	}
	for name, at := range feet {
		rig, err := library.Driver(name, s.Stage)
		if err != nil {
			t.Fatal(err)
		}
		if pose := rig.Update(frame, camera.Input{}); !middleShows(pose, at) || pose.Eye.Dist(at) > 10 {
			t.Errorf("the camera of %s is at %.1f", name, pose.Eye)
		}
	}
}
