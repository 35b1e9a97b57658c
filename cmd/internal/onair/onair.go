// Package onair finds the driver that is doing the work, under the mixers and effects that play it.
package onair

import "camon/camera"

type player interface{ Driver() camera.Driver }

// Find returns the outermost driver of a type, among a driver and those that it is playing.
func Find[T any](driver camera.Driver) (T, bool) {
	found, ok := driver.(T)
	if outer, plays := driver.(player); !ok && plays {
		return Find[T](outer.Driver())
	}
	return found, ok
}

// Innermost returns the driver that plays no other.
func Innermost(driver camera.Driver) camera.Driver {
	if outer, plays := driver.(player); plays && outer.Driver() != nil {
		return Innermost(outer.Driver())
	}
	return driver
}

// Carrier returns what carries the camera on air, or nil.
func Carrier(driver camera.Driver) *camera.Carrier {
	if rig, ok := Find[interface{ Carrier() *camera.Carrier }](driver); ok {
		return rig.Carrier()
	}
	return nil
}
