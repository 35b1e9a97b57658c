package geom

import "runtime"

// sliceSize is the number of items that a [Builder] handles in one step.
const sliceSize = 4096

// Builder makes a BVH a slice at a time, for a program that has one thread and must go on drawing.
// The tree is the one that [NewTaggedBVH] gives.
type Builder struct {
	resume chan bool // false ends the work
	paused chan *BVH // nil until it is built
	start  func()
	built  *BVH
}

// pacer is told how many items have just been handled, and may pause. With a nil one, work is spread over all processors.
type pacer func(items int)

func (p pacer) did(items int) {
	if p != nil {
		p(items)
	}
}

// passBatch is how many items a pass handles between two calls of its pacer. A split of fewer is told of at its end.
const passBatch = 256

// at is told of each index in one of the passes that a split makes over its items.
func (p pacer) at(index int) {
	const passes = 5
	if p != nil && index%passBatch == passBatch-1 {
		p(passBatch / passes)
	}
}

// NewBuilder returns a builder that has done nothing yet. The slices must not change until it is done or stopped.
func NewBuilder(triangles []Triangle, surfaces []Surface) *Builder {
	// Channels, and not iter.Pull, whose steps must all come from one thread when C is calling.
	b := &Builder{resume: make(chan bool), paused: make(chan *BVH)}
	done := 0
	pace := func(items int) {
		if done += items; done >= sliceSize {
			done = 0
			if b.paused <- nil; !<-b.resume {
				runtime.Goexit()
			}
		}
	}
	b.start = func() { b.paused <- assemble(triangles, surfaces, nil, pace) }
	return b
}

// Step does one slice of the work. It returns the BVH once that is built, and nil until then.
func (b *Builder) Step() *BVH {
	switch {
	case b.built != nil:
		return b.built
	case b.start != nil:
		go b.start()
		b.start = nil
	default:
		b.resume <- true
	}
	b.built = <-b.paused
	return b.built
}

// Stop lets go of unfinished work. The builder is not to be used again.
func (b *Builder) Stop() { close(b.resume) }
