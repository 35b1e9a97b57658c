package picture

import (
	"slices"
	"testing"

	"golang.org/x/image/font/basicfont"
)

func TestACaptionStaysUnderItsPicture(t *testing.T) {
	face := basicfont.Face7x13
	for text, want := range map[string][]string{
		"":                           nil,
		"Ann\nspeaks":                {"Ann speaks"},
		"Ann speaks to Bob":          {"Ann speaks", "to Bob"},
		"Ann answers Bob, and turns": {"Ann", "answers B…"},
		"Armature.001_Head":          {"Armature.0", "01_Head"},
	} {
		if got := wrap(face, text, 10*face.Advance, 2); !slices.Equal(got, want) {
			t.Errorf("%q is broken into %q, want %q", text, got, want)
		}
	}
}

func TestAClockCarriesIntoTheNextMinute(t *testing.T) {
	if got := clock(59.97); got != "1:00.0" {
		t.Errorf("59.97 s is %s", got)
	}
}

func TestANarrowCaptionKeepsWhomItsShotIsOf(t *testing.T) {
	pen, err := newCaptioner()
	if err != nil {
		t.Fatal(err)
	}
	shot := Shot{Name: "talk-close-up-tall:Barbarian", Reason: "cut, on a cue", End: 3}
	title, reason := pen.lines(leastWidth, 1, shot)
	if got := slices.Concat(title, reason); !slices.Equal(got, []string{"1 · 0:00.0–0:03.0", shot.Name, shot.Reason}) {
		t.Errorf("the caption is %q", got)
	}
}
