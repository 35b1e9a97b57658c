package director_test

import (
	"testing"

	"camon/camera"
	"camon/director"
)

func TestADirectorInASequenceIsEditedForItsOwnTime(t *testing.T) {
	const opens = 3.5 // s
	for name, late := range map[string]bool{"made at once": false, "made as it opens": true} {
		world, take := newScene("dialogue", 14)
		alone := take.Driver
		dialogue := func() camera.Driver {
			d, err := alone()
			if err != nil {
				t.Fatal(err)
			}
			return camera.WithEffects(world, d.(camera.Rig))
		}
		take.Driver = func() (camera.Driver, error) {
			talk := camera.Shot{Seconds: 1, Transition: camera.Cut, Make: dialogue}
			if !late {
				talk.Driver = dialogue()
			}
			return camera.NewSequence(world, []camera.Shot{{Seconds: opens}, talk}), nil
		}
		edited, err := director.Edited(t.Context(), take)
		if err != nil {
			t.Fatal(err)
		}
		edited.Play(0)
		driver, err := edited.Driver()
		if err != nil {
			t.Fatal(err)
		}
		var cuts []float64
		for tick := range edited.Ticks {
			if driver.Update(camera.Tick*float64(min(tick, 1)), edited.Play(tick)).Cut {
				cuts = append(cuts, float64(tick)*camera.Tick)
			}
		}
		ahead := 0
		for _, line := range lines[2:5] {
			for _, cut := range cuts {
				if line.from-0.4 < cut && cut < line.from-camera.Tick {
					ahead++
				}
			}
		}
		if ahead < 2 {
			t.Errorf("%s: it cuts at %.2f, which is ahead of %d of the lines %v", name, cuts, ahead, lines[2:5])
		}
	}
}
