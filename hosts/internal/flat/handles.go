package flat

import "sync"

// A handle is a slot's index, under the slot's generation, which starts at 1.
const (
	indexBits      = 20
	slotCount      = 1 << indexBits
	lastGeneration = 1<<(31-indexBits) - 1
)

// object is what a handle names.
type object interface {
	// kind names the type in errors. It is called on nil.
	kind() string
}

type slot struct {
	generation int32
	object     object
}

var table struct {
	sync.RWMutex
	slots  []slot
	vacant []int32
}

func issue(o object) int32 {
	table.Lock()
	defer table.Unlock()
	index := int32(len(table.slots))
	if last := len(table.vacant) - 1; last >= 0 {
		index, table.vacant = table.vacant[last], table.vacant[:last]
	} else if index == slotCount {
		Refuse(BadRequest, "all %d handles are in use", slotCount)
	} else {
		table.slots = append(table.slots, slot{})
	}
	s := &table.slots[index]
	s.generation, s.object = s.generation+1, o
	return s.generation<<indexBits | index
}

// slotOf returns a live handle's slot. The table must be locked.
func slotOf(handle int32) *slot {
	index, generation := int(handle%slotCount), handle>>indexBits
	if generation <= 0 || index >= len(table.slots) || generation > table.slots[index].generation {
		Refuse(BadHandle, "%d is not a handle", handle)
	}
	s := &table.slots[index]
	if s.generation != generation || s.object == nil {
		Refuse(BadHandle, "handle %d has been freed", handle)
	}
	return s
}

func find[T object](handle int32) T {
	table.RLock()
	defer table.RUnlock()
	held := slotOf(handle).object
	found, ok := held.(T)
	if !ok {
		Refuse(BadHandle, "handle %d is a %s, and not a %s", handle, held.kind(), found.kind())
	}
	return found
}

// revoke ends a handle. A slot whose generations are spent is never used again.
func revoke(handle int32) {
	table.Lock()
	defer table.Unlock()
	s := slotOf(handle)
	if s.object = nil; s.generation < lastGeneration {
		table.vacant = append(table.vacant, handle%slotCount)
	}
}

// Free is camon_free.
func Free(handle int32) int32 {
	if handle == 0 {
		return 0
	}
	if o, ok := find[object](handle).(interface{ release() }); ok {
		o.release()
	}
	revoke(handle)
	return 0
}
