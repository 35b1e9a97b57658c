package stage

import "camon/geom"

// rounded cuts a route's corners, by Chaikin's rule.
func rounded(route []geom.Vec) []geom.Vec {
	const rounds = 5
	for range rounds {
		cut := []geom.Vec{route[0]}
		for i := 1; i < len(route); i++ {
			cut = append(cut, route[i-1].Lerp(route[i], 0.25), route[i-1].Lerp(route[i], 0.75))
		}
		cut = append(cut, route[len(route)-1])
		route = cut
	}
	return route
}

// along returns the place some metres along a route, and the way there.
func along(route []geom.Vec, metres float64) (at, way geom.Vec) {
	for i := 1; i < len(route); i++ {
		if way = route[i].Sub(route[i-1]); metres < way.Len() {
			return route[i-1].AddScaled(way.Unit(), metres), way
		}
		metres -= way.Len()
	}
	return route[len(route)-1], way
}

func length(route []geom.Vec) (metres float64) {
	for i := 1; i < len(route); i++ {
		metres += route[i].Dist(route[i-1])
	}
	return metres
}
