package judge_test

import (
	"math"
	"slices"
	"testing"

	"camon/assets"
	"camon/camera"
	"camon/cmd/internal/judge"
	"camon/geom"
	"camon/scene"
)

func block(name string, feet, size geom.Vec) scene.Shape {
	return scene.Shape{Name: name, Triangles: geom.StandingBox(feet, size, 0).Triangles()}
}

// sets yields the same shapes as a level, which the static tree holds, and as actors, which are posed.
func sets(shapes ...scene.Shape) map[string]*scene.Scene {
	still, moving := new(scene.Scene), new(scene.Scene)
	still.AddLevel(scene.NewModel(shapes...))
	for _, shape := range shapes {
		moving.AddActor(shape.Name, scene.NewModel(shape))
	}
	still.Update(0)
	moving.Update(0)
	return map[string]*scene.Scene{"still": still, "moving": moving}
}

func look(world *scene.Scene, pose camera.Pose) *judge.Picture {
	var p judge.Picture
	p.Take(world, pose, 1)
	return &p
}

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) <= 0.08) {
		t.Errorf("%s is %.2f, want %.2f", what, got, want)
	}
}

func TestSharesAreThoseOfTheGeometry(t *testing.T) {
	lenses := map[string]camera.Lens{"perspective": {FOV: 90}, "orthographic": {Height: 4}}
	for kind, world := range sets(block("Board", geom.V(0, -1, 0), geom.V(2, 2, 0.01)), block("Screen", geom.V(5, -5, 1), geom.V(10, 10, 0.01))) {
		board, _ := world.Subject("Board")
		screen, _ := world.Subject("Screen")
		for name, lens := range lenses {
			name = kind + ", " + name + ": "
			pose := camera.Pose{Eye: geom.V(0, 0, 2), Lens: lens}
			got, _ := look(world, pose).Subject(board)
			near(t, name+"in frame", got.InFrame, 1)
			near(t, name+"unhidden", got.Unhidden, 0.5)
			near(t, name+"the side of a square of its fill, in halves of the frame", 2*math.Sqrt(got.Fill), math.Sqrt(0.5))
			frame := look(world, pose).Frame(board)
			near(t, name+"wall", frame.Wall, 0.5)
			near(t, name+"foreground", frame.Foreground, 0.5)
			near(t, name+"nothing", frame.Nothing, 0.375)
			if !slices.Contains([]geom.Tag{screen.Tags.First, screen.Tags.End - 1}, got.Hider) {
				t.Errorf("%sthe hider is %d, not of %v", name, got.Hider, screen.Tags)
			}
			pose.Lens.Shift[0] = -0.5
			got, _ = look(world, pose).Subject(board)
			near(t, name+"in a shifted frame", got.InFrame, 0.5)
			near(t, name+"unhidden in it", got.Unhidden, 1)
		}
	}
}

func TestAHoleInTheBoxIsNoPartOfTheSubject(t *testing.T) {
	posts := block("Gate", geom.V(-1, 0, 0), geom.V(0.4, 2, 0.01))
	posts.Triangles = append(posts.Triangles, block("", geom.V(1, 0, 0), geom.V(0.4, 2, 0.01)).Triangles...)
	for kind, world := range sets(posts, block("Cart", geom.V(0, 0, 0.1), geom.V(1.4, 2, 0.01))) {
		gate, _ := world.Subject("Gate")
		got, _ := look(world, camera.Pose{Eye: geom.V(0, 1, 5), Look: geom.V(0, 1, 0)}).Subject(gate)
		near(t, kind, got.Visible(), 1)
	}
}

func actor(t *testing.T, file string) (*scene.Scene, *scene.Instance) {
	t.Helper()
	model, err := scene.LoadFS(assets.FS, file, scene.Options{})
	if err != nil {
		t.Fatal(err)
	}
	world := new(scene.Scene)
	added := world.AddActor("Actor", model)
	world.Update(0)
	return world, added
}

func TestAFaceShowsFromTheFrontAndTheSide(t *testing.T) {
	world, _ := actor(t, "ninja.glb")
	head, _ := world.Part("Actor", "head", true)
	for degrees, shows := range map[float64]bool{0: true, 45: true, -85: true, 135: false, 180: false} {
		face, _ := look(world, camera.Pose{Eye: head.Center.AddScaled(geom.Heading(degrees*geom.Degree), 3), Look: head.Center}).Face("Actor")
		if face.Shows() != shows {
			t.Errorf("from %g°: %+v", degrees, face)
		}
	}
}

func TestAJointCarriesItsTriangles(t *testing.T) {
	world, ninja := actor(t, "ninja.glb")
	pose := camera.Pose{Eye: geom.V(0, 4, 2), Look: geom.V(0, 4, 0), Lens: camera.Lens{Height: 2}}
	near(t, "the sky over the ninja", look(world, pose).Frame().Nothing, 1)
	hips, _ := ninja.Joint("Hips")
	hips.SetTranslation(geom.V(0, 4, 0))
	world.Update(0)
	if sky := look(world, pose).Frame().Nothing; sky > 0.92 {
		t.Errorf("with the ninja lifted into it, %.2f of the frame is sky", sky)
	}
	ninja.SetHidden(true)
	world.Update(0)
	near(t, "the sky with the ninja hidden", look(world, pose).Frame().Nothing, 1)
}

