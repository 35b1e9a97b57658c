package main

import (
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"camon/cmd/camon-demo/internal/game"
	"camon/cmd/internal/itinerary"
	"camon/cmd/internal/point"
	"camon/internal/calc"
	"camon/internal/lensrange"
	"camon/scene"
)

// tourOptions are the flags that ask for a tour: those of camon tour, and --tour for several stops at once.
type tourOptions struct {
	flags  itinerary.Flags
	listed []string

	words *itinerary.Words // nil if no tour is asked for
}

func (o *tourOptions) declare(f *pflag.FlagSet) {
	f.StringSliceVar(&o.listed, "tour", nil, "start a tour of these `PLACES`, each a node or x,y,z; so does each flag down to --fov, as in 'camon tour'")
	o.flags.Declare(f)
}

func (o *tourOptions) complete(f *pflag.FlagSet, aspect float64) error {
	given := o.flags.Given()
	if given == "" && len(o.listed) == 0 {
		return nil
	}
	for _, other := range []string{"replay", "bench"} {
		if given != "" && f.Changed(other) {
			return fmt.Errorf("--%s and --%s cannot go together", other, given)
		}
	}
	words, err := o.flags.Words()
	words.Stops, words.Settings.Camera.Aspect = append(joinPoints(o.listed), words.Stops...), calc.Clamp(aspect, lensrange.MinAspect, lensrange.MaxAspect)
	o.words = &words
	return err
}

// joinPoints puts together again the points of a list that was split at its commas.
func joinPoints(pieces []string) (places []string) {
	const coordinates = 3
	for len(pieces) > 0 {
		count := min(coordinates, len(pieces))
		if _, err := point.Parse(strings.Join(pieces[:count], ",")); err != nil {
			count = 1
		}
		places, pieces = append(places, strings.TrimSpace(strings.Join(pieces[:count], ","))), pieces[count:]
	}
	return places
}

// commands returns what starts the tour, or the error of a place that the scene does not have.
func (o *tourOptions) commands(in *scene.Scene) ([]game.Command, error) {
	if o.words == nil {
		return nil, nil
	}
	_, err := o.words.Read(in)
	return []game.Command{{Do: game.StartTour, Tour: o.words}}, err
}
