package flat

import (
	"cmp"

	"camon/camera"
	"camon/internal/alias"
)

// view is a camera: the entry that it plays, under a director that can switch to another.
type view struct {
	world    *world
	cast     cast
	director *camera.Director
	rig      camera.Rig
	entry    string
	focus    string
	steering camera.Steering

	pose  camera.Pose
	shot  string
	age   float64
	shots int
}

// cast is a world whose aliases can change while cameras film it. A director would
// copy the aliases of a bare [alias.World] when it is made.
type cast struct{ *alias.World }

func (*view) kind() string { return "camera" }

// openView returns a camera, whose world it has entered.
func openView(handle int32) *view {
	v := find[*view](handle)
	v.world.enter()
	return v
}

func (v *view) close() { v.world.leave() }

// play hands the camera to a new rig for an entry.
func (v *view) play(l *library, entry string, how camera.Transition, seconds float64) {
	rig, err := l.with(entry).Driver(entry, v.cast)
	refuseIf(err, BadProfile)
	if how == camera.Move && seconds > 0 {
		v.director.MoveTo(rig, seconds)
	} else {
		v.director.Switch(rig, how)
	}
	v.rig, v.entry, v.shot = rig, entry, ""
}

// CameraNew is camon_camera_new.
func CameraNew(worldHandle, libraryHandle int32, entry string) int32 {
	w := find[*world](worldHandle)
	defer w.enter().leave()
	l := openLibrary(libraryHandle)
	defer l.Unlock()
	v := &view{world: w, cast: cast{alias.NewWorld(w.stage, "", "")}}
	v.director = camera.NewDirector(v.cast)
	v.play(l, entry, camera.Move, 0)
	return issue(v)
}

// Switch is camon_switch.
func Switch(handle, libraryHandle int32, entry string, transition int32, seconds float64) int32 {
	v := openView(handle)
	defer v.close()
	l := openLibrary(libraryHandle)
	defer l.Unlock()
	checkSeconds("seconds", seconds)
	ways := [...]camera.Transition{Move: camera.Move, Cut: camera.Cut, AsWritten: l.entry(entry).Transition}
	v.play(l, entry, ways[whole("transition", float64(transition), AsWritten)], seconds)
	return 0
}

// Retune is camon_retune.
func Retune(handle, libraryHandle int32, entry string) int32 {
	v := openView(handle)
	defer v.close()
	l := openLibrary(libraryHandle)
	defer l.Unlock()
	if l.with(entry).Retune(entry, v.rig) != nil {
		v.play(l, entry, camera.Move, 0)
	}
	v.entry = entry
	return 0
}

// Update is camon_update.
func Update(handle int32, dt float64, input, pose []float64) int32 {
	v := openView(handle)
	defer v.close()
	checkSeconds("dt", dt)
	checkLength("pose", len(pose), PoseLen)
	in := inputOf(input)
	in.Focus = v.focus
	v.world.host.forget()
	v.pose = v.director.Update(dt, in)
	v.steering.Up = cmp.Or(in.Up, v.world.stage.Space().Up)
	shot, age := camera.ShotInUse(v.rig)
	if shot = cmp.Or(shot, v.entry); shot != v.shot || age < v.age {
		v.shots++
	}
	v.shot, v.age = shot, age
	putPose(pose, v.pose)
	pose[PoseShot], pose[PoseShotAge] = float64(v.shots), age
	v.world.host.report()
	return 0
}

// Status is camon_status.
func Status(handle int32, block, occluders []float64) int32 {
	v := openView(handle)
	defer v.close()
	checkLength("status", len(block), StatusLen)
	checkMultiple("occluders", len(occluders), OccluderLen)
	status := v.director.Status()
	block[StatusFade], block[StatusHidden], block[StatusMissing] = status.Fade, status.Hidden, flag(status.Missing != "")
	putVec(block[StatusCrosshair:], status.Crosshair)
	count := 0
	for _, o := range status.Occluders {
		tag, owner := o.Tag, v.world.owner[o.Tag]
		if owner != 0 {
			tag = 0
		} else if tag > lastTag {
			continue // it has left the stage
		}
		if b := occluders[min(count*OccluderLen, len(occluders)):]; len(b) > 0 {
			b[OccluderTag], b[OccluderName], b[OccluderWeight] = float64(tag), float64(owner), o.Weight
		}
		count++
	}
	return int32(count)
}

// Shot is camon_shot.
func Shot(handle int32, text []byte) int32 {
	v := openView(handle)
	defer v.close()
	return Give(text, cmp.Or(v.shot, v.entry))
}

// Missing is camon_missing.
func Missing(handle int32, text []byte) int32 {
	v := openView(handle)
	defer v.close()
	return Give(text, v.director.Status().Missing)
}

// Steer is camon_steer.
func Steer(handle int32, right, forward float64, direction []float64) int32 {
	v := openView(handle)
	defer v.close()
	checkNumber("right", right)
	checkNumber("forward", forward)
	checkLength("direction", len(direction), VectorLen)
	putVec(direction, v.steering.Direction(v.pose, right, forward))
	return 0
}

// Save is camon_save.
func Save(handle int32, state []byte) int32 {
	v := openView(handle)
	defer v.close()
	return Give(state, v.director.Save())
}

// Restore is camon_restore.
func Restore(handle int32, state []byte) int32 {
	v := openView(handle)
	defer v.close()
	refuseIf(v.director.Restore(state), BadState)
	return 0
}
