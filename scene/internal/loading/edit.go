package loading

import (
	"cmp"
	"slices"

	"camon/scene/internal/model"
)

// loadEdit returns nil for a camera that has none.
func (l *loader) loadEdit(index int) *model.Edit {
	if i := slices.IndexFunc(l.model.Edits, func(e *model.Edit) bool { return e.Camera == index }); i != none {
		return l.model.Edits[i]
	}
	source, err := l.Cameras[index].Edit()
	if err != nil {
		l.warnf("the cut list in the extras of cameras[%d] is left out: %v", index, err)
	}
	if err != nil || source == nil {
		return nil
	}
	e := &model.Edit{Lens: sortedKeys(source.Lens), Height: sortedKeys(source.Height), Focus: sortedKeys(source.Focus), Camera: index}
	for _, shot := range source.Shots {
		e.Openings = append(e.Openings, model.Opening{Shot: shot.Name, Start: shot.Start, Cut: shot.Cut})
	}
	slices.SortStableFunc(e.Openings, func(a, b model.Opening) int { return cmp.Compare(a.Start, b.Start) })
	l.model.Edits = append(l.model.Edits, e)
	return e
}

func sortedKeys[K model.EditKey](keys []K) []K {
	return slices.SortedStableFunc(slices.Values(keys), func(a, b K) int { return cmp.Compare(a[0], b[0]) })
}
