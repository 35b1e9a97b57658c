package cuesheet_test

import (
	"strings"
	"testing"

	"camon/internal/cuesheet"
)

func readSubtitles(text string) (cuesheet.Sheet, error) {
	return cuesheet.ReadSubtitles("talk.srt", strings.NewReader(text), []string{"Robot", "Zoë"})
}

var subtitled = map[string]string{
	"SubRip":       "\uFEFF1\r\n00:00:01,000 --> 00:00:03,000\r\nROBOT: Halt.\r\n\r\n2\r\n00:00:03,000 --> 00:00:05,000\r\n<i>ZOË (softly):</i> No.\r\n",
	"WebVTT":       "WEBVTT\n\nNOTE Zoë: not yet\n\nfirst\n00:01.000 --> 00:03.000 align:start\n<v.loud robot>Halt.</v>\n\n00:03.000 --> 00:05.000\n<v Zo&euml;>No.",
	"a long line":  "00:01.000 --> 00:02.000\n[Robot] Halt,\n\n00:02.080 --> 00:02.900\nI say.\n\n00:03.000 --> 00:05.000\n[Zoë]\nNo.\n\n00:07.000 --> 00:08.000\n[door slams]",
	"two in one":   "00:01.000 --> 00:05.000\n- Robot: Halt.\n- Zoë: No.",
	"a narrator":   "00:03.000 --> 00:05.000\nZoë: No.\n\n00:01.000 --> 00:03.000\nRobot: Halt.\n\n00:05.000 --> 00:09.000\nNARRATOR: She ran.",
	"an interrupt": "00:01.000 --> 00:04.000\nRobot: Halt.\n\n00:03.000 --> 00:05.000\nZoë: No.",
}

func TestSubtitlesGiveTheFloor(t *testing.T) {
	want := []cuesheet.Cue{{Time: 1, Focus: "Robot"}, {Time: 3, Focus: "Zoë"}, {Time: 5}}
	for name, text := range subtitled {
		if sheet, err := readSubtitles(text); err != nil || !same(sheet.Cues, want) || (name == "a narrator") != (len(sheet.Warnings) == 1) {
			t.Errorf("%s: %+v, %v", name, sheet, err)
		}
	}
}

func TestAMisspeltSpeakerGetsTheNearestName(t *testing.T) {
	const hint = `; the nearest name is "Robot"`
	for line, near := range map[string]bool{"<v Robto>Halt.": true, "ROBT: Halt.": true, "Robbot: Halt.": true, "[Robo] Halt.": true, "CAPTAIN: Halt.": false} {
		sheet, err := readSubtitles("00:01.000 --> 00:02.000\nZoë: No.\n\n00:03.000 --> 00:04.000\n" + line)
		if err != nil || len(sheet.Warnings) != 1 || strings.HasSuffix(sheet.Warnings[0], hint) != near {
			t.Errorf("%s: %q, %v", line, sheet.Warnings, err)
		}
	}
}

func TestBadSubtitlesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"1\n00:00:01,000 -> 00:00:03,000\nRobot: Halt.": "talk.srt:2: the timings",
		"00:05.000 --> 00:03.000\nRobot: Halt.":         "talk.srt:1: the subtitle ends at 3 s",
		"00:01.000 --> 00:03.000\nHalt.":                "talk.srt: no subtitle names a speaker",
	} {
		if _, err := readSubtitles(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

// FuzzReadSubtitles checks that the floor changes hands in order, and ends as nobody's.
func FuzzReadSubtitles(f *testing.F) {
	for _, text := range subtitled {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		sheet, err := readSubtitles(text)
		if err != nil {
			return
		}
		last := cuesheet.Cue{Time: -1}
		for _, cue := range sheet.Cues {
			if cue.Time <= last.Time || cue.Focus == last.Focus {
				t.Fatalf("%+v comes after %+v", cue, last)
			}
			last = cue
		}
		if last.Focus != "" {
			t.Fatalf("%+v never ends", last)
		}
	})
}
