package layout_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"camon/geom"
	"camon/internal/layout"
)

const clean = "type octile\nheight 3\nwidth 4\nmap\n..@.\n.T.G\nWS.O\n"

func picture(l *layout.Layout) string {
	var text strings.Builder
	for z := range l.Depth {
		for x := range l.Width {
			text.WriteByte(map[bool]byte{true: '.', false: '#'}[l.Free(x, z)])
		}
		text.WriteByte('/')
	}
	return text.String()
}

func TestMapReadsAsPeopleSaveIt(t *testing.T) {
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(clean)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for name, text := range map[string]string{
		"clean":         clean,
		"CRLF":          strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":            strings.ReplaceAll(clean, "\n", "\r"),
		"BOM":           "\ufeff" + clean,
		"UTF-16":        string(wide),
		"spaces":        strings.ReplaceAll(clean, "\n", " \t\n  "),
		"blank lines":   "\n" + strings.ReplaceAll(clean, "\n", "\n\n"),
		"no last break": strings.TrimSpace(clean),
		"other header":  strings.Replace(clean, "type octile\nheight 3\nwidth 4\nmap", "Width\t4\nHEIGHT  3\nMap", 1),
	} {
		if l, err := layout.ParseMap([]byte(text)); err != nil || picture(l) != "..#./.#../#..#/" {
			t.Errorf("%s: got %v, %v", name, l, err)
		}
	}
}

func TestBadMapNamesLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                        "line 1: found",
		"{\n\"classname\" \"worldspawn\"":         "a Moving AI map starts with",
		"height 3\nmap\n":                         "line 2: found",
		"height 3\nheight 4\n":                    "line 2: found",
		"height 2000000000\nwidth 2\nmap":         "from 1 to 2048",
		strings.Replace(clean, ".T.G", ".T.", 1):  "line 6: the row has 3 cells",
		strings.Replace(clean, ".T.G", ".Té.", 1): `line 6: cell 3 is "é"`,
		strings.Replace(clean, "WS.O\n", "", 1):   "ends after 2 rows",
		clean + "....\n":                          "line 8: there are more rows",
		clean + strings.Repeat(".", 1<<17):        "line 8 is far longer",
	} {
		if _, err := layout.ParseMap([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}

func encode(t testing.TB, picture image.Image) []byte {
	t.Helper()
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func swatches(t testing.TB) []byte {
	t.Helper()
	m := image.NewNRGBA(image.Rect(0, 0, 3, 2))
	for i, c := range []color.NRGBA{{0, 0, 0, 255}, {255, 255, 255, 255}, {}, {90, 90, 90, 255}, {200, 200, 170, 255}, {0, 0, 160, 255}} {
		m.SetNRGBA(i%3, i/3, c)
	}
	return encode(t, m)
}

func TestDarkIsWallAndTransparentIsFloor(t *testing.T) {
	if l, err := layout.ParsePNG(swatches(t)); err != nil || picture(l) != "#../#.#/" {
		t.Errorf("got %v, %v", l, err)
	}
}

func TestOpenRefusesAndNamesTheFile(t *testing.T) {
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"wide.png":  {encode(t, image.NewGray(image.Rect(0, 0, layout.MaxImageSide+1, 1))), "the limit is 4096"},
		"black.PNG": {encode(t, image.NewGray(image.Rect(0, 0, 2, 2))), "all of it is wall"},
		"short.png": {swatches(t)[:50], "damaged"},
		"text.png":  {[]byte(clean), "not a readable PNG"},
		"huge.map":  {make([]byte, layout.MaxFileSize+1), "over the limit"},
	} {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, c.data, 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := layout.Open(path); err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), name) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func TestDitheredImageIsRefused(t *testing.T) {
	const side = 601 // odd, so that alternate pixels make a chessboard
	m := image.NewGray(image.Rect(0, 0, side, side))
	for i := range m.Pix {
		m.Pix[i] = uint8(i % 2 * 255)
	}
	l, err := layout.ParsePNG(encode(t, m))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := l.Raise(); err == nil || !strings.Contains(err.Error(), "pieces of wall") {
		t.Errorf("got %v", err)
	}
}

func area(triangles []geom.Triangle) (sum float64) {
	for _, t := range triangles {
		sum += t.B.Sub(t.A).Cross(t.C.Sub(t.A)).Y / 2
	}
	return sum
}

// checkRaised holds a level to its layout: floor and tops cover their cells once, and walls face the floor.
func checkRaised(t *testing.T, l *layout.Layout) {
	t.Helper()
	const largest = 1 << 12 // cells; more only slows the fuzzer down
	if l.Width*l.Depth > largest {
		return
	}
	l.Cell = 1
	level, err := l.Raise()
	if err != nil {
		t.Fatal(err)
	}
	cells := picture(l)
	got := []float64{area(level.Floor), area(level.Tops)}
	if want := []float64{float64(strings.Count(cells, ".")), float64(strings.Count(cells, "#"))}; !reflect.DeepEqual(got, want) {
		t.Errorf("floor and tops cover %v cells, want %v", got, want)
	}
	free := func(p geom.Vec) bool { return l.Free(int(math.Floor(p.X)), int(math.Floor(p.Z))) }
	for _, wall := range level.Walls {
		middle := wall.A.Add(wall.B).Add(wall.C).Mul(1.0 / 3)
		if !free(middle.AddScaled(wall.Normal(), 0.5)) || free(middle.AddScaled(wall.Normal(), -0.5)) {
			t.Errorf("wall %v does not face from a blocked cell to a free one", wall)
		}
	}
}

func FuzzParseMap(f *testing.F) {
	f.Add([]byte(clean))
	f.Add([]byte("\ufeffheight 2\r\nwidth 2\r\nmap\r\n.@\r\n.@"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if l, err := layout.ParseMap(data); err == nil {
			checkRaised(t, l)
		}
	})
}

func FuzzParsePNG(f *testing.F) {
	f.Add(swatches(f))
	f.Add(encode(f, image.NewGray16(image.Rect(0, 0, 5, 1))))
	f.Add(encode(f, image.NewPaletted(image.Rect(0, 0, 9, 9), color.Palette{color.White, color.Black})))
	f.Fuzz(func(t *testing.T, data []byte) {
		if l, err := layout.ParsePNG(data); err == nil {
			checkRaised(t, l)
		}
	})
}
