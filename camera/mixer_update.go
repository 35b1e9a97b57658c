package camera

import (
	"camon/camera/internal/cost"
	"camon/geom"
	"camon/internal/calc"
	"camon/internal/space"
)

// Update advances by dt seconds and returns the pose.
func (m *Mixer) Update(dt float64, in Input) Pose {
	pose, _ := m.Air(dt, in, Brief{})
	return pose
}

// Air is [Mixer.Update] with a brief for the driver on air.
func (m *Mixer) Air(dt float64, in Input, brief Brief) (Pose, Forecast) {
	mem, outer, driver := &m.mem, in.intercom, m.Driver()
	if m.world.Refresh() {
		m.Reset()
	}
	if driver == nil {
		return mem.Motion.Pose.out(m.world), Forecast{}
	}
	asked := mem.Next
	if asked.Brief, mem.Next = brief, (request{}); outer != nil {
		asked.relay(outer, &mem.Handover)
	}
	shown := m.call(driver, dt, in, asked)
	if carrier := m.line.answer.World; carrier != nil {
		m.adopt(carrier, asked.TakingOver || asked.Blending)
	}
	answer, pose, dt := &m.line.answer, shown.in(m.world), calc.Elapsed(dt)
	if mem.Within = answer.Within; answer.Declined || m.blend.dodged() {
		m.blend.start(mem.Motion, answer.Seconds, geom.TagRange{})
	}
	blended := m.blend.Stage != notBlending
	if blended {
		pose = m.blend.toward(pose, m.world.Obstacles(), answer.Within, dt, in.Aspect)
		shown, answer.Bounds, answer.Carrier = pose.out(m.world), geom.Box{}, nil
	}
	shown.Cut, shown.Steered = (pose.Cut || mem.Cut) && (!mem.Shown || !pose.shows(mem.Motion.Pose)), in.turns(dt)
	// The user's turn is no momentum of the camera's, for the next driver to take over.
	if shown.Steered {
		if dt = 0; answer.World != nil && !blended {
			mem.Motion = answer.Own
		}
	}
	mem.record(pose, dt, shown.Cut)
	if outer != nil {
		if outer.answer, outer.answer.Declined = *answer, false; outer.handover != nil {
			*outer.handover = mem.Handover
		}
	}
	return shown, answer.Forecast
}

// adopt goes over to a carrier's space. What is remembered turns with that, as the carrier does, unless it is of another camera.
func (m *Mixer) adopt(world *space.World, switched bool) {
	latest := m.mem.Motion.out(m.world)
	if m.world.Adopt(world) && switched {
		m.mem.Motion = latest.in(m.world)
		m.blend.From = m.mem.Motion
	}
}

// relay adds what an outer mixer has asked of this one.
func (r *request) relay(outer *intercom, learnt *handover) {
	if r.Standby, r.Foresight = outer.asked.Standby, max(r.Foresight, outer.asked.Foresight); r.Side == (geom.Vec{}) {
		r.Line, r.Side = outer.asked.Line, outer.asked.Side
	}
	if r.Blending = r.Blending || outer.asked.Blending; outer.asked.TakingOver || outer.asked.Blending {
		*learnt = *outer.handover
	}
}

// Preview brings a slot that is off air to where it would open, dt seconds after it was last updated.
// That costs a rig of this module one tick, however long dt is.
func (m *Mixer) Preview(index int, dt float64, in Input, brief Brief) (Pose, Forecast) {
	driver := m.use(index)
	if driver == nil {
		return Pose{}, Forecast{}
	}
	pose := m.call(driver, dt, Input{Aspect: in.Aspect, Up: in.Up}, request{Brief: brief, Standby: true})
	return pose, m.line.answer.Forecast
}

// call updates a driver over the intercom. One that does not answer is forecast by what its status says is hidden.
func (m *Mixer) call(driver Driver, dt float64, in Input, asked request) Pose {
	m.line, in.intercom = intercom{asked: asked, world: m.world, handover: &m.mem.Handover}, &m.line
	pose := driver.Update(dt, in)
	if m.line.asked = (request{}); asked.Foresight > 0 && m.line.answer.World == nil {
		var status Status
		if rig, ok := driver.(Rig); ok {
			status = rig.Status()
		}
		now := Potential{Hidden: cost.LeadWeight * calc.Clamp(status.Hidden, 0, 1)}
		m.line.answer.Forecast = Forecast{Filming: status.Missing == "", Now: now, Ahead: now}
	}
	return pose
}

// record keeps a pose and how fast it changes, for the next driver to take over.
func (m *mixing) record(pose Pose, dt float64, cut bool) {
	was := m.Motion.Pose
	switch moved := pose.Eye.Sub(was.Eye); {
	case !m.Shown || cut || dt > 0 && calc.Teleports(moved.AddScaled(m.Motion.Velocity, -dt).Len(), dt, 1):
		m.Motion = Motion{}
	case dt > 0:
		turn := wrapped(pose.angles().Sub(was.angles())).Mul(1 / geom.Degree / dt)
		m.Motion = Motion{Velocity: moved.Mul(1 / dt), TurnRight: -turn.X, TurnUp: turn.Y, Roll: turn.Z}
	}
	pose.Lens, pose.Cut, pose.Steered = pose.Lens.orDefault(), false, false
	m.Motion.Pose, m.Shown, m.Cut = pose, true, false
}
