package profilexml

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

func TestSliders(t *testing.T) {
	sliders, err := Sliders("f.xml", []byte(`<subject name="A"><distance max="50"/><viewAngle horizontal="20" weight="2"/></subject>`), "f")
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, s := range sliders {
		got = append(got, fmt.Sprintf("%s|%s|%g%s|%g..%g by %g", s.Group, s.Label, s.Value, s.Unit, s.Min, s.Max, s.Step))
	}
	same(t, got, []string{
		"|fov|60°|10..120 by 1", "|speed|1|0.05..3 by 0.01", "|iterations|1|1..4 by 1", "|occlusionThreshold|0.5|0.01..1 by 0.001",
		"A|importance|1|0.1..10 by 0.01", "A|distance max|50m|0..50 by 0.1",
		"A|horizontal|20°|-180..180 by 1", "A|vertical|0°|-90..90 by 1", "A|viewAngle weight|2|0.1..10 by 0.01",
	})
}

func TestSetKeepsTheRestOfTheFile(t *testing.T) {
	const file = `<!-- mine -->
<CamOn>
	<chase name="a"  Distance='4,0' /> <!-- close -->
	<profile name="b">
		<subject name="A"><projectionSize size="0.5"/></subject>
		<subject name="B"><projectionSize size="0.5" /></subject>
	</profile>
</CamOn>`
	for _, c := range []struct {
		entry, id string
		value     float64
		old, new  string
	}{
		{"a", "distance", 5.2999, `'4,0'`, `'5.3'`},
		{"a", "fov", 1000, `'4,0' `, `'4,0' fov="120" `},
		{"b", "1/0/size", 0.7, `"0.5" /`, `"0.7" /`},
	} {
		got, err := Set("f.xml", []byte(file), c.entry, c.id, c.value)
		if err != nil {
			t.Fatal(err)
		}
		same(t, string(got), strings.Replace(file, c.old, c.new, 1))
	}
}

func TestSetGivesBareSubjectsAProfile(t *testing.T) {
	got, err := Set("f.xml", []byte("<!-- bare -->\r\n<subject name='A'/>\r\n<subject name='B'></subject>\r\n"), "f", "fov", 40)
	if err != nil {
		t.Fatal(err)
	}
	same(t, string(got), "<!-- bare -->\r\n<profile fov=\"40\">\r\n<subject name='A'/>\r\n<subject name='B'></subject>\r\n</profile>\r\n")
}

func TestSetNeverReturnsABrokenFile(t *testing.T) {
	for id, value := range map[string]float64{"minDistance": 15, "fov": math.NaN(), "nothing": 1} {
		if data, err := Set("f.xml", []byte(`<pursuit/>`), "pursuit", id, value); err == nil {
			t.Errorf("%s = %g gave %s", id, value, data)
		}
	}
}

func TestEachSliderMovesItsOwnValueOnly(t *testing.T) {
	data := []byte(fixture(t))
	values := func(data []byte, entry string) map[string]float64 {
		sliders, _ := Sliders("f.xml", data, entry)
		byID := map[string]float64{}
		for _, s := range sliders {
			byID[s.ID] = math.Round(s.Value / s.Step)
		}
		return byID
	}
	for _, e := range mustRead(t, string(data)).Entries {
		sliders, err := Sliders("f.xml", data, e.Name)
		if err != nil || len(sliders) == 0 {
			t.Fatalf("%s has no sliders: %v", e.Name, err)
		}
		for _, s := range sliders {
			edited, err := Set("f.xml", data, e.Name, s.ID, s.Value-s.Step)
			if err != nil {
				t.Fatal(err)
			}
			want := values(data, e.Name)
			want[s.ID]--
			same(t, values(edited, e.Name), want)
		}
	}
}
