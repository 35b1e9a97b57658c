package cuesheet

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// breath is the longest gap between two subtitles that does not give the floor to nobody, in seconds.
// Subtitlers leave a few frames between the parts of one speech.
const breath = 0.5

const stamp = `(\d+(?::[0-5]\d){1,2}(?:[.,]\d+)?)`

var (
	timings   = regexp.MustCompile(`^` + stamp + `\s*-->\s*` + stamp + `(?:\s|$)`)
	timedLike = regexp.MustCompile(`-->|^\d+:\d\d\S*\s*\W+\s*\d+:\d\d:\d\d`)
)

// A subtitle is some lines of text, and the seconds between which they show.
type subtitle struct {
	start, end float64
	text       []string
	line       int // of its timings
}

// A speech is a subtitle, or one speaker's share of it.
type speech struct {
	Cue
	end float64
}

// AreSubtitles reports whether a file's name ends in .srt or .vtt.
func AreSubtitles(name string) bool {
	return slices.Contains([]string{".srt", ".vtt"}, strings.ToLower(filepath.Ext(name)))
}

// ReadSubtitles reads SubRip or WebVTT subtitles, which name some people as <v Name>, "NAME:" or [Name], in any case.
// One that names nobody goes on with the last speaker, and several speakers in one share its time evenly.
// Errors start with the file's name, and the line if there is one.
func ReadSubtitles(name string, file io.Reader, people []string) (Sheet, error) {
	text, err := readText(name, file)
	if err != nil {
		return Sheet{}, err
	}
	if !utf8.ValidString(text) || strings.Contains(text, "\x00") {
		return Sheet{}, fmt.Errorf("%s: the file is not UTF-8 text; save it as UTF-8", name)
	}
	subtitles, err := splitSubtitles(text)
	if err != nil {
		return Sheet{}, fmt.Errorf("%s:%w", name, err)
	}
	slices.SortStableFunc(subtitles, func(a, b subtitle) int { return cmp.Compare(a.start, b.start) })
	c := casting{file: name, people: people, strangers: map[string]bool{}}
	var speeches []speech
	for _, s := range subtitles {
		speakers := c.speakers(s)
		at := func(i int) float64 { return min(s.start+(s.end-s.start)*float64(i)/float64(len(speakers)), s.end) }
		for i, speaker := range speakers {
			if speaker != "" && at(i) < at(i+1) {
				speeches = append(speeches, speech{Cue{Time: at(i), Focus: speaker, Line: s.line}, at(i + 1)})
			}
		}
	}
	if len(speeches) == 0 {
		return Sheet{Warnings: c.warnings}, fmt.Errorf("%s: no subtitle names a speaker who is in the scene (%.200s); write <v Name>, NAME: or [Name] before a line", name, strings.Join(people, ", "))
	}
	return Sheet{Cues: floorOf(speeches), Warnings: c.warnings}, nil
}

// splitSubtitles passes over all that does not follow timings: numbers, the header, and notes, styles and regions, none of which may hold an arrow.
func splitSubtitles(text string) (subtitles []subtitle, err error) {
	open := false
	for i, line := range strings.Split(text, "\n") {
		switch line = strings.TrimSpace(line); {
		case timedLike.MatchString(line):
			s := subtitle{line: i + 1}
			if s.start, s.end, err = parseTimings(line); err != nil {
				return nil, fmt.Errorf("%d: %w", s.line, err)
			}
			subtitles, open = append(subtitles, s), true
		case open && line != "":
			last := &subtitles[len(subtitles)-1]
			last.text = append(last.text, line)
		case open:
			open = false
		}
	}
	return subtitles, nil
}

func parseTimings(line string) (start, end float64, err error) {
	stamps := timings.FindStringSubmatch(line)
	if stamps == nil {
		return 0, 0, fmt.Errorf("the timings are %.60q; they should read as 00:01:05.500 --> 00:01:08.000", line)
	}
	start, startErr := parseTime(stamps[1])
	end, endErr := parseTime(stamps[2])
	switch {
	case startErr != nil || endErr != nil:
		return 0, 0, fmt.Errorf("the subtitle is past the limit of %d s", latest)
	case end < start:
		return 0, 0, fmt.Errorf("the subtitle ends at %g s, before it starts at %g s", end, start)
	}
	return start, end, nil
}

// floorOf gives the floor to whoever began last, of those who are speaking.
func floorOf(speeches []speech) (cues []Cue) {
	slices.SortStableFunc(speeches, func(a, b speech) int { return cmp.Compare(a.Time, b.Time) })
	give := func(cue Cue) {
		if n := len(cues); n > 0 && (cues[n-1].Time == cue.Time || cues[n-1].Focus == "" && cue.Time-cues[n-1].Time <= breath) {
			cues = cues[:n-1]
		}
		if n := len(cues); n == 0 || cues[n-1].Focus != cue.Focus {
			cues = append(cues, cue)
		}
	}
	var speaking []speech
	finishBy := func(time float64) {
		for len(speaking) > 0 && speaking[len(speaking)-1].end <= time {
			ended := speaking[len(speaking)-1]
			for len(speaking) > 0 && speaking[len(speaking)-1].end <= ended.end {
				speaking = speaking[:len(speaking)-1]
			}
			next := Cue{Line: ended.Line}
			if len(speaking) > 0 {
				next = speaking[len(speaking)-1].Cue
			}
			next.Time = ended.end
			give(next)
		}
	}
	for _, s := range speeches {
		finishBy(s.Time)
		give(s.Cue)
		speaking = append(speaking, s)
	}
	finishBy(latest)
	return cues
}
