package anatomy

import (
	"slices"

	"camon/geom"
)

// twins are the joints of one name on a body's two sides. Numbers are no part
// of a name, so a row of legs or of wheels is one pair, from middle to middle.
type twins struct {
	leftward geom.Vec // m, in the world at rest
	planted  bool     // they start limbs at the trunk, and so stay in place in a stride
}

// twins returns the pairs that are far enough apart to tell a direction.
func (s *skeleton) twins() (pairs []twins) {
	type row struct {
		leftward        geom.Vec
		joints, surplus float64 // on both sides; on the left
		planted         bool
	}
	var rows []*row
	named, limbEnd := map[string]*row{}, 0
	for node := s.First; node < s.End; node++ {
		sign, name := s.name(node).side()
		if sign == 0 || s.name(node).has(helperWords...) {
			continue
		}
		if named[name] == nil {
			named[name] = &row{planted: node >= limbEnd && !s.name(node).has(footWords...) && !s.name(node).has(swingingWords...)}
			rows = append(rows, named[name])
		}
		r := named[name]
		r.leftward, r.joints, r.surplus = r.leftward.AddScaled(s.at(node), sign), r.joints+1, r.surplus+sign
		limbEnd = max(limbEnd, s.anatomy.Nodes[node].End)
	}
	for _, r := range rows {
		if leftward := r.leftward.Mul(2 / r.joints); r.surplus == 0 && leftward.Len() > slight*s.size {
			pairs = append(pairs, twins{leftward, r.planted})
		}
	}
	return pairs
}

// steadiest returns the planted pairs, or all if there are none.
func steadiest(pairs []twins) []twins {
	if planted := slices.DeleteFunc(slices.Clone(pairs), func(t twins) bool { return !t.planted }); len(planted) > 0 {
		return planted
	}
	return pairs
}

func leftwardOf(pairs []twins) (sum geom.Vec) {
	for _, t := range pairs {
		sum = sum.Add(t.leftward.Unit())
	}
	return sum.Unit()
}

// allAlong reports whether there are pairs, and each lies within an angle of a line.
func allAlong(pairs []twins, line geom.Vec, radians float64) bool {
	return len(pairs) > 0 && line != (geom.Vec{}) && !slices.ContainsFunc(pairs, func(t twins) bool {
		return min(t.leftward.Angle(line), t.leftward.Angle(line.Mul(-1))) > radians
	})
}

// footprint returns the area of the rectangle round the trunk, with a side along
// a direction. It is least when that is the trunk's own front or side.
func (s *skeleton) footprint(along, up geom.Vec) float64 {
	bounds, across := geom.EmptyBounds(), along.Cross(up)
	for _, v := range s.flesh {
		if joint := s.joint(v); joint == s.hips.node || s.head.node != none && s.anatomy.Holds(joint, s.head.node) {
			p := s.anatomy.Rest.Position(v)
			bounds = bounds.With(geom.V(p.Dot(along), 0, p.Dot(across)))
		}
	}
	if bounds.Empty() {
		return 0
	}
	return bounds.Size().X * bounds.Size().Z
}
