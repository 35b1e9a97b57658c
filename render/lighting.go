package render

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"

	"camon/geom"
	"camon/internal/graphics"
)

// mostLamps is how many of a scene's lights shine in one view, beside its sun.
func mostLamps(quality Quality) int {
	if quality == Low {
		return 8
	}
	return 24
}

// lighting is a scene's own lights, ready for shaders/lamps.glsl.
type lighting struct {
	sun   sun
	lamps []graphics.Light // all but the sun
	own   bool             // the scene has lights

	generation int     // of the stage, when it was metered
	white      float64 // the lux at which a white surface is drawn white
	skyShare   float64 // of the sky's usual light, which makes way for lamps

	ranked []rankedLamp // scratch
	rows   [][4]float32 // three for each lamp in view
}

type rankedLamp struct {
	*graphics.Light
	lux float64
}

// follow takes the lights from a stage. A level's brightest directional light
// takes the place of the usual sun.
func (l *lighting) follow(st *stage) {
	l.lamps, l.sun = l.lamps[:0], usualSun()
	brightest := -1
	for _, in := range st.instances {
		first := len(l.lamps)
		l.lamps = in.AppendLights(l.lamps)
		for i := first; i < len(l.lamps) && in.Name() == ""; i++ {
			if l.lamps[i].Kind == graphics.DirectionalLight && (brightest < 0 || l.lamps[i].Intensity > l.lamps[brightest].Intensity) {
				brightest = i
			}
		}
	}
	if l.own = len(l.lamps) > 0; !l.own {
		return
	}
	if l.generation != st.generation {
		l.generation = st.generation
		l.meter(st.bounds)
	}
	if brightest >= 0 {
		l.sun = sun{l.lamps[brightest].Direction.Mul(-1), l.colorOf(&l.lamps[brightest])}
		l.lamps = slices.Delete(l.lamps, brightest, brightest+1)
	}
}

// meter sets the exposure, once for a scene. Files give the same look in units
// a thousand times apart, so lights are scaled down together until the sun, or
// the median lamp across a room, draws white as white. Dim ones stay as they are.
func (l *lighting) meter(bounds geom.Bounds) {
	const acrossRoom, shareOfScene, dimmestSky = 2.5, 0.25, 0.45 // metres; of its diagonal; of the usual
	daylight, lamplight := 0.0, []float64{}
	for _, light := range l.lamps {
		if light.Kind == graphics.DirectionalLight {
			daylight = max(daylight, light.Intensity)
		} else if !bounds.Empty() {
			distance := max(distanceTo(bounds, light.Position), min(acrossRoom, shareOfScene*bounds.Size().Len(), light.Range/2), nearestLamp)
			lamplight = append(lamplight, light.Intensity/(distance*distance))
		}
	}
	median := 0.0
	if slices.Sort(lamplight); len(lamplight) > 0 {
		median = lamplight[len(lamplight)/2]
	}
	l.white = max(math.Pi, daylight, median)
	l.skyShare = 1 - (1-dimmestSky)*median/l.white
}

// nearestLamp is the distance in metres within which a lamp gets no brighter.
const nearestLamp = 0.01

func (l *lighting) colorOf(light *graphics.Light) geom.Vec {
	return vectorAt(light.Color[:], 0).Mul(light.Intensity / l.white)
}

// choose keeps the lamps that matter most to a view. The last of them fade as
// the next one gains on them, so that none switches on or off.
func (l *lighting) choose(eye *viewpoint, most int) {
	const ahead, fadeRatio = 4, 1.5 // metres at most; of the light of the first that is left out
	middle := eye.alongMiddle(min(ahead, eye.focus))
	if eye.parallel {
		middle = eye.alongMiddle(eye.focus) // nothing is larger for being near the eye
	}
	l.ranked, l.rows = l.ranked[:0], l.rows[:0]
	for i := range l.lamps {
		light, spread := &l.lamps[i], 1.0
		if light.Kind != graphics.DirectionalLight {
			distance := light.Position.Dist(middle)
			spread += distance * distance
		}
		l.ranked = append(l.ranked, rankedLamp{light, light.Intensity / spread})
	}
	slices.SortStableFunc(l.ranked, func(a, b rankedLamp) int { return cmp.Compare(b.lux, a.lux) })
	for _, lamp := range l.ranked[:min(most, len(l.ranked))] {
		share := 1.0
		if len(l.ranked) > most && l.ranked[most].lux > 0 {
			share = min(1, (lamp.lux/l.ranked[most].lux-1)/(fadeRatio-1))
		}
		l.appendRows(lamp.Light, l.colorOf(lamp.Light).Mul(share), eye.position)
	}
}

func (l *lighting) appendRows(light *graphics.Light, color, origin geom.Vec) {
	const sharpest, remote = 0.001, 1e6 // the least difference of a spot's cosines; metres
	place, cone, coneOffset := light.Position.Sub(origin), geom.Vec{}, 1.0
	switch light.Kind {
	case graphics.DirectionalLight:
		place, color = light.Direction.Mul(-remote), color.Mul(remote*remote)
	case graphics.SpotLight:
		outer := math.Cos(light.OuterAngle * geom.Degree)
		scale := 1 / max(sharpest, math.Cos(light.InnerAngle*geom.Degree)-outer)
		cone, coneOffset = light.Direction.Mul(-scale), -outer*scale
	case graphics.PointLight:
	}
	l.rows = append(l.rows, rowOf(place, 1/math.Pow(max(light.Range, nearestLamp), 2)), rowOf(cone, coneOffset), rowOf(color, nearestLamp*nearestLamp))
}

func rowOf(v geom.Vec, w float64) [4]float32 {
	return [4]float32{float32(v.X), float32(v.Y), float32(v.Z), float32(w)}
}

// setUniforms prepares shaders/daylight.glsl and shaders/lamps.glsl.
func (l *lighting) setUniforms(p *program) {
	const rowsToALamp = 3
	right, up, forward := l.sun.axes()
	axes := appendVector(appendVector(appendVector(make([]float32, 0, 9), right), up), forward)
	gl.UniformMatrix3fv(p.location("toSunSpace"), 1, false, &axes[0])
	p.setVec4("sunAndSky", l.sun.color, l.skyShare)
	p.setInt("lampCount", len(l.rows)/rowsToALamp)
	if len(l.rows) > 0 {
		gl.Uniform4fv(p.location("lamps"), int32(len(l.rows)), &l.rows[0][0])
	}
}
