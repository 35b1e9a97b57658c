// Package operator is the one mechanism behind every camera: it carries the eye
// and the aim, as two particles, to what a [Shot] asks for, and keeps them out
// of walls, in sight of the subjects and free of jolts.
//
// A tick, in order:
//
//  1. The tracks sample the subjects, and the shot turns them into a [Goal].
//  2. The user's hand, a better vantage and the room ahead amend that goal.
//  3. If the subject is lost, a search finds a route, which replaces the goal's pull.
//  4. Sight lines and nearby surfaces become barriers on the eye's velocity.
//  5. RK4 moves the eye through the field, within the barriers; a sweep guards the step.
//  6. The shot composes the frame from there, and RK4 turns the aim.
//
// Angles are in radians and lengths in metres, but for the types that mirror
// those of package camera.
package operator
