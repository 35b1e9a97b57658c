package cast

import (
	"camon/assets/internal/model"
	"camon/geom"
	"camon/internal/calc"
)

// Sparring returns a loop for any character: it throws two punches and a kick, and then takes them.
// An opponent about a metre away plays it half a loop later.
func Sparring(c model.Character) model.Clip {
	const seconds, keys = 4.5, 180
	return animate("sparring", c.Joints, seconds, keys, func(p *pose, phase float64) {
		// A blow lands at a phase, and is drawn back more slowly than it is thrown.
		blow := func(lands float64) float64 {
			return calc.Ramp(phase, lands-0.035, lands) - calc.Ramp(phase, lands+0.01, lands+0.08)
		}
		const answer = 0.52 // from a blow to the reeling from the opponent's
		jab, cross, kick := blow(0.1), blow(0.21), blow(0.37)
		reel := 0.6*blow(0.1+answer) + blow(0.21+answer) + 1.4*blow(0.37+answer)
		p.Shift = geom.V(0, -0.1+0.02*model.Wave(9*phase), 0.16*(jab+cross)+0.1*kick-0.14*reel)
		p.turn(hips, 6-22*kick-8*reel, -15-10*jab+30*cross, 0)
		p.turn(spine, 6+8*(jab+cross)-12*reel, 5-15*jab+15*cross, 0)
		p.turn(head, -6+14*kick-16*reel, 10+20*jab-35*cross, 0)
		p.arm(left, 40+60*jab-30*kick+20*reel, 8+25*reel, 105-100*jab)
		p.arm(right, 25+75*cross-50*kick+20*reel, 8+25*reel, 115-110*cross)
		p.stand(0.34, 0.4, 14)
		p.leg(right, footing{ankle: geom.V(-0.17, ankleHeight, -0.2).Lerp(geom.V(-0.08, 0.95, 0.85), kick), pitch: -40 * kick, splay: 14})
	})
}
