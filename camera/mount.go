package camera

import (
	"camon/geom"
	"camon/internal/operator"
)

// mount is what the classic rigs share: the operator that carries each of them.
type mount struct{ op operator.Operator }

// Place starts the camera at rest from a pose. If that is in a wall or in the
// subject, it starts from the nearest clear place that sees the subject.
func (m *mount) Place(pose Pose) { m.op.Place(pose.inward()) }

// Resume takes over a moving camera, with no break in its velocity.
func (m *mount) Resume(from Motion) {
	m.op.Resume(operator.Motion{Pose: from.Pose.inward(), Velocity: from.Velocity, TurnRight: from.TurnRight, TurnUp: from.TurnUp, Roll: from.Roll})
}

// Reset is the instant update: the next pose is the rig's own, with no easing.
func (m *mount) Reset() { m.op.Reset() }

// Shift tells the camera that its subject, or the whole world, has been moved
// by an offset. The picture stays as it was.
func (m *mount) Shift(offset geom.Vec) { m.op.Shift(offset) }

// Status explains the latest pose.
func (m *mount) Status() Status { return Status(m.op.Status()) }

// film updates a rig that has one target.
func (m *mount) film(target string, dt float64, in Input) Pose {
	m.op.SetRoles(operator.Role{Name: target, Weight: 1, Watched: true})
	return outward(m.op.Update(dt, operator.Input(in)))
}

func (p Pose) inward() operator.Pose {
	return operator.Pose{Eye: p.Eye, Look: p.Look, Up: p.Up, Lens: operator.Lens(p.Lens)}
}

func outward(p operator.Pose) Pose {
	return Pose{Eye: p.Eye, Look: p.Look, Up: p.Up, Lens: Lens(p.Lens), Cut: p.Cut}
}
