package cast

import (
	"camon/assets/internal/model"
	"camon/geom"
)

var (
	enamel     = model.Hex(0x3f7fc4)
	enamelPale = model.Hex(0xeeeae0)
	robotTrim  = model.Hex(0xf08a2c)
	iron       = model.Hex(0x3b4150)
	lamp       = model.Hex(0x1c3038)

	// eyes is what a game recolours when a robot sees someone.
	eyes = model.Material{Name: "Eyes", Glow: model.Hex(0x6ff2ff)}
)

// windingKey is the robot's own joint.
const windingKey = extra

// Robot returns a clockwork temple guard.
func Robot() model.Character {
	joints := humanoid(model.Joint{Name: "Key", Parent: chest, At: geom.V(0, 1.22, -0.2)})
	body := model.Join(robotHead(), robotTrunk(), robotKey(joints[windingKey].At), bothSides(robotArm()), bothSides(robotLeg()))
	return model.Character{Joints: joints, Body: body, Clips: []model.Clip{robotIdle(joints), robotWalk(joints)}}
}

// RobotIn returns a robot whose enamel is of another colour.
func RobotIn(color model.Color) model.Character {
	robot := Robot()
	robot.Body = robot.Body.EachVertex(func(v *model.Vertex) {
		if v.Color == enamel {
			v.Color = color
		}
	})
	return robot
}

func robotHead() model.Mesh {
	box := model.Chamfered(0.35)
	skull := model.Loft(box,
		model.Cut(1.44, 0.14, 0.12, enamelPale),
		model.Cut(1.48, 0.19, 0.16, enamelPale),
		model.Cut(1.68, 0.19, 0.16, enamelPale),
	)
	helmet := model.Loft(box,
		model.Cut(1.645, 0.228, 0.2, robotTrim).Sloped(0.14),
		model.Cut(1.668, 0.216, 0.189, enamel).Sloped(0.11),
		model.Cut(1.735, 0.175, 0.15, enamel),
		model.Cut(1.775, 0.09, 0.08, enamel),
	)
	beacon := model.Loft(model.Round(6), model.Disc(1.77, 0.05, lamp), model.Disc(1.815, 0.032, lamp)).MadeOf(eyes)
	visor := model.Chamfered(0.3).Sheet(ink).Scaled(0.122, 0.066, 1).Moved(0, 1.585, 0.163)
	eye := model.Oval(8, 0.058, 1.586, 0.031, 0.042, lamp).Moved(0, 0, 0.166).MadeOf(eyes)
	grille := model.Panel(-0.043, 1.486, -0.029, 1.508, iron).Repeated(4, geom.Vec{X: 0.024}).Moved(0, 0, 0.163)
	ear := model.Loft(model.Round(6), model.Disc(0.18, 0.062, robotTrim), model.Disc(0.222, 0.045, lamp)).
		Lit(lamp, eyes).Rotated(0, 0, -90).Moved(0, 1.565, 0)
	horn := model.Tube(model.Round(4),
		model.Cut(1.705, 0.012, 0.026, brass).At(0, 0.19),
		model.Cut(1.735, 0.012, 0.026, brass).At(0.08, 0.185),
		model.Cut(1.83, 0, 0, brass).At(0.135, 0.18),
	)
	return rigid(head, skull.Smoothed(), helmet.Smoothed(), beacon, visor, grille, model.Join(eye, ear, horn).Paired())
}

func robotTrunk() model.Mesh {
	barrel := model.Loft(model.Round(10),
		model.Cut(1.03, 0.13, 0.115, robotTrim),
		model.Cut(1.085, 0.175, 0.155, enamel),
		model.Cut(1.2, 0.21, 0.19, enamel),
		model.Cut(1.33, 0.205, 0.18, enamelPale),
		model.Cut(1.405, 0.12, 0.11, iron),
	).Smoothed()
	dial := model.Loft(model.Round(8), model.Disc(0.16, 0.085, brass), model.Disc(0.198, 0.072, brass), model.Disc(0.2, 0.048, lamp)).
		Lit(lamp, eyes).Rotated(90, 0, 0).Moved(0, 1.235, 0)
	backbone := model.Loft(model.Round(6), model.Disc(0.95, 0.1, iron), model.Disc(1.47, 0.06, iron)).Smoothed()
	skirt := model.Loft(model.Chamfered(0.5),
		model.Cut(0.8, 0.2, 0.16, robotTrim),
		model.Cut(0.835, 0.194, 0.155, enamel),
		model.Cut(0.93, 0.165, 0.132, enamel),
		model.Cut(0.985, 0.115, 0.1, enamel),
	).Smoothed()
	return model.Join(rigid(chest, barrel, dial), supple(backbone, chest, seam{hips, 1.4, 1}), rigid(hips, skirt))
}

