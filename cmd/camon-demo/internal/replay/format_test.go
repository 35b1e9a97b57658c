package replay

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"

	"camon/cmd/camon-demo/internal/game"
)

// Every later release must play this file. Never make it anew.
const fixture = "testdata/version1.replay"

const firstLine = `{"format":"camon-recording","version":1,"stepsPerSecond":60,"steps":3,"setup":{}}` + "\n"

func TestVersion1StillPlays(t *testing.T) {
	p := open(t, fixture, game.Options{})
	var modes []string
	for p.Step(game.Input{}) {
		if s := p.Game().Status(); len(modes) == 0 || modes[len(modes)-1] != string(s.Mode)+" "+s.Profile {
			modes = append(modes, string(s.Mode)+" "+s.Profile)
		}
	}
	if got, want := strings.Join(modes, ", "), "chase chase, apf mine, fixed Overview, tour "; got != want {
		t.Errorf("went through %q, want %q", got, want)
	}
	r, err := load(fixture)
	must(t, err)
	if got, want := p.Game().Row().Hero, r.runs[len(r.runs)-1].Check.Hero; got.Dist(want) > drift {
		t.Errorf("the hero ends at %v, want %v", got, want)
	}
}

func TestReadsAsAnEditorSavesIt(t *testing.T) {
	text := "\uFEFF" + strings.ReplaceAll(firstLine+"\n"+` {"steps": 3, "input": {"walk": 1}} `+"\n\n", "\n", "\r\n")
	if r, err := read("a", strings.NewReader(text)); err != nil || len(r.runs) != 1 || r.runs[0].Input.Walk != 1 {
		t.Errorf("read %+v, %v", r, err)
	}
}

func TestRefuses(t *testing.T) {
	change := func(old, to string) string { return strings.Replace(firstLine, old, to, 1) }
	for want, text := range map[string]string{
		"a: empty":                        "",
		"a:1: not a CamOn recording":      "t,eye_x\n",
		"a:1: a recording of version 3":   change(`"version":1`, `"version":3,"novelty":1`),
		"a:1: json: cannot unmarshal":     change(`"version":1`, `"version":"1"`),
		"a:1: 30 steps a second":          change("60", "30"),
		"a:1: 864001 steps":               change(`"steps":3`, `"steps":864001`),
		"a: cut short: it holds 2 of its": firstLine + `{"steps":2}`,
		"a:2: cut short in the middle":    firstLine + `{"steps":3,"inp`,
		"a:3: 2 steps, where the first":   firstLine + "{\"steps\":2}\n{\"steps\":2}",
		"a:2: -1 steps":                   firstLine + `{"steps":-1}`,
		`a:2: json: unknown field "wlak"`: firstLine + `{"steps":3,"input":{"wlak":1}}`,
		"a:2: text after":                 firstLine + `{"steps":3}{"steps":3}`,
		`a:2: unknown action "dance"`:     firstLine + `{"steps":1,"input":{"commands":[{"do":"dance"}]}}`,
		"a:2: commands that last":         firstLine + `{"steps":3,"input":{"commands":[{"do":"pause"}]}}`,
		"a:2: 257 commands":               firstLine + `{"steps":1,"input":{"commands":[` + strings.Repeat("{},", MaxCommands) + `{}]}}`,
		"a:2: the line is over":           firstLine + strings.Repeat(" ", MaxLineBytes+1),
	} {
		if _, err := read("a", strings.NewReader(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("error %v, want %s", err, want)
		}
	}
}

// Whatever is read is within the limits, and is written so that it reads the same.
func FuzzRead(f *testing.F) {
	text, err := os.ReadFile(fixture)
	must(f, err)
	_, runs, _ := bytes.Cut(text, []byte("\n"))
	f.Add([]byte(firstLine + `{"steps":2,"input":{"walk":-0.5,"camera":{"dolly":1e3}}}` + "\n" + `{"steps":1,"input":{"commands":[{"do":"key","number":4}]}}`))
	f.Add(append([]byte(strings.Replace(firstLine, `"steps":3`, `"steps":170`, 1)), runs...))
	f.Add([]byte(strings.Replace(firstLine, `3,"setup":{}`, `0,"setup":{"hero":"a.glb","profiles":[{"name":"a","base64":"AA=="}]}`, 1)))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := read("a", bytes.NewReader(data))
		if err != nil {
			return
		}
		var once, twice bytes.Buffer
		must(t, r.write(&once))
		again, err := read("a", bytes.NewReader(once.Bytes()))
		must(t, err)
		must(t, again.write(&twice))
		if r.Steps > MaxSteps || len(r.runs) > r.Steps || !bytes.Equal(once.Bytes(), twice.Bytes()) {
			t.Errorf("wrote\n%s\nand then\n%s", &once, &twice)
		}
	})
}

// Any line that is read can be played, and leaves the hero and the camera somewhere.
func FuzzPlay(f *testing.F) {
	f.Add([]byte(`{"steps":1,"input":{"walk":1e308,"camera":{"aimUp":-1e308},"commands":[{"do":"page","number":-9},{"do":"key","number":1}]}}`))
	f.Add([]byte(`{"steps":1,"input":{"commands":[{"do":"stop","point":{"X":1e300}},{"do":"tour"},{"do":"tour-ready","mode":"tour"}]}}`))
	f.Add([]byte(`{"steps":1,"input":{"commands":[{"do":"aspect","value":-1},{"do":"set","name":"distance","value":1e9},{"do":"reload","profiles":[]}]}}`))
	f.Fuzz(func(t *testing.T, line []byte) {
		var r run
		if r.parse(line, 1) != nil || slices.ContainsFunc(r.Input.Commands, opensFile) {
			return
		}
		g, err := game.New(game.Options{Level: yard})
		must(t, err)
		defer g.Close()
		for range 3 {
			g.Redo(r.Input)
		}
		if row := g.Row(); !row.Hero.Finite() || !row.Pose.Eye.Finite() || !row.Pose.Look.Finite() {
			t.Errorf("ends at %+v", row)
		}
	})
}
