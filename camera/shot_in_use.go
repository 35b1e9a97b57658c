package camera

// ShotReporter is a driver that plays several shots, and can tell which is in
// use. Tracks, reports, exports and timelines all go by what it says.
type ShotReporter interface {
	// ShotInUse names the shot of the latest pose, and gives its age: the
	// seconds since it was due to open. An age that falls is a new shot, even
	// under the same name. It allocates nothing.
	ShotInUse() (name string, age float64)
}

// ShotInUse asks a driver that is a [ShotReporter]. For any other it returns no name.
func ShotInUse(driver Driver) (name string, age float64) {
	if reporter, ok := driver.(ShotReporter); ok {
		return reporter.ShotInUse()
	}
	return "", 0
}
