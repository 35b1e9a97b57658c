package cases_test

import (
	"math"
	"slices"
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/geom"
)

// heavy is the weight of a user's term that should outweigh all of a profile's own.
const heavy = 200

// atDistance is a user's term that wants the eye some metres from the subject.
type atDistance float64

func (d atDistance) Read(s *apf.Sighting) apf.Reading {
	off := math.Log(s.View.Eye.Dist(s.Subject.Box.Center) / float64(d))
	return apf.Reading{Kind: apf.KindOwn, Potential: heavy * off * off}
}

// atBearing is a user's term that wants the eye at a yaw from the subject, in radians.
type atBearing float64

func (b atBearing) Read(s *apf.Sighting) apf.Reading {
	off := geom.WrapAngle(s.View.Eye.Sub(s.Subject.Box.Center).Yaw() - float64(b))
	return apf.Reading{Kind: apf.KindOwn, Potential: heavy * off * off}
}

// centerProbe is a term of no weight, which notes the centre of the part of the subject that is filmed.
type centerProbe struct{ center geom.Vec }

func (c *centerProbe) Read(s *apf.Sighting) apf.Reading {
	c.center = s.Subject.Box.Center
	return apf.Reading{Kind: apf.KindOwn}
}

// settleUnder adds a term to the main subject of a profile's camera, and returns where the eye is from that some seconds later.
func settleUnder(t *testing.T, rig camera.Rig, term apf.Term) geom.Vec {
	t.Helper()
	const frames = 12 * 60 // the slowest profiles need that long
	cam := rig.(*apf.Controller)
	profile, probe := cam.Profile(), &centerProbe{}
	if profile.Subjects[0].Terms = []apf.Term{probe}; term != nil {
		profile.Subjects[0].Terms = append(profile.Subjects[0].Terms, term)
	}
	if err := cam.SetProfile(profile); err != nil {
		t.Fatal(err)
	}
	var pose camera.Pose
	for range frames {
		pose = cam.Update(frame, camera.Input{})
	}
	cam.Readings()
	return pose.Eye.Sub(probe.center)
}

// eachProfile runs a test on each shipped profile, with where it settles under a term or none.
// A script is left out, since its changes would put the shipped profile back.
func eachProfile(t *testing.T, test func(t *testing.T, profile apf.Profile, under func(apf.Term) geom.Vec)) {
	t.Helper()
	for _, k := range shippedKinds() {
		world := newTroupe(nil).Stage
		for _, name := range slices.Concat(robots, []string{"@target"}) {
			if !slices.Contains(shippedLibrary().Subjects(k.name), name) {
				world.Remove(name) // or he would stop an arm short
			}
		}
		if cam, ok := k.make(world, camera.Lens{}).(*apf.Controller); ok {
			t.Run(k.name, func(t *testing.T) {
				test(t, cam.Profile(), func(term apf.Term) geom.Vec { return settleUnder(t, controller(world, cam.Profile()), term) })
			})
		}
	}
}

func TestAHeavyTermOfAUsersSetsTheDistance(t *testing.T) {
	const farther = 1.6
	eachProfile(t, func(t *testing.T, _ apf.Profile, under func(apf.Term) geom.Vec) {
		usual := under(nil).Len()
		atLeast(t, "the share of the way that the eye went", (under(atDistance(farther*usual)).Len()/usual-1)/(farther-1), 0.5)
	})
}

func TestAHeavyTermOfAUsersSetsTheBearingOfACameraThatSeeks(t *testing.T) {
	const aside = 50 * geom.Degree
	eachProfile(t, func(t *testing.T, profile apf.Profile, under func(apf.Term) geom.Vec) {
		if angle := profile.Subjects[0].ViewAngle; profile.Arm != nil || angle != nil && angle.Frame == apf.WorldFrame {
			t.Skip("on an arm, the bearing is the user's or the author's")
		}
		usual := under(nil).Yaw()
		atLeast(t, "the share of the way that the eye went", geom.WrapAngle(under(atBearing(usual+aside)).Yaw()-usual)/aside, 0.5)
	})
}

func TestAHeavyTermOfAUsersMovesTheEyeAlongARail(t *testing.T) {
	const rail = `<profile><subject name="@hero"><projectionSize size="0.4"/></subject>` +
		`<rail><node x="-12" y="2" z="-5"/><node x="12" y="2" z="-5"/></rail></profile>`
	world := newTroupe(nil).Stage
	under := func(term apf.Term) geom.Vec { return settleUnder(t, (&set{t: t}).authoredIn(world, rail), term) }
	t.Run("to a distance", func(t *testing.T) { about(t, "the distance", under(atDistance(9)).Len(), 9, 0.5) })
	t.Run("to a bearing", func(t *testing.T) {
		about(t, "the bearing", under(atBearing(130*geom.Degree)).Yaw()/geom.Degree, 130, 5)
	})
}
