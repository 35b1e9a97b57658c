package cases_test

import (
	"fmt"
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/geom"
	"camon/internal/score"
	"camon/internal/seeded"
)

// party is some players who dash about an arena of 20 m by 8, and turn on the spot.
type party struct {
	*set
	dice
	at, to []geom.Vec
}

// colonnade stands between the arena and a camera that looks at it from +Z.
var colonnade = []geom.Box{block(-7, 0, 5, -6.2, 6, 5.8), block(-0.4, 0, 5, 0.4, 6, 5.8), block(5.5, 0, 5, 6.3, 6, 5.8)}

func newParty(t *testing.T, seed uint64, players int, level ...geom.Box) *party {
	p := &party{set: newSet(t, level...), dice: dice{seeded.Rand(seed)}}
	p.Remove(hero)
	p.Wants = nil
	for i := range players {
		p.at, p.to = append(p.at, geom.Vec{X: float64(i)}), append(p.to, geom.Vec{X: float64(i)})
	}
	p.dash()
	return p
}

func playerName(i int) string { return fmt.Sprint("Player", i+1) }

func (p *party) dash() {
	const speed = 5.0 // m/s
	for i := range p.at {
		if p.at[i].Dist(p.to[i]) < 0.2 {
			p.to[i] = geom.V(20*p.Float64()-10, 0, 8*p.Float64()-4)
		}
		velocity := p.to[i].Sub(p.at[i]).Unit().Mul(speed)
		p.at[i] = p.at[i].AddScaled(velocity, frame)
		p.Put(playerName(i), geom.StandingBox(p.at[i], personSize, velocity.Yaw()), velocity)
	}
}

// middleShows reports whether the middle of one who stands somewhere is in a pose's picture.
func middleShows(pose camera.Pose, feet geom.Vec) bool {
	at, ahead := pose.ToWindow(feet.Add(geom.Vec{Y: personSize.Y / 2}), camera.Viewport{Width: 1920, Height: 1080})
	return ahead && at.X >= 0 && at.X <= 1920 && at.Y >= 0 && at.Y <= 1080
}

// lost films for some seconds, and returns the share of frames with somebody off screen.
func (p *party) lost(driver camera.Driver, seconds float64) (share float64) {
	p.use(driver)
	p.run(1, p.dash)
	p.run(seconds, func() {
		for _, feet := range p.at {
			if !middleShows(p.pose, feet) {
				share += frame / seconds
				break
			}
		}
	}, p.dash)
	return share
}

func groupOf(players int) (profile apf.Profile) {
	profile.Lens.FOV = 40
	for i := range players {
		subject := sized(playerName(i), 0.3)
		subject.ViewAngle = &apf.ViewAngle{Vertical: 30, Frame: apf.WorldFrame}
		profile.Subjects = append(profile.Subjects, subject)
	}
	return profile
}

func TestNobodyLeavesASharedScreenForTheSakeOfAPillar(t *testing.T) {
	for _, players := range []int{2, 4, 8} {
		const takes = 6
		mean := 0.0
		for _, seed := range seeded.Seeds(takes) {
			p := newParty(t, seed, players, colonnade...)
			mean += p.lost(controller(p.Stage, groupOf(players)), 30) / takes
			p.wantSmooth()
		}
		t.Logf("of %d players, one is off screen in %.2f%% of the frames", players, 100*mean)
		atMost(t, "the share of frames with somebody off screen", mean, 0.02)
	}
}

func partyOf(p *party) camera.Rig {
	return entryKind("party").make(camera.WithCast(p.Stage, playerName(0), ""), camera.Lens{})
}

func TestPartyKeepsFourOnScreenAmongPillars(t *testing.T) {
	for _, seed := range seeded.Seeds(3) {
		p := newParty(t, seed, 4, colonnade...)
		atMost(t, "the share of frames with somebody off screen", p.lost(partyOf(p), 30), 0.01)
		p.wantSmooth()
	}
}

func TestAStandingGroupStillLooksRoundAPillar(t *testing.T) {
	p := newParty(t, 1, 0, block(-4, 0, 2, -3, 9, 3))
	p.Put(playerName(0), geom.StandingBox(geom.V(-4, 0, 0), personSize, 0), geom.Vec{})
	p.Put(playerName(1), geom.StandingBox(geom.V(4, 0, 0), personSize, 0), geom.Vec{})
	p.Wants = []score.Want{{Name: playerName(0)}, {Name: playerName(1)}}
	rig := controller(p.Stage, groupOf(2))
	rig.Place(camera.Pose{Eye: geom.V(0, 9, 14), Look: geom.V(0, 0.9, 0)})
	p.use(rig)
	p.run(6)
	p.wantSeenNow()
}

func TestMembersOfAPartyComeAndGoWithNoJump(t *testing.T) {
	p, far := newParty(t, 1, 1), geom.V(14, 0, 0)
	rig := partyOf(p)
	p.use(rig)
	alone := p.pose.Eye
	if missing := rig.Status().Missing; missing != "" || middleShows(p.pose, far) {
		t.Fatalf("with one player, %q is missing, and the eye is at %.1f", missing, alone)
	}
	p.Put(playerName(2), geom.StandingBox(far, personSize, 0), geom.Vec{})
	if p.run(3); !middleShows(p.pose, far) || !middleShows(p.pose, p.at[0]) {
		t.Errorf("3 s after one has joined, the eye at %.1f does not show both", p.pose.Eye)
	}
	p.Remove(playerName(2))
	p.run(8)
	atMost(t, "the eye's distance from its first place", p.pose.Eye.Dist(alone), 0.5)
	p.wantSmooth()
}

func TestAWeightDrawsASharedScreenToItsMemberWithNoJump(t *testing.T) {
	p, profile := newParty(t, 1, 0), groupOf(2)
	for i, x := range []float64{-2, 2} {
		p.Put(playerName(i), geom.StandingBox(geom.Vec{X: x}, personSize, 0), geom.Vec{})
	}
	rig := controller(p.Stage, profile)
	p.use(rig)
	profile.Subjects[1].Importance = 9
	if err := rig.SetProfile(profile); err != nil {
		t.Fatal(err)
	}
	p.run(5)
	atLeast(t, "the eye's x", p.pose.Eye.X, 1)
	p.wantSmooth()
}
