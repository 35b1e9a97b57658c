// Package replay saves play, and plays it again exactly.
//
// A recording is JSON, one value to a line. The first says what the file is,
// how many steps it holds and how the game started: the level and the hero by
// path and SHA-256, and the whole text of the profiles. Each later line is an
// input and the number of steps for which it lasts:
//
//	{"format":"camon-recording","version":2,"stepsPerSecond":60,"steps":90,"setup":{…}}
//	{"steps":1,"input":{"commands":[{"do":"key","number":4}]}}
//	{"steps":89,"input":{"walk":1},"check":{"hero":{…},"eye":{…}}}
//
// A check is where things were after the line's last step. Play is exact on the
// release and the kind of processor that recorded it; elsewhere the checks tell
// the viewer if it drifts. Paths are relative to the recording.
//
// Version 1 has fewer names, and reads as any other. Moves are kept in the world's
// frame, so the hero takes the same path whichever camera watches.
package replay

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"camon/cmd/camon-demo/internal/game"
	"camon/geom"
)

const (
	formatName    = "camon-recording"
	formatVersion = 2
)

// The limits of a recording, past which it is refused.
const (
	MaxSteps     = 4 * 60 * 60 * game.Rate // four hours
	MaxBytes     = 256 << 20
	MaxLineBytes = 8 << 20 // a line can hold all the profile files
	MaxCommands  = 256     // in one step
)

var errNotRecording = errors.New("not a CamOn recording")

type recording struct {
	header
	runs []run
}

type header struct {
	Format  string     `json:"format"`
	Version int        `json:"version"`
	Rate    int        `json:"stepsPerSecond"`
	Steps   int        `json:"steps"`
	Setup   game.Setup `json:"setup"`
}

// run is an input that lasts for some steps. One with commands lasts for one.
type run struct {
	Steps int        `json:"steps"`
	Input game.Input `json:"input,omitzero"`
	Check *check     `json:"check,omitzero"`
}

type check struct {
	Hero geom.Vec `json:"hero"`
	Eye  geom.Vec `json:"eye"`
}

func (r *recording) write(out io.Writer) error {
	written := 0
	put := func(line []byte, err error) error {
		if written += len(line) + 1; err == nil && (len(line) >= MaxLineBytes || written > MaxBytes) {
			err = fmt.Errorf("the recording is over the limit of %d MiB, or %d MiB in one step", MaxBytes>>20, MaxLineBytes>>20)
		}
		if err == nil {
			_, err = out.Write(append(line, '\n'))
		}
		return err
	}
	err := put(json.Marshal(r.header))
	for i := 0; i < len(r.runs) && err == nil; i++ {
		err = put(json.Marshal(r.runs[i]))
	}
	return err
}

// read parses a recording. An error starts with the name and the line.
func read(name string, in io.Reader) (*recording, error) {
	lines := bufio.NewScanner(io.LimitReader(in, MaxBytes))
	lines.Buffer(nil, MaxLineBytes)
	var r recording
	number, steps := 0, 0
	for lines.Scan() {
		number++
		var err error
		switch line := bytes.TrimSpace(bytes.TrimPrefix(lines.Bytes(), []byte("\uFEFF"))); {
		case len(line) == 0:
		case r.Format == "":
			err = r.parse(line)
		default:
			var next run
			err = next.parse(line, r.Steps-steps)
			r.runs, steps = append(r.runs, next), steps+next.Steps
		}
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, number, err)
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return nil, fmt.Errorf("%s:%d: the line is over a recording's limit of %d MiB", name, number+1, MaxLineBytes>>20)
	case err != nil:
		return nil, fmt.Errorf("%s: %w", name, err)
	case r.Format == "":
		return nil, fmt.Errorf("%s: empty, and so %w", name, errNotRecording)
	case steps < r.Steps:
		return nil, fmt.Errorf("%s: cut short: it holds %d of its %d steps", name, steps, r.Steps)
	}
	return &r, nil
}

func (h *header) parse(line []byte) error {
	var kind struct {
		Format  string `json:"format"`
		Version int    `json:"version"`
	}
	_ = json.Unmarshal(line, &kind) // what is wrong with a recording's own header shows below
	if kind.Format != formatName {
		return fmt.Errorf("%w, whose first line is a JSON object with \"format\":%q", errNotRecording, formatName)
	}
	if kind.Version > formatVersion {
		return fmt.Errorf("a recording of version %d, which is newer than this program's %d", kind.Version, formatVersion)
	}
	switch err := decode(line, h); {
	case err != nil:
		return err
	case h.Version < 1:
		return fmt.Errorf("version %d; the first is 1", h.Version)
	case h.Rate != game.Rate:
		return fmt.Errorf("%d steps a second; the game takes %d", h.Rate, game.Rate)
	case h.Steps < 0 || h.Steps > MaxSteps:
		return fmt.Errorf("%d steps; a recording holds from 0 to %d", h.Steps, MaxSteps)
	}
	return nil
}

func (r *run) parse(line []byte, stepsLeft int) error {
	switch err := decode(line, r); {
	case err != nil:
		return err
	case r.Steps < 1 || r.Steps > stepsLeft:
		return fmt.Errorf("%d steps, where the first line leaves %d", r.Steps, stepsLeft)
	case len(r.Input.Commands) > MaxCommands:
		return fmt.Errorf("%d commands; the limit for one step is %d", len(r.Input.Commands), MaxCommands)
	case len(r.Input.Commands) > 0 && r.Steps > 1:
		return fmt.Errorf("commands that last for %d steps; they take one", r.Steps)
	}
	for _, c := range r.Input.Commands {
		if !c.Do.Known() {
			return fmt.Errorf("unknown action %q", c.Do)
		}
	}
	return nil
}

// decode refuses names that it does not know, since to pass them over would play something else.
func decode[T header | run](line []byte, into *T) error {
	decoder := json.NewDecoder(bytes.NewReader(line))
	decoder.DisallowUnknownFields()
	switch err := decoder.Decode(into); {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("cut short in the middle of a line")
	case err == nil && decoder.InputOffset() < int64(len(line)):
		return errors.New("text after the end of the line's value")
	default:
		return err
	}
}
