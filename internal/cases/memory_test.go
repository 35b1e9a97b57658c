package cases_test

import (
	"runtime"
	"testing"

	"camon/camera"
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
		// Go's runtime fills the cache of each type assertion once, at a random call.
		const tries = 5
		allocations := testing.AllocsPerRun(1, take)
		for try := 1; try < tries && allocations > 0; try++ {
			allocations = testing.AllocsPerRun(1, take)
		}
		atMost(t, "the number of allocations", allocations, 0)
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
