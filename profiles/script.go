package profiles

import (
	"math"

	"camon/apf"
	"camon/camera"
	"camon/profiles/internal/profilexml"
	"camon/profiles/internal/xmltree"
)

// Shot is [Library.Driver] for a shot of some seconds. Changes that give no
// seconds of their own then last until its end, as they do in a sequence.
func (l *Library) Shot(name string, world camera.World, seconds float64) (camera.Rig, error) {
	if !(seconds > 0) || math.IsInf(seconds, 0) {
		seconds = 0
	}
	return l.play(profilexml.Shot{Entry: name, Seconds: seconds}, world)
}

// play makes a new camera for the entry that a shot names.
func (l *Library) play(shot profilexml.Shot, world camera.World) (camera.Rig, error) {
	it, err := l.find(shot.Entry)
	if err != nil {
		return nil, err
	}
	if shot.Plain() && it.Script.Empty() {
		return l.build(it, world)
	}
	entry := it.In(shot)
	changes, err := entry.Bind(shot.Seconds)
	if err != nil {
		return nil, err
	}
	if len(changes) > 0 {
		sharpen(&entry.Profile)
	}
	rig, err := l.build(&item{Entry: *entry}, world)
	if err != nil {
		return nil, err
	}
	if entry.Script.Steers() {
		carrierOf(rig).SetScript(scriptOf(entry, changes, rig))
	}
	if effects := entry.Script.Effects(); len(effects) > 0 {
		return camera.WithEffects(world, rig, effects...), nil
	}
	return rig, nil
}

// checkShots makes sure that each shot's script fits the entry that it plays.
func (l *Library) checkShots(faults *xmltree.Faults) {
	for _, sequence := range l.items {
		for i, mention := range sequence.Played() {
			shot := sequence.Shots[i]
			switch played := &l.items[l.index[shot.Entry]]; {
			case !shot.Script.Steers() || faults.Full():
			case played.Kind.Mixes():
				faults.Addf(mention.Place, "%q is a %s; a lock, a change, a rail or a volume belongs in the profiles that it plays", shot.Entry, played.Kind.Mode())
			case played.Kind.Navigates():
				faults.Addf(mention.Place, "%q is a %s camera, which only the user moves; it takes no lock, change, rail or volume", shot.Entry, played.Kind.Mode())
			default:
				if err := played.CheckChanges(shot); err != nil {
					faults.Addf(xmltree.Place{}, "%w", err)
				}
			}
		}
	}
}

// carrierOf returns the carrier of the camera for a profile or a rig, and otherwise nil.
func carrierOf(driver camera.Driver) *camera.Carrier {
	if rig, ok := driver.(interface{ Carrier() *camera.Carrier }); ok {
		return rig.Carrier()
	}
	return nil
}

// scriptOf returns the script for a rig that was made from an entry, to which the changes are bound.
func scriptOf(entry *profilexml.Entry, changes []camera.Change, rig camera.Rig) camera.Script {
	script := camera.Script{Changes: changes, Lock: entry.Script.Lock, Rail: entry.Script.Rail}
	if entry.Script.Volume != nil {
		script.Volume = *entry.Script.Volume
	}
	if script.Rail != nil {
		script.Rail.Seeks = math.IsInf(script.Rail.At, 0)
	}
	for i, change := range changes {
		changes[i].Set = func(value float64) {
			change.Set(value)
			retune(rig, entry)
		}
	}
	return script
}

// sharpen takes away the slack that sizes and view angles have by default. It is there
// to let a camera rest, and would leave one that is on a timed move behind.
func sharpen(profile *apf.Profile) {
	const usualSize, leastSize, usualAngle, leastAngle = 0.01, 1e-6, 0.5, 1e-4 // shares, and degrees
	for _, s := range profile.Subjects {
		if size := s.ProjectionSize; size != nil && size.Tolerance <= usualSize {
			size.Tolerance = leastSize
		}
		if angle := s.ViewAngle; angle != nil && angle.Tolerance <= usualAngle {
			angle.Tolerance = leastAngle
		}
	}
}
