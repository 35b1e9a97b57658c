package flat

import "camon/camera"

// Cast is camon_cast.
func Cast(handle, hero, target int32) int32 {
	v := openView(handle)
	defer v.close()
	v.cast.Roles.Hero, v.cast.Roles.Target = v.world.textOf(hero), v.world.textOf(target)
	return 0
}

// Focus is camon_focus.
func Focus(handle, name int32) int32 {
	v := openView(handle)
	defer v.close()
	v.focus = v.world.textOf(name)
	return 0
}

// within returns a driver if it is a T, or else the first T on air under it.
func within[T any](driver camera.Driver) (T, bool) {
	found, ok := driver.(T)
	if outer, wraps := driver.(interface{ Driver() camera.Driver }); !ok && wraps {
		return within[T](outer.Driver())
	}
	return found, ok
}

// playing returns the T that a camera must be playing.
func playing[T any](v *view, what string) T {
	found, ok := within[T](v.rig)
	if !ok {
		Refuse(BadRequest, "%q is not %s", v.entry, what)
	}
	return found
}

// StackState is camon_stack_state.
func StackState(handle int32, state string, on int32) int32 {
	v := openView(handle)
	defer v.close()
	if !playing[*camera.Stack](v, "a stack").SetState(state, on != 0) {
		Refuse(BadRequest, "no camera of %q waits for the state %q", v.entry, state)
	}
	return 0
}

// StackPriority is camon_stack_priority.
func StackPriority(handle int32, entry string, priority float64) int32 {
	v := openView(handle)
	defer v.close()
	checkNumber("priority", priority)
	if !playing[*camera.Stack](v, "a stack").SetPriority(entry, priority) {
		Refuse(BadRequest, "%q has no camera %q", v.entry, entry)
	}
	return 0
}

// Seek is camon_seek.
func Seek(handle int32, seconds float64) int32 {
	v := openView(handle)
	defer v.close()
	checkSeconds("seconds", seconds)
	playing[*camera.Sequence](v, "a sequence").Seek(seconds)
	return 0
}

// Fit is camon_fit.
func Fit(handle int32, b []float64) int32 {
	v := openView(handle)
	defer v.close()
	box := boxOf(b)
	if strategy, ok := within[*camera.Strategy](v.rig); ok {
		strategy.GoTo(box.Center)
	} else {
		playing[*camera.Viewer](v, "a viewer or a strategy camera").Fit(box)
	}
	return 0
}

// Place is camon_place.
func Place(handle int32, pose []float64) int32 {
	v := openView(handle)
	defer v.close()
	v.director.Place(poseOf(pose))
	return 0
}

// Reset is camon_reset.
func Reset(handle int32) int32 {
	v := openView(handle)
	defer v.close()
	v.director.Reset()
	return 0
}

// Shift is camon_shift.
func Shift(handle int32, offset []float64) int32 {
	v := openView(handle)
	defer v.close()
	checkBlock("offset", offset, VectorLen)
	v.director.Shift(vecOf(offset))
	return 0
}
