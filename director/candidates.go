package director

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"camon/apf"
	"camon/camera"
)

// addAll gives the candidates their setups. Those that a state of version 1 knows keep its numbers, and so come first.
func (d *Director) addAll() error {
	for _, round := range [...]struct{ extra, widened bool }{{false, false}, {true, false}, {true, true}} {
		for i := range d.settings.Candidates {
			c := &d.settings.Candidates[i]
			if round.widened && c.Widest == 0 || !round.widened && round.extra != c.occasional() {
				continue
			}
			if err := d.add(c, round.widened); err != nil {
				return fmt.Errorf("candidate %d, %q: %w", i+1, c.Name, err)
			}
		}
		if !round.extra {
			d.basic = len(d.setups)
		}
	}
	return nil
}

// add gives a candidate its setups for one lens.
func (d *Director) add(candidate *Candidate, widened bool) error {
	for made := 0; made == 0 || made == 1 && d.setups[len(d.setups)-1].followsFocus; made++ {
		s := &setup{Candidate: candidate, widened: widened, cast: d.cast.within(candidate.Hero, candidate.Target)}
		var err error
		if s.rig, err = candidate.Rig(s.cast); err != nil {
			return err
		}
		if s.slot = d.mixer.Add(s.rig); s.rig == nil || s.slot != len(d.setups) {
			return errors.New("it must make a new rig each time")
		}
		if err := s.fitLens(); err != nil {
			return err
		}
		asked := s.cast.audition(s.rig)
		d.setups, d.paired, s.followsFocus = append(d.setups, s), d.paired || asked[Target] || s.Covers != Leads, asked[Focus]
		d.covers[s.Covers], s.subjects = true, slices.Sorted(maps.Keys(asked))
		d.label(s)
	}
	return nil
}

// spare makes another setup like one that the director has.
func (d *Director) spare(of int) (*setup, error) {
	first := len(d.setups)
	if err := d.add(d.setups[of].Candidate, d.setups[of].widened); err != nil {
		return nil, err
	}
	return d.setups[first], nil
}

// fitLens gives a widened setup its lens.
func (s *setup) fitLens() error {
	controller, ok := s.rig.(*apf.Controller)
	if ok && mayStand(controller) {
		s.fov = cmp.Or(controller.Profile().Lens.FOV, camera.DefaultFOV)
	}
	if !s.widened {
		return nil
	}
	if !ok {
		return errors.New("only a profile without effects can have a widest lens")
	}
	profile := controller.Profile()
	profile.Lens.FOV = s.Widest
	return controller.SetProfile(profile)
}

// label names a setup for reports: by its candidate, and whom its own target is, if it has one.
func (d *Director) label(s *setup) {
	key := [2]string{s.Name, s.cast.ofPair(s.Target)}
	if s.label = s.Name; s.Target == "" {
		return
	}
	if _, made := d.labels[key]; !made {
		d.labels[key] = key[0] + ":" + key[1]
	}
	s.label = d.labels[key]
}

// mayStand reports whether a profile leaves an editor free to choose its place: it has no rail, volume or move, and a lens with depth.
func mayStand(controller *apf.Controller) bool {
	script := controller.Carrier().Script()
	if script.Lock == camera.LockEye {
		script.Lock = camera.Unlocked
	}
	return script.Empty() && !controller.Profile().Lens.Orthographic()
}
