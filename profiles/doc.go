// Package profiles reads and writes the XML in which designers describe shots:
// profiles for the potential field camera, settings for the classic rigs, moves in
// time, sequences, directors and stacks. It also has the profiles that come with CamOn.
//
//	library := profiles.Shipped()
//	warnings, err := library.Load("shots") // the game's own, which override those
//	…
//	cam, err := library.Driver("follow-behind", world)
//	…
//	pose := cam.Update(dt, input) // once a frame
//
// The shipped files call the player's character "@hero" and a chosen one
// "@target": the world's Subject method gives those names their meaning.
//
// The format is in docs/profiles.md, and camon.xsd describes it to editors.
package profiles
