package camera

import "camon/internal/alias"

// WithCast returns a view of a world in which @hero and @target mean two of its subjects, so that
// each player of a split screen has his own. An empty name leaves that alias to the world. The view
// is an [Anatomy] and [Spatial] as far as the world is. Cameras on different goroutines need one each.
func WithCast(world World, hero, target string) World {
	return alias.NewWorld(orEmpty(world), hero, target)
}
