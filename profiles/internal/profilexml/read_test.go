package profilexml

import (
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"camon/apf"
	"camon/camera"
	"camon/geom"
)

func mustRead(t *testing.T, text string) *File {
	t.Helper()
	f, err := Read("shot.xml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func fixture(t testing.TB) string {
	t.Helper()
	data, err := os.ReadFile("../../testdata/version1.xml")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestVersion1(t *testing.T) {
	e := mustRead(t, fixture(t)).Entries
	lens := func(fov, near float64) camera.Lens { return camera.Lens{FOV: fov, Near: near} }
	held := func(weight, tolerance float64) apf.Strength {
		return apf.Strength{Weight: weight, Tolerance: tolerance}
	}
	same(t, e[0].Profile, apf.Profile{
		Name: "everything", Lens: lens(41, 0.2), Speed: 1.5, Iterations: 2, OcclusionThreshold: 0.3,
		Subjects: []apf.Subject{{
			Name: "A", Part: apf.Head, Importance: 3,
			Visibility:     &apf.Visibility{Fraction: 0.8, Strength: held(2, 0.05)},
			ViewAngle:      &apf.ViewAngle{Horizontal: -30, Vertical: 12, Strength: held(3, 4)},
			ProjectionSize: &apf.ProjectionSize{Size: 0.6, Strength: held(4, 0.1)},
			ScreenPosition: &apf.ScreenPosition{X: 0.3, Y: 0.4, Lead: 0.15, Strength: held(5, 0.02)},
			Distance:       &apf.Range{Min: 2, Max: 9, Strength: held(6, 0.25)},
			Height:         &apf.Range{Min: -1, Max: 3, Strength: held(7, 0.5)},
			Relations: []apf.Relation{
				{Side: apf.LeftOf, Other: "B", Strength: held(8, 6)},
				{Side: apf.RightOf, Other: "C", Strength: held(9, 7)},
				{Side: apf.InFrontOf, Other: "B", Strength: held(10, 8)},
			},
		}, {Name: "B", Part: apf.Shoulders}, {Name: "C", Part: apf.Torso}, {Name: "D", Part: apf.Legs}},
	})
	same(t, e[0].Key.String(), "0")
	same(t, e[0].Transition, camera.Cut)
	same(t, e[0].Listing, Unlisted)
	same(t, e[1].Chase, camera.ChaseSettings{
		Target: "A", Lens: lens(42, 0.3), Distance: 5, Height: 3, Sight: 1, Tightness: 0.2, AimTightness: 0.4, OcclusionThreshold: 0.1,
	})
	same(t, e[2].Fixed, camera.FixedSettings{
		Target: "B", Lens: lens(43, 0.4), Anchor: "Bracket", Position: geom.Vec{X: 1, Y: 2, Z: -3}, Sight: 4, AimTightness: 0.5,
	})
	same(t, e[3].FirstPerson, camera.FirstPersonSettings{Target: "C", Lens: lens(44, 0.05), EyeLevel: 0.8, AimTightness: 0.6})
	same(t, e[4].Pursuit, camera.PursuitSettings{
		Target: "D", Lens: lens(45, 0.5), MinDistance: 3, MaxDistance: 8, Altitude: 1, OcclusionThreshold: 0.2,
	})
	same(t, e[5].Follow, camera.FollowSettings{Target: "A", Lens: lens(46, 0.6), AimTightness: 0.7})
	same(t, e[6].Free, camera.FreeSettings{Target: "B", Lens: lens(47, 0.7), Form: camera.TargetForm})
	same(t, e[7].Shots, []Shot{{Entry: "everything", Seconds: 1.5, Transition: camera.Cut}, {Entry: "tail", Seconds: 2}})
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

// A setting that is added to a camera, and not to the format, stays zero here.
func TestEverySettingHasAnAttribute(t *testing.T) {
	text := strings.NewReplacer(
		" fov=", ` roll="1" shiftX="0.1" shiftY="0.1" fov=`,
		" iterations=", ` bank="0.5" ownUp="true" iterations=`,
		" horizontal=", ` frame="travel" seePast="9" horizontal=`,
		"<projectionSize ", `<projectionSize sphere="true" cylinder="true" `,
		`seconds="1.5" transition="cut"/>`, `seconds="1.5" transition="cut" hero="B" target="C" lock="eye">
			<change of="fov" subject="A" to="9" start="0.5" seconds="1" easing="in"/>
			<rail at="0.5" closed="true"><node name="A" x="1" y="1" z="1"/><node/></rail><confine><node name="A" x="1" y="1" z="1"/></confine>
			<shake seed="1"/><handheld seed="1"/><impulse start="1" x="1" z="1"/></shot>`,
		`transition="move"/>`, `moveSeconds="1"/>`,
		"<height ", `<pitch min="-5" max="50" weight="2" tolerance="1"/><height `,
		"</profile>", `<arm right="1" up="1" recenterDelay="1" recenterRate="1" crosshair="true"/><limits/></profile>`,
	).Replace(fixture(t))
	text = regexp.MustCompile(`(?s)<(chase|fixed|firstPerson|pursuit|follow)( [^>]*)/>`).ReplaceAllString(text, "<$1$2><limits/></$1>")
	e := mustRead(t, strings.Replace(text, ` part="head"`, ` part="head" gaze="true" optional="true"`, 1)).Entries
	flat := mustRead(t, strings.ReplaceAll(strings.ReplaceAll(text, " fov=", " viewHeight="), `of="fov"`, `of="viewHeight"`)).Entries // it excludes fov
	e[0].Profile.Lens.Height, e[1].Chase.Lens.Height, e[2].Fixed.Lens.Height = flat[0].Profile.Lens.Height, flat[1].Chase.Lens.Height, flat[2].Fixed.Lens.Height
	e[3].FirstPerson.Lens.Height, e[4].Pursuit.Lens.Height = flat[3].FirstPerson.Lens.Height, flat[4].Pursuit.Lens.Height
	e[5].Follow.Lens.Height, e[6].Free.Lens.Height = flat[5].Follow.Lens.Height, flat[6].Free.Lens.Height
	e[7].Shots[0].MoveSeconds = e[7].Shots[1].MoveSeconds // a cut has none
	e[7].Shots[0].Script.Rail.Seeks = true                // it is said by leaving at out
	var visit func(path string, v reflect.Value)
	visit = func(path string, v reflect.Value) {
		switch {
		case v.IsZero() && v.Type() != reflect.TypeFor[apf.Side]() && v.Type() != reflect.TypeFor[[]apf.Term]():
			t.Errorf("nothing sets %s", path)
		case v.Kind() == reflect.Pointer:
			visit(path, v.Elem())
		case v.Kind() == reflect.Slice && v.Len() > 0:
			visit(path, v.Index(0))
		case v.Kind() == reflect.Struct:
			for field, value := range v.Fields() {
				if field.IsExported() {
					visit(path+"."+field.Name, value)
				}
			}
		}
	}
	for i, field := range []string{"Profile", "Chase", "Fixed", "FirstPerson", "Pursuit", "Follow", "Free", "Shots"} {
		visit(field, reflect.ValueOf(e[i]).FieldByName(field))
	}
}

func TestAsPeopleWriteIt(t *testing.T) {
	const clean = `<camon version="1"><profile>
<subject name="Robot1"><viewAngle horizontal="-30" vertical="30"/><projectionSize size="0.5"/></subject>
</profile></camon>`
	want := string(Write(mustRead(t, clean).Entries))
	for kind, edits := range map[string][]string{
		"letter case":       {"viewAngle", "VIEWANGLE", "<subject", "<Subject", "size=", "Size=", "camon", "CamOn"},
		"spaces":            {`"Robot1"`, `" Robot1 "`, `size="0.5"`, "size = ' 0.5\u00a0'"},
		"Windows line ends": {"\n", "\r\n"},
		"old Mac line ends": {"\n", "\r"},
		"BOM":               {"<camon", "\ufeff<camon"},
		"declared encoding": {"<camon", "<?xml version='1.0' encoding='windows-1252'?><!-- 30\xb0 --><camon"},
		"comments":          {"\n", "<!-- <subject> -->"},
		"Unicode minus":     {"-30", "−30"},
		"decimal comma":     {"0.5", "0,5"},
		"three decimals":    {"0.5", "0,500", `"30"`, `"30,000"`},
		"plus":              {`"30"`, `"+30"`},
		"no leading zero":   {"0.5", ".5"},
		"exponent":          {"0.5", "5E-1"},
		"no version":        {` version="1"`, ""},
		"one profile":       {`<camon version="1">`, "", "</camon>", ""},
		"bare subjects":     {`<camon version="1"><profile>`, "", "</profile></camon>", ""},
		"defaults written":  {"<profile>", `<profile fov="60" speed="1.0" transition="Move">`},
		"its own subject":   {"<viewAngle", `<viewAngle subject="Robot1"`},
		"a schema":          {"<camon", `<camon xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="camon.xsd"`},
	} {
		t.Run(kind, func(t *testing.T) {
			f := mustRead(t, strings.NewReplacer(edits...).Replace(clean))
			same(t, string(Write(f.Entries)), want)
			same(t, f.Warnings, nil)
		})
	}
}

func TestAnotherSubjectOnAConstraintIsIgnored(t *testing.T) {
	f := mustRead(t, `<subject name="WalkingRobot1"><projectionSize subject="RobotW1" size="1.0"/></subject>`)
	same(t, f.Warnings, []string{`shot.xml:1:47: subject="RobotW1" is ignored; <projectionSize> applies to the subject that holds it, "WalkingRobot1"`})
	same(t, f.Entries[0].Profile.Subjects, []apf.Subject{{Name: "WalkingRobot1", ProjectionSize: &apf.ProjectionSize{Size: 1}}})
}

func TestUnnamedEntries(t *testing.T) {
	const profile = `<profile><subject name="A"/></profile>`
	var names []string
	for _, e := range mustRead(t, profile+`<first-person/>`+profile).Entries {
		names = append(names, e.Name)
	}
	same(t, names, []string{"shot", "first-person", "shot-2"})
}

func TestErrors(t *testing.T) {
	in := func(constraint string) string { return "<subject name=\"A\">\n" + constraint + "</subject>" }
	for text, want := range map[string]string{
		in(`<visiblity/>`):                                  `2:1: unknown element <visiblity> in <subject>; the nearest known is <visibility>`,
		in(`<viewAngle horizonal="1"/>`):                    `2:12: unknown attribute horizonal of <viewAngle>; the nearest known is horizontal`,
		in(`<viewAngle vertical="−30" vertical="10"/>`):     `2:27: <viewAngle> has the attribute vertical twice; remove one, or rename it`,
		in(`<projectionSize size=" "/>`):                    `2:23: size is empty; it must be a number from 0.001 to 10`,
		in(`<projectionSize size="NaN"/>`):                  `2:23: size="NaN" is not a number; it must be a number from 0.001 to 10`,
		in(`<projectionSize size="0x1"/>`):                  `2:23: size="0x1" is not a number`,
		in(`<projectionSize size="0"/>`):                    `2:23: size="0" is out of range`,
		in(`<projectionSize size="1e999"/>`):                `2:23: size="1e999" is out of range`,
		in(`<projectionSize/>`):                             `2:1: <projectionSize> needs the attribute size`,
		in(`<distance max="1,500"/>`):                       `2:16: max="1,500" could be 1.500 or 1500`,
		in(`<distance min="3" max="2"/>`):                   `2:1: min is 3, and may not be more than max, which is 2`,
		in(`<distance max="0"/>`):                           `2:1: max leaves the camera no room`,
		in(`<height/>`):                                     `2:1: <height> needs min, max or both`,
		in(`<visibility/><visibility/>`):                    `2:14: one <visibility> too many`,
		in(`<visibility><x/></visibility>`):                 `2:13: unknown element <x>; <visibility> holds none`,
		in(`<leftOf subject="A"/>`):                         `2:18: <leftOf> needs a second <subject>`,
		in(`<leftOf subject="b"/>`) + `<subject name="B"/>`: `2:18: "b" is not another subject of this profile; the nearest is "B"`,
		`<subject name="A" part="nose"/>`:                   `1:25: part="nose" is not known; it must be whole, head, shoulders, torso or legs`,
		`<subject/>`:                                        `1:1: <subject> needs the attribute name`,
		`<profile iterations="1.5"><x/></profile>`:          `1:22: iterations="1.5" is not whole`,
		`<chase key="F1"/>`:                                 `1:13: key="F1" is not known; it must be 1, 2, 3, 4, 5, 6, 7, 8, 9 or 0`,
		`<profile/>`:                                        `1:1: <profile> has no subject; it needs from 1 to 64 <subject> elements`,
		`<profile><visibility/></profile>`:                  `1:10: <visibility> cannot stand in <profile>; it belongs in <subject>`,
		`<pursuit minDistance="7"/>`:                        `1:1: minDistance is 7, and may not be more than maxDistance, which is 6`,
		`<chase fov="40" focalLength="50"/>`:                `1:30: focalLength and fov say the same thing; keep one`,
		`<chase sensorHeight="20"/>`:                        `1:22: sensorHeight does nothing without focalLength`,
		`<chase focalLength="2000"/>`:                       `1:1: 2000 mm on a sensor 24 mm high sees 0.69°, and must see from 1 to 170`,
		`<sequence/>`:                                       `1:1: <sequence> has no shot`,
		`<camon future="x" version="2"><new/></camon>`:      `1:28: the file is of version 2, newer than this program's, which is 1`,
		`<camon version="0"/>`:                              `1:17: version="0" is out of range`,
		`<camon/><chase/>`:                                  `1:9: <chase> stands after </camon>`,
		`<camon/>`:                                          `1:1: the file has no subject`,
		``:                                                  `1:1: the file has no subject`,
		`<profil/>`:                                         `1:1: unknown element <profil>; the nearest that can start a file is <profile>`,

		strings.Repeat("<subject name='A'/>\n", 65):        `65:1: one <subject> too many; <profile> can hold at most 64`,
		strings.Repeat("<free/>\n", 2001):                  `2001:1: one <free> too many`,
		`<free name="` + strings.Repeat("n", 1001) + `"/>`: `1:13: name="` + strings.Repeat("n", 40) + `" is too long`,
	} {
		if _, err := Read("f.xml", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), "f.xml:"+want) {
			t.Errorf("%.80q:\ngot  %v\nwant f.xml:%s", text, err, want)
		}
	}
}
