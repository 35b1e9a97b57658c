// Package director chooses among shots as a scene plays, and cuts between them
// by the rules of continuity.
//
// Each [Candidate] is a profile or a rig with its own cast. None is placed by
// hand: while another is shown, each looks for its own viewpoint, on the film's side
// of the 180° line. A [Director] is a [camera.Rig], so a game updates it as any
// other, and tells it who is speaking with [Director.Focus], and who fights with
// [Director.Act]. A candidate's [Coverage] lets one shot serve any number of people.
//
// A shot's cost is how badly it meets its profile, as the mean of now and of the worst
// within the next second, less its priority. The last second counts too, so that a gap
// between two pillars is not taken for a view. A cut needs a [Reason]. It is never made
// if it would cross the 180° line, reverse the hero's direction on screen, or be a jump
// cut: one that turns the view by under 30° while an actor's size changes by less than
// a factor of 1.4.
//
// Where the future is known, [Edit] chooses all the cuts together, and [Director.Follow] keeps to them.
//
// [camera.Director] is another thing: it makes the transitions that a game asks for.
package director
