package shot

import "camon/geom"

// Goal is where the eye is to go in one tick. It is all that the later stages know of a hold.
type Goal struct {
	Mount
	Place geom.Vec
	Root  geom.Vec   // what it circles: the pivot, or a shoulder
	Orbit geom.Orbit // the place round that, before walls have shortened a boom
	Carry geom.Vec   // fed forward to the eye's velocity, so that it does not trail

	Spin, Nod float64 // how fast the orbit's yaw and pitch turn, in radians a second
	Range     float64 // m from which the lead is framed; a far camera need not rise with a jump
	Pull      float64 // the share of the field's pull that the user leaves it, from 0 to 1

	Blind   bool // it has no clear view of the lead, or no room
	Steered bool // the user has put the eye where it is, so it needs no route
}

// Mount is what a hold asks of the other stages. Under the zero value the eye
// goes round its subjects and keeps them in sight, and the aim composes the picture.
type Mount struct {
	// Anchored goes straight to a place in the world, whatever it sees from there, and does not follow a teleport.
	Anchored bool

	// Exact, with Anchored, stays on that place to the millimetre, and heeds no input.
	Exact bool

	// Boom takes its bearing from the user's hand. The eye hurries to its end, and the view looks along it.
	Boom bool

	// Rigid, with Boom, never gives that bearing up: not to keep sight, nor to compose.
	Rigid bool

	// Enters lets the eye into the lead.
	Enters bool

	// Embodied sees as the lead does: the user's orbit looks round, and he need not be in frame.
	Embodied bool
}
