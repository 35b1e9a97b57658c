package game

// Mode is what drives the camera. Its text is the mode column of a track.
type Mode string

// The six rigs, and the other drivers.
const (
	ModeChase       Mode = "chase"
	ModeFixed       Mode = "fixed"
	ModeFirstPerson Mode = "first-person"
	ModePursuit     Mode = "pursuit"
	ModeFollow      Mode = "follow"
	ModeFree        Mode = "free"
	ModeViewer      Mode = "viewer"
	ModeStrategy    Mode = "strategy"
	ModeAPF         Mode = "apf"
	ModeSequence    Mode = "sequence"
	ModeDirector    Mode = "director"
	ModeRerun       Mode = "film" // only in the status of a [Rerun]
	ModeIntro       Mode = "intro"
	ModeTour        Mode = "tour"
)

// Rigs returns the classic cameras in the order of their keys, F1 to F6.
func Rigs() []Mode {
	return []Mode{ModeChase, ModeFixed, ModeFirstPerson, ModePursuit, ModeFollow, ModeFree}
}
