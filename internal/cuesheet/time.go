package cuesheet

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// latest is the last time that a cue may have, in seconds.
const latest = 24 * 60 * 60

var (
	seconds   = regexp.MustCompile(`^\+?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?$`)
	clock     = regexp.MustCompile(`^\d+(:[0-5]\d){1,2}([.,]\d+)?$`)
	thousands = regexp.MustCompile(`^[1-9]\d?,\d{3}$`)
)

// parseTime reads seconds, as 12.5 or 12,5, or a clock's 1:05.5 or 0:01:05.5.
func parseTime(text string) (time float64, err error) {
	plain := strings.Replace(text, ",", ".", 1)
	switch {
	case thousands.MatchString(text):
		return 0, fmt.Errorf("t is %q, which could be %s or %s; write one of those", text, plain, strings.Replace(text, ",", "", 1))
	case !seconds.MatchString(text) && !clock.MatchString(text):
		return 0, fmt.Errorf("t is %.40q; it must be seconds from the start, as 12.5, or minutes and seconds, as 1:05", text)
	}
	for part := range strings.SplitSeq(plain, ":") {
		number, _ := strconv.ParseFloat(part, 64) // infinite, if it is too large
		time = 60*time + number
	}
	if time > latest {
		return 0, fmt.Errorf("t is %.40q, past the limit of %d s; it must be seconds, not milliseconds or frames", text, latest)
	}
	return time, nil
}
