package cuesheet_test

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"camon/internal/cuesheet"
)

const clean = "t,focus\n0,Robot\n5.5,Zoë\n65,\n"

func read(text string) ([]cuesheet.Cue, error) {
	sheet, err := cuesheet.Read("cues.csv", strings.NewReader(text))
	return sheet.Cues, err
}

func same(a, b []cuesheet.Cue) bool {
	return slices.EqualFunc(a, b, func(a, b cuesheet.Cue) bool { return a.Time == b.Time && a.Focus == b.Focus })
}

var saved = map[string]string{
	"clean":                    clean,
	"from Windows":             "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"),
	"from an old Mac":          strings.ReplaceAll(clean, "\n", "\r"),
	"from a German Excel":      "sep=;\nt;focus\n0;Robot\n5,5;Zoë\n65;\n;\n",
	"with tabs":                strings.ReplaceAll(clean, ",", "\t"),
	"typed":                    "Act 1, take 2\n\n T , Focus \n# the robot opens\n#1,Ninja\n0 , Robot \n\n+5.50, \"Zoë\"\n1:05,",
	"among other columns":      "line,focus,t\n\"Halt, you\nthere\",Robot,0\nNo.,Zoë,5.5\n,,0:01:05.0\n",
	"numbered":                 "cue,t,focus\n#1,0,Robot\n# a pause\n#2 is the hard one\n#2a,5.5,Zoë\n#3,65,\n",
	"under a number sign":      "#,t,focus,line\n#1,0,Robot,\"Halt\nthere\"\n#2,5.5,Zoë\n#3,65,\n",
	"with a row struck out":    "# was n,t,focus\nn,t,focus\n1,0,Robot\n#2,5.5,Ninja\n2,5.5,Zoë\n3,65,\n",
	"with quotes in a line":    "line,t,focus\nHe said \"go\",0,Robot\n\"Go\" he said,5.5,Zoë\n\"Unclosed,65,\n",
	"with quotes in a comment": "t,focus\n# he says,\"go\n0,Robot\n# on\"\n5.5,\"Zoë\" \n65,\n",
	"with Latin-1 left unread": "Sc\xe8ne 1\nt,focus,line\n0,Robot,Ol\xe9\n5.5,Zoë\n65,\n",
	"out of order":             "t,focus\n65,\n0,Robot\n55e-1,Zoë\n",
}

func TestSheetsAsPeopleSaveThemReadAsTheCleanOne(t *testing.T) {
	want := []cuesheet.Cue{{Time: 0, Focus: "Robot"}, {Time: 5.5, Focus: "Zoë"}, {Time: 65}}
	check := func(name, text string) {
		if got, err := read(text); err != nil || !same(got, want) {
			t.Errorf("%s: %+v, %v", name, got, err)
		}
	}
	for name, text := range saved {
		check(name, text)
	}
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	if err != nil {
		t.Fatal(err)
	}
	check("in UTF-16", wide)
}

var faulty = map[string]string{
	"":                                    "cues.csv: no line names the columns",
	"0,Robot\n":                           "cues.csv: no line names the columns",
	"t,focus\n\nsoon,Robot\n":             `cues.csv:3: t is "soon"`,
	"t,focus\n-1,Robot\n":                 `cues.csv:2: t is "-1"`,
	"t,focus\nNaN,Robot\n":                `cues.csv:2: t is "NaN"`,
	"t,focus\n#N/A,Robot\n":               `cues.csv:2: t is "#N/A"`,
	"n,t,focus\n#1,0,A\n#2,soon,B\n":      `cues.csv:3: t is "soon"`,
	"t,focus\n,Robot\n":                   `cues.csv:2: t is ""`,
	"t,focus\n1:75,Robot\n":               `cues.csv:2: t is "1:75"`,
	"t,focus\n1e999,Robot\n":              "past the limit of 86400 s",
	"t;focus\n1,500;Robot\n":              "could be 1.500 or 1500",
	"t,focus\n5,5,Robot\n":                "cues.csv:2: the header has 2 cells, and this row 3",
	"t,focus\n5\n":                        "cues.csv:2: the header has 2 cells, and this row 1",
	"t,focus\n0,A\n1,\"B\n":               "cues.csv:3: the quote that opens",
	"t,focus\n0,A\n1,Zo\xeb\n":            "cues.csv:3: the file is not UTF-8",
	"t\x00,\x00f\x00o\x00c\x00u\x00s\x00": "cues.csv: the file is not UTF-8",
	"t,focus\n1,Robot\n1,Ninja\n":         `cues.csv:3: line 2 has already given the floor to "Robot"`,
}

func TestAFaultIsNamedWithItsLine(t *testing.T) {
	for text, want := range faulty {
		if cues, err := read(text); err == nil || cues != nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v and %v; want %q", text, cues, err, want)
		}
	}
	if _, err := read(clean + strings.Repeat("\n", cuesheet.MaxBytes)); err == nil || !strings.Contains(err.Error(), "limit of 4 MB") {
		t.Errorf("a large file gives %v", err)
	}
}

func TestANodeNumberInTheFirstColumnIsACue(t *testing.T) {
	want := []cuesheet.Cue{{Time: 0, Focus: "#1"}, {Time: 2, Focus: "Robot"}}
	if got, err := read("focus,t\n#1,0\n#Ninja,1\nRobot,2\n"); err != nil || !same(got, want) {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestACommentThatMayBeACueIsWarnedOf(t *testing.T) {
	for text, want := range map[string]int{
		"scene,t,focus\n#intro,0,A\n": 1, "n,t,focus\n#1,soon,A\n": 1, "n,t,focus\n#1,0,A\n2,1,B\n": 1,
		"t,focus\n#1,A\n": 0, "n,t,focus\n# A, then B, then A\n": 0,
	} {
		sheet, err := cuesheet.Read("cues.csv", strings.NewReader(text))
		if err != nil || len(sheet.Warnings) != want || want > 0 && !strings.HasPrefix(sheet.Warnings[0], "cues.csv:2: ") {
			t.Errorf("%q gives %q and %v", text, sheet.Warnings, err)
		}
	}
}

// FuzzRead checks that whatever is read is in order and in range, and reads the same once written cleanly.
func FuzzRead(f *testing.F) {
	for _, text := range saved {
		f.Add(text)
	}
	for text := range faulty {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		cues, err := read(text)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "cues.csv:") {
				t.Fatalf("the error does not name the file: %v", err)
			}
			return
		}
		rows, last := [][]string{{"t", "focus"}}, 0.0
		for _, cue := range cues {
			if !(last <= cue.Time && cue.Time <= 86400) || cue.Line < 2 {
				t.Fatalf("%+v comes after %g s", cue, last)
			}
			rows, last = append(rows, []string{strconv.FormatFloat(cue.Time, 'g', -1, 64), cue.Focus}), cue.Time
		}
		var written bytes.Buffer
		if err := csv.NewWriter(&written).WriteAll(rows); err != nil {
			t.Fatal(err)
		}
		if again, err := read(written.String()); err != nil || !same(cues, again) {
			t.Fatalf("%+v reads back as %+v, %v", cues, again, err)
		}
	})
}
