package cases_test

import (
	"runtime"
	"testing"

	"camon/camera"
	"camon/internal/alloctest"
)

func TestAStepAllocatesNothing(t *testing.T) {
	each(t, everyRig, func(t *testing.T, k kind) {
		e := newErrand(t)
		rig := k.make(e.Stage, camera.Lens{})
		take := func() {
			e.begin(rig)
			for i := range errandFrames {
				e.play(rig, i)
				rig.Status()
			}
		}
		atMost(t, "the number of allocations", alloctest.Least(take), 0)
	})
}

func TestACameraThatNeverSearchesReservesNoRoomForIt(t *testing.T) {
	const most = 64 << 10 // bytes; a search takes 1.2 MB
	each(t, all, func(t *testing.T, k kind) {
		s := newSet(t)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		k.make(s.Stage, camera.Lens{}).Update(frame, camera.Input{})
		runtime.ReadMemStats(&after)
		atMost(t, "the bytes allocated", float64(after.TotalAlloc-before.TotalAlloc), most)
	})
}
