package level

import (
	"math"
	"regexp"
	"slices"

	"camon/assets/internal/model"
	"camon/geom"
	"camon/internal/calc"
)

// mazePlan has north at the top. The compound's wall closes the west and the south.
var mazePlan = []string{
	"+-+ +-+-+",
	"    |    ",
	"+ +-+ +-+",
	"  |     |",
	"+ +-+-+ +",
	"  |     |",
	"+ + +-+-+",
	"    |   |",
	"+ +-+ + +",
	"      | |",
	"+ + + + +",
}

const (
	mazeCell    = 3.0
	mazeDepth   = 5 * mazeCell
	hedgeHeight = 2.4
	hedgeHalf   = 0.3 // which leaves corridors 2.4 m wide
)

// hedges has its origin at the plan's top left corner.
func hedges() *model.Prop {
	var all model.Mesh
	for row := 0; row < len(mazePlan); row += 2 {
		all = append(all, hedgeRow(mazePlan[row], hedgeHeight).Turned(90).Moved(0, 0, float64(row)*mazeCell/2)...)
	}
	// Hedges that cross differ in height, so that their tops never lie in one plane.
	for column := 0; column < len(mazePlan[0]); column += 2 {
		var line []byte
		for _, row := range mazePlan {
			line = append(line, row[column])
		}
		all = append(all, hedgeRow(string(line), hedgeHeight-0.12).Moved(float64(column)*mazeCell/2, 0, 0)...)
	}
	dice := model.NewDice(6)
	all = all.Faceted().Speckled(dice, 0.24).Graded(2.4, -0.3, 0.62)
	// The facets of the tops and the ends are too narrow for a leaf.
	sides := slices.DeleteFunc(slices.Clone(all), func(f model.Face) bool {
		a, b, c := f.Corners[0].At.Flat(), f.Corners[1].At.Flat(), f.Corners[2].At.Flat()
		return f.Center().Y > hedgeHeight-0.4 || max(a.Dist(b), b.Dist(c)) < 3*hedgeHalf
	})
	return &model.Prop{Name: "Hedges", Solid: all, Trim: sprinkle(dice, sides, 0.85, model.Oval(4, 0, 0, 0.065, 0.14, hedge.Mix(meadow, 0.35)))}
}

var hedgeRun = regexp.MustCompile(`\+([-|]\+)+`)

// hedgeRow plants one line of the plan along +Z.
func hedgeRow(line string, height float64) model.Mesh {
	const overrun, piece = hedgeHalf - 0.03, 1.5
	var row model.Mesh
	for _, run := range hedgeRun.FindAllStringIndex(line, -1) {
		from, to := float64(run[0])*mazeCell/2-overrun, float64(run[1]-1)*mazeCell/2+overrun
		pieces := math.Round((to - from) / piece)
		var rings []model.Ring
		for i := range int(pieces) + 1 {
			rings = append(rings, hedgeSection(calc.Mix(from, to, float64(i)/pieces), height))
		}
		row = append(row, model.Skin(rings...)...)
	}
	return row
}

func hedgeSection(z, height float64) model.Ring {
	ring := model.Ring{Color: hedge}
	for _, p := range [][2]float64{{1, -0.1}, {1, 1.1}, {1, height - 0.2}, {0.5, height}, {-0.5, height}, {-1, height - 0.2}, {-1, 1.1}, {-1, -0.1}} {
		ring.Points = append(ring.Points, geom.V(p[0]*hedgeHalf, p[1], z))
	}
	return ring
}
