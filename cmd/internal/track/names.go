package track

import (
	"fmt"
	"regexp"
	"strings"
)

// filmName is that of the film's animation and of the camera of the whole take, and the start of the other cameras'.
const filmName = "CamOn"

// A shot's camera must have the same name in every program: three.js changes
// spaces and punctuation, and Blender keeps 63 bytes.
var notInNames = regexp.MustCompile(`[^A-Za-z0-9-]+`)

const longestSuffix = 40

// cameraOf returns the name of the node that films the stretch of some index.
func (e *export) cameraOf(index int, s Stretch) string {
	if !e.options.CameraPerShot {
		return filmName
	}
	return fmt.Sprintf("%s_%03d_%.*s", filmName, index+1, longestSuffix, notInNames.ReplaceAllString(s.Shot, "_"))
}

// ofAFilm matches every name that a new film can take.
var ofAFilm = regexp.MustCompile(`^` + filmName + `(_\d{3,}_.*)?$`)

// vacateNames gives a film that the scene already holds the first free number,
// as CamOn2 and CamOn2_001_wide, since programs find the new one by its name.
func (e *export) vacateNames() {
	taken := map[string]bool{}
	for _, name := range e.builder.Names() {
		film, _, _ := strings.Cut(*name, "_")
		taken[film] = true
	}
	older := filmName
	for n := 2; taken[older]; n++ {
		older = fmt.Sprint(filmName, n)
	}
	e.builder.Rename(func(name string) string {
		if ofAFilm.MatchString(name) {
			return older + strings.TrimPrefix(name, filmName)
		}
		return name
	})
}