func TestAFilmNamesItsFaults(t *testing.T) {
	person := geom.V(0.6, 1.8, 0.6)
	world := sets(block("Ann", geom.Vec{}, person), block("Bob", geom.V(0, 0, 2), person), block("Wall", geom.V(0, -10, -5), geom.V(40, 20, 1)))["still"]
	ann, _ := world.Subject("Ann")
	face := geom.V(0, 1.65, 0)
	seconds := []camera.Pose{
		{Eye: geom.V(1, 1.65, 1), Look: face},
		{Eye: geom.V(0, 1.5, 2.5), Look: face},
		{Eye: geom.V(0, 1.65, -2), Look: face},
		{Eye: geom.V(0, 1.65, -3), Look: geom.V(0, 1.65, -5)},
	}
	world.Alias("@target", "Bob")
	var film judge.Film
	for tick := range 60 * len(seconds) {
		film.Add(world, judge.Moment{Time: float64(tick) / 60, Pose: seconds[tick/60], Subjects: []judge.Subject{{Body: ann, Wanted: 1, Featured: true}}, Speaker: "Ann", Actors: []string{"Ann", "@target"}})
	}
	var got []string
	for _, fault := range film.Faults {
		got = append(got, fault.String())
		near(t, "the length of "+fault.String(), fault.End-fault.Start, 1)
	}
	want := []string{
		"Ann speaks, hidden by Bob", "Ann is not in sight", "the frame is mostly Bob, in front of the subject",
		"Ann speaks, turned away", "Ann speaks, with the face out of frame", "Ann is not in sight", "the frame is mostly wall",
	}
	if !slices.Equal(got, want) {
		t.Errorf("the faults are %q", got)
	}
	if s := film.Speakers[0]; s.Ticks != 240 || s.With[judge.Flawless] != 60 {
		t.Errorf("the speaker has %+v", s)
	}
	if len(film.Actions) != 1 || film.Actions[0].Ticks != 240 || film.Actions[0].Shown != 0 || film.Actions[0].Actors[1] != "Bob" {
		t.Errorf("no picture has both in it, and the actions are %+v", film.Actions)
	}
}

func TestAHatIsNoFace(t *testing.T) {
	wizard := block("Wizard", geom.Vec{}, geom.V(0.3, 1.8, 0.3))
	wizard.Triangles = append(wizard.Triangles, block("", geom.V(0, 1.66, 0), geom.V(0.9, 0.02, 0.9)).Triangles...)
	for kind, world := range sets(wizard) {
		for height, shows := range map[float64]bool{1.5: true, 4: false} {
			if face, _ := look(world, camera.Pose{Eye: geom.V(0, height, 2), Look: geom.V(0, 1.6, 0)}).Face("Wizard"); face.Shows() != shows {
				t.Errorf("%s, from %g m up: %+v", kind, height, face)
			}
		}
	}
}

func TestAFaceUnderItsOwnBrimIsHidden(t *testing.T) {
	wizard := block("Wizard", geom.Vec{}, geom.V(0.3, 1.8, 0.3))
	wizard.Triangles = append(wizard.Triangles, block("", geom.V(0, 1.63, 0), geom.V(0.9, 0.08, 0.9)).Triangles...)
	for kind, world := range sets(wizard) {
		var film judge.Film
		for tick, eye := range []geom.Vec{geom.V(0, 1.6, 3), geom.V(2, 1.3, 2), geom.V(0, 2.6, 3)} {
			film.Add(world, judge.Moment{Time: float64(tick), Pose: camera.Pose{Eye: eye, Look: geom.V(0, 1.6, 0)}, Speaker: "Wizard"})
		}
		if len(film.Faults) != 1 || film.Faults[0].Start != 2 || film.Faults[0].String() != "Wizard speaks, hidden by their own hat, hand or prop" {
			t.Errorf("%s: only the view from above is bad, and the faults are %v", kind, film.Faults)
		}
	}
}

func TestASkinBesideItsSkeletonIsOfItsCharacter(t *testing.T) {
	model, err := scene.LoadFS(assets.FS, "ninja.glb", scene.Options{})
	if err != nil {
		t.Fatal(err)
	}
	world := new(scene.Scene)
	world.AddLevel(model)
	world.Update(0)
	body, _ := world.Subject("Body")
	picture := look(world, camera.Pose{Eye: geom.V(0, 1.6, 4), Look: body.Box.Center})
	whole, _ := picture.Subject(body)
	if face, _ := picture.Face("Body"); !face.Shows() || !whole.Shows() {
		t.Errorf("from the front, the face has %+v, and the body %+v", face, whole)
	}
}

func TestAFaceIsFoundAboveAPlait(t *testing.T) {
	world, _ := actor(t, "guide.glb") // her plait hangs below her chin
	head, _ := world.Part("Actor", "head", true)
	face, _ := look(world, camera.Pose{Eye: head.Center.Add(geom.V(0, 0.9, 2)), Look: head.Center}).Face("Actor")
	near(t, "the unhidden share of her face", face.Unhidden, 1)
}
