package bench

import (
	"math"

	"camon/apf"
	"camon/internal/scenario"
)

// Constraint is a row of the paper's Table 1, for our controller.
type Constraint struct {
	Name string
	Cost // of whole steps, on open ground

	// PaperMicros is what the paper's step took for this, on a 2 GHz Core 2 Duo,
	// or 0 if it has no such constraint.
	PaperMicros float64
}

// timeConstraints films one subject with no constraint, with each alone, and
// with the paper's three.
func timeConstraints(o Options) ([]Constraint, error) {
	open, err := scenario.New("open", o.Seed, o.Seconds)
	if err != nil {
		return nil, err
	}
	const stages = 4 // Table 1 times one force, of which RK4 needs four
	all := open.Profile.Subjects[0]
	variants := []struct {
		name        string
		subject     apf.Subject
		paperMicros float64
	}{
		{"none", apf.Subject{}, 0},
		{"visibility", apf.Subject{Visibility: all.Visibility}, stages * (44.77 + 43.50)},
		{"projectionSize", apf.Subject{ProjectionSize: all.ProjectionSize}, stages * 86.47},
		{"viewAngle", apf.Subject{ViewAngle: all.ViewAngle}, stages * 24.01},
		{"screenPosition", apf.Subject{ScreenPosition: &apf.ScreenPosition{X: 1.0 / 3, Y: 0.5}}, 0},
		{"distance", apf.Subject{Distance: &apf.Range{Min: 4, Max: 6}}, 0},
		{"height", apf.Subject{Height: &apf.Range{Min: 2, Max: math.Inf(1)}}, 0},
		{"the paper's three", all, 860},
	}
	jobs := make([]job, len(variants))
	for i, variant := range variants {
		take := *open
		variant.subject.Name = all.Name
		take.Profile.Subjects = []apf.Subject{variant.subject}
		jobs[i] = job{&take, Ours}
	}
	const rounds = 25 // the rows differ by little
	costs, err := measure(jobs, rounds, func() {})
	constraints := make([]Constraint, len(costs))
	for i, cost := range costs {
		constraints[i] = Constraint{variants[i].name, cost, variants[i].paperMicros}
	}
	return constraints, err
}
