package profilexml

import (
	"camon/director"
	"camon/internal/lensrange"
)

// Direction is what a director is told.
type Direction struct {
	Hero, Target   string
	Pace, Shortest float64
	Seed           int
	Candidates     []Candidate
}

// Candidate is one of a director's shots.
type Candidate struct {
	Entry        string // the name of a profile, a rig or another director
	Hero, Target string
	Priority     float64
	When         director.Conditions
	Covers       director.Coverage
	Spare        bool
	Widest       float64
}

func directorElement(d *Direction) element {
	seconds := func(byDefault float64) quantity {
		return quantity{unit: "s", valid: span{0.1, 86400}, usual: span{0.5, 15}, whenZero: byDefault}
	}
	seed := quantity{valid: span{0, 1e9}, usual: span{0, 20}, fine: true, quiet: true}
	return element{
		tag: "director", doc: "Chooses among shots as the scene plays, and cuts by the rules of continuity.",
		attributes: []attribute{
			{name: "hero", value: name{field: &d.Hero}, doc: "Whom @hero means in its shots."},
			{name: "target", value: name{field: &d.Target}, doc: "Whom @target means. The 180° line runs through the two, if this is given or a shot films @target."},
			{name: "pace", value: seconds(director.DefaultPace).of(&d.Pace), doc: "The median time after which a shot is due for a cut."},
			{name: "shortest", value: seconds(director.DefaultShortest).of(&d.Shortest), doc: "The least time for which a shot stays on."},
			{name: "seed", value: seed.ofWhole(&d.Seed), doc: "Another number gives the shots other lengths."},
		},
		children: []child{repeated(&d.Candidates, Candidate{}, 1, director.MaxCandidates, candidateElement)},
	}
}

func candidateElement(c *Candidate) element {
	priority := quantity{valid: span{-1000, 1000}, usual: span{-2, 10}}
	margin := quantity{unit: "m", valid: span{0, farthest}, usual: span{0, 20}, fine: true, quiet: true}
	least := quantity{unit: "m/s", valid: span{0, farthest}, usual: span{0, 10}, fine: true, quiet: true}
	most := quantity{unit: "m/s", valid: span{0.001, farthest}, usual: span{0.1, 10}, fine: true}
	widest := quantity{unit: "°", valid: span{lensrange.MinFOV, lensrange.MaxFOV}, usual: span{30, 100}}
	when := &c.When
	return element{
		tag: "candidate", doc: "A shot that a director may choose, while all its conditions hold.",
		attributes: []attribute{
			{name: "profile", value: name{field: &c.Entry}, required: true,
				doc: "The name of a profile or a rig; or of another director, to include all its candidates."},
			{name: "hero", value: name{field: &c.Hero}, doc: "Whom @hero means in this shot: a node, @target or @focus."},
			{name: "target", value: name{field: &c.Target}, doc: "Likewise for @target."},
			{name: "priority", value: priority.of(&c.Priority), doc: "1 outweighs an error of a radian in angle. At 10 the shot yields only when it cannot see."},
			{name: "cue", value: name{field: &when.Cue}, doc: "Who must be speaking. While nobody is, the shot is a last resort."},
			{name: "covers", value: oneOf(&c.Covers, "", "talk", "reaction", "group", "action"),
				doc: "Makes @hero and @target the last two to speak, or the two in action. A reaction is brief; a group has @other1 to @other6 too."},
			{name: "spare", value: toggle{&c.Spare}, doc: "Keeps the shot for when the others do clearly worse."},
			{name: "widest", value: widest.of(&c.Widest), doc: "A field of view that a profile may take where there is no room for its own."},
			{name: "zone", value: name{field: &when.Zone}, doc: "A node in whose box the hero's centre must be."},
			{name: "margin", value: margin.of(&when.Margin), needs: "zone", doc: "How far outside that box still counts."},
			{name: "minSpeed", value: least.of(&when.MinSpeed), doc: "The hero's least horizontal speed."},
			{name: "maxSpeed", value: most.of(&when.MaxSpeed), doc: "His greatest; no bound if left out."},
			{name: "shape", value: oneOf(&when.Shape, "", "wide", "tall"), doc: "The shape that the frame must have: square or wider, or upright."},
		},
		check: func() error {
			if when.MaxSpeed == 0 {
				return nil
			}
			return inOrder("minSpeed", when.MinSpeed, "maxSpeed", when.MaxSpeed)
		},
	}
}

// CandidateMention returns what an attribute of one of a director's candidates names.
func (e *Entry) CandidateMention(index int, attribute string) Mention {
	source := e.source.Children[index]
	written, _ := source.Attribute(attribute)
	return Mention{written.Value, placeOf(source, attribute)}
}
