package anatomy

import (
	"sync"
	"sync/atomic"

	"camon/scene/internal/model"
)

const none = model.None

// Anatomy is a model, with what has been worked out of its subjects. Like the model it
// answers the same at any time, so any number of goroutines can share it.
type Anatomy struct {
	*model.Model

	characters []character             // one for each armature
	shapes     []atomic.Pointer[shape] // of each node, once it has been a subject
	travels    func() map[int]*travel  // of nodes
	heads      func() []int
	courses    sync.Map // from a clip to the courses of the characters that it moves
}

// Of measures a model's characters. Its other subjects are measured when they are first asked for.
func Of(m *model.Model) *Anatomy {
	a := &Anatomy{Model: m, shapes: make([]atomic.Pointer[shape], len(m.Nodes))}
	a.travels, a.heads = sync.OnceValue(a.measureTravels), sync.OnceValue(a.listHeads)
	for i := range m.Armatures {
		a.characters = append(a.characters, character{Armature: &m.Armatures[i], top: m.Armatures[i].Stand})
	}
	a.measureCharacters()
	return a
}
