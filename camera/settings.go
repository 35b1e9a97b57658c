package camera

import "camon/geom"

// DefaultOcclusionThreshold is the share of a subject that may be hidden
// before the camera moves to see it.
const DefaultOcclusionThreshold = 0.5

// ChaseSettings describe a [Chase] camera. Start from [DefaultChase].
type ChaseSettings struct {
	Target string // the subject's name
	Lens   Lens

	Distance float64 // metres behind the target
	Height   float64 // metres above its feet
	Sight    float64 // metres ahead of the target, where the camera looks

	// Tightness is the share of the way to its place that the eye covers in
	// 1/60 s, at any frame rate: 0 stays behind, 1 is as rigid as can be
	// without a jolt. AimTightness is the same for the view.
	Tightness, AimTightness float64

	// OcclusionThreshold is the share of the target that may be hidden, from
	// 0, which dodges every post, to 1, which dodges nothing.
	OcclusionThreshold float64

	Limits Limits
}

// DefaultChase returns settings that suit a person.
func DefaultChase(target string) ChaseSettings {
	return ChaseSettings{
		Target: target, Distance: 4, Height: 2.2, Sight: 2,
		Tightness: 0.06, AimTightness: 0.15, OcclusionThreshold: DefaultOcclusionThreshold,
	}
}

// FixedSettings describe a [Fixed] camera. Start from [DefaultFixed].
type FixedSettings struct {
	Target string // the subject's name
	Lens   Lens

	// Anchor names a subject that marks where the camera stands. If it is
	// empty or not in the world, the camera stands at Position.
	Anchor   string
	Position geom.Vec

	Sight        float64 // metres ahead of the target, where the camera looks
	AimTightness float64 // as in [ChaseSettings]

	Limits Limits
}

// DefaultFixed returns settings for a camera that stands at a position.
func DefaultFixed(target string, position geom.Vec) FixedSettings {
	return FixedSettings{Target: target, Position: position, Sight: 2, AimTightness: 0.15}
}

// FirstPersonSettings describe a [FirstPerson] camera. Start from [DefaultFirstPerson].
type FirstPersonSettings struct {
	Target string // the subject's name
	Lens   Lens

	EyeLevel     float64 // as a share of the target's height
	AimTightness float64 // as in [ChaseSettings]

	Limits Limits
}

// DefaultFirstPerson returns settings that suit a person.
func DefaultFirstPerson(target string) FirstPersonSettings {
	return FirstPersonSettings{Target: target, EyeLevel: 0.92, AimTightness: 1}
}

// PursuitSettings describe a [Pursuit] camera. Start from [DefaultPursuit].
type PursuitSettings struct {
	Target string // the subject's name; it need not be in the world yet
	Lens   Lens

	MinDistance, MaxDistance float64 // metres from the target
	Altitude                 float64 // metres above its feet
	OcclusionThreshold       float64 // as in [ChaseSettings]

	Limits Limits
}

// DefaultPursuit returns settings for 4 to 6 m away and 2 m up.
func DefaultPursuit(target string) PursuitSettings {
	return PursuitSettings{
		Target: target, MinDistance: 4, MaxDistance: 6, Altitude: 2,
		OcclusionThreshold: DefaultOcclusionThreshold,
	}
}

// FollowSettings describe a [Follow] camera. Start from [DefaultFollow].
type FollowSettings struct {
	Target string // the subject's name
	Lens   Lens

	AimTightness float64 // as in [ChaseSettings]

	Limits Limits
}

// DefaultFollow returns settings that keep the target centred.
func DefaultFollow(target string) FollowSettings {
	return FollowSettings{Target: target, AimTightness: 0.15}
}

// Form says what a [Free] camera holds on to while it moves.
type Form int

const (
	// FreeForm keeps its direction.
	FreeForm Form = iota
	// TargetForm keeps looking at the same point.
	TargetForm
)

// FreeSettings describe a [Free] camera. The zero value works.
type FreeSettings struct {
	Target string // a subject to start behind, when there is no pose to take over
	Lens   Lens   // before the user zooms
	Form   Form
}

// DefaultFree returns settings for a camera in the free form.
func DefaultFree(target string) FreeSettings { return FreeSettings{Target: target} }

// Transition says how the camera gets from one driver to the next.
type Transition int

const (
	// Move travels round obstacles with no break in velocity, and cuts only
	// if there is no way.
	Move Transition = iota
	// Cut jumps to the new driver's best shot, and flags the pose.
	Cut
)