func robotKey(at geom.Vec) model.Mesh {
	shaft := model.Beam(geom.Vec{Z: 0.03}, geom.Vec{Z: -0.13}, 0.03, 0.03, brass)
	wing := model.Loft(model.Round(6), model.Disc(-0.011, 0.062, brass), model.Disc(0.011, 0.062, brass)).Moved(0.062, 0, -0.11)
	return rigid(windingKey, shaft, wing.Paired()).Moved(at.X, at.Y, at.Z)
}

func robotArm() model.Mesh {
	shoulder := model.Loft(model.Round(8),
		model.Cut(1.27, 0.085, 0.1, robotTrim).At(0.255, 0),
		model.Cut(1.36, 0.078, 0.09, robotTrim).At(0.245, 0),
		model.Cut(1.405, 0.035, 0.045, robotTrim).At(0.225, 0),
	).Smoothed()
	rod := model.Loft(model.Round(6), model.Disc(1.29, 0.034, iron).At(0.25, 0), model.Disc(1.07, 0.034, iron).At(0.262, 0)).Smoothed()
	cuff := model.Loft(model.Round(8),
		model.Disc(1.115, 0.04, enamelPale).At(0.262, 0),
		model.Disc(1.06, 0.06, enamelPale).At(0.266, 0),
		model.Disc(0.89, 0.072, iron).At(0.275, 0),
	).Smoothed()
	claw := model.Tube(model.Square(),
		model.Cut(0.9, 0.03, 0.014, iron).At(0.275, 0.02),
		model.Cut(0.82, 0.03, 0.016, iron).At(0.275, 0.058),
		model.Cut(0.755, 0.022, 0.008, iron).At(0.275, 0.022),
	)
	return model.Join(rigid(upperArm, shoulder, rod), rigid(forearm, cuff), rigid(hand, claw, claw.Scaled(1, 1, -1)))
}

func robotLeg() model.Mesh {
	const middle, half = (toeReach - heelReach) / 2, (toeReach + heelReach) / 2
	rod := model.Loft(model.Round(6), model.Disc(0.88, 0.052, iron), model.Disc(0.47, 0.042, iron)).Smoothed()
	greave := model.Loft(model.Round(8),
		model.Disc(0.55, 0.035, robotTrim).At(0, 0.012),
		model.Disc(0.5, 0.066, robotTrim).At(0, 0.008),
		model.Disc(0.44, 0.064, enamelPale),
		model.Cut(0.13, 0.088, 0.094, iron),
	).Smoothed()
	boot := model.Loft(model.Chamfered(0.4),
		model.Cut(0, 0.085, half, iron).At(0, middle),
		model.Cut(0.03, 0.088, half+0.006, enamel).At(0, middle),
		model.Cut(0.09, 0.078, half-0.012, enamel).At(0, middle-0.004),
		model.Cut(0.16, 0.045, 0.05, enamel),
	).Smoothed()
	return model.Join(rigid(thigh, rod), rigid(shin, greave), rigid(foot, boot)).Moved(legSpread, 0, 0)
}

// robotIdle keeps watch with snaps of the head, while the key runs down.
func robotIdle(joints []model.Joint) model.Clip {
	const seconds, keys = 5, 80
	return animate("idle", joints, seconds, keys, func(p *pose, phase float64) {
		tick, look := model.Wave(4*phase), glance(phase, 0.05)
		p.Shift.Y = -0.012 + 0.004*tick
		p.turn(chest, 0, 4*look, 0)
		p.turn(head, 0, 22*look, -5*look)
		p.arm(left, -4, 2, 24+2*tick)
		p.arm(right, -4, 2, 24-2*tick)
		p.stand(0.27, 0, 8)
		p.turn(windingKey, 0, 0, 360*phase)
	})
}

// robotWalk is a flat-footed march that rocks from side to side.
func robotWalk(joints []model.Joint) model.Clip {
	return gait{
		speed: 1.2, seconds: 0.95, stance: 0.56, reach: 0.27, track: 0.23, lift: 0.09, strike: 12, push: 26,
		crouch: 0.034, bounce: 0.018, sway: 4, twist: 4, lean: 1,
		swing: 24, spread: 2, elbow: 28,
	}.clip("walk", joints, func(p *pose, phase float64) {
		p.turn(head, 0, 0, 3*model.Wave(phase-0.4))
		p.turn(windingKey, 0, 0, 360*phase)
	})
}
