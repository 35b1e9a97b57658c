// Package plan finds the path of an eye through a shot whose future is known. It searches a lattice
// of views round the lead for the path of least cost, and then draws that taut within the room that
// the level leaves. It works in the carrier's space, and on its ticks.
package plan
