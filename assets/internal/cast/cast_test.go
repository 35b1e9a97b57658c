package cast

import (
	"math"
	"slices"
	"testing"

	"camon/assets"
	"camon/assets/internal/model"
	"camon/geom"
)

// frames returns where each joint takes the rest pose, part of the way from a key to the next.
func frames(c model.Character, clip model.Clip, key int, share float64) []geom.Affine {
	from, to := clip.Poses[key], clip.Poses[key+1]
	frames := make([]geom.Affine, len(c.Joints))
	for i, joint := range c.Joints {
		turn := from.Turns[i].Slerp(to.Turns[i], share)
		frames[i] = geom.TRS(joint.At.Sub(turn.Rotate(joint.At)), turn, geom.V(1, 1, 1))
		if joint.Parent == model.NoParent {
			frames[i].Origin = frames[i].Origin.Add(from.Shift.Lerp(to.Shift, share))
		} else {
			frames[i] = frames[joint.Parent].Mul(frames[i])
		}
	}
	return frames
}

func TestPlantedFeetStandStillAtThePublishedSpeeds(t *testing.T) {
	for _, c := range []struct {
		name      string
		character model.Character
		speeds    []float64 // of each gait; those are the first clips
	}{
		{"ninja", Ninja(), []float64{0, assets.NinjaWalkSpeed, assets.NinjaRunSpeed}},
		{"robot", Robot(), []float64{0, assets.RobotWalkSpeed}},
		{"guide", Guide(), []float64{0, assets.GuideWalkSpeed}},
	} {
		for i, clip := range c.character.Clips[:len(c.speeds)] {
			for _, side := range []float64{left, right} {
				for _, reach := range []float64{-heelReach, toeReach} {
					slide, share := skid(c.character, clip, onSide(foot, side), geom.V(side*legSpread, 0, reach), c.speeds[i])
					if slide > 0.01 || share < 0.1 {
						t.Errorf("%s %s: the sole at %+v m is down for %.2f of the cycle, and slides %.3f m", c.name, clip.Name, reach, share, slide)
					}
				}
			}
		}
	}
}

// skid returns how far a point of a sole slides over the ground in a cycle, and the share of it that the point is down.
func skid(c model.Character, clip model.Clip, joint int, sole geom.Vec, speed float64) (slide, share float64) {
	const touching = 0.001
	keys := len(clip.Poses) - 1
	for key := range keys {
		from, to := frames(c, clip, key, 0)[joint].Point(sole), frames(c, clip, key, 1)[joint].Point(sole)
		if math.Max(from.Y, to.Y) < touching {
			slide += to.Add(geom.Vec{Z: speed * clip.Seconds / float64(keys)}).Dist(from)
			share += 1 / float64(keys)
		}
	}
	return slide, share
}

func TestEveryPoseStaysAboveGroundInASnugBox(t *testing.T) {
	for name, c := range map[string]model.Character{"ninja": Ninja(), "robot": Robot(), "guide": Guide()} {
		bounds := geom.EmptyBounds()
		for _, clip := range c.Clips {
			for key := range len(clip.Poses) - 1 {
				posed := posedBounds(c.Body, frames(c, clip, key, 0.5))
				if clip.Name == "sneak" || clip.Name == "squat" {
					if posed.Min.Y < -0.01 || posed.Max.Y > 1.3 {
						t.Fatalf("%s fills %.3f, which does not fit the crawl", clip.Name, posed)
					}
					continue
				}
				if slices.Contains([]string{"jump", "fall", "crouch"}, clip.Name) {
					posed.Min.X, posed.Max.X, posed.Max.Y = 0, 0, 0 // arms and ribbons fly out, but only the gaits make a subject's box
				}
				bounds = bounds.Union(posed)
			}
		}
		size := bounds.Size()
		t.Logf("%s: %.3f", name, bounds)
		if bounds.Min.Y < -0.01 || size.X > 0.8 || math.Abs(size.Y-1.8) > 0.05 || size.Z > 1.1 {
			t.Errorf("%s fills %.3f", name, bounds)
		}
	}
}

func posedBounds(body model.Mesh, frames []geom.Affine) geom.Bounds {
	bounds := geom.EmptyBounds()
	for _, face := range body {
		for _, v := range face.Corners {
			bounds = bounds.With(frames[v.Bind.Joint].Point(v.At).Lerp(frames[v.Bind.Other].Point(v.At), v.Bind.Share))
		}
	}
	return bounds
}
