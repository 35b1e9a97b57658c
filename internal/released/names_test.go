package released_test

import (
	"github.com/go-gl/mathgl/mgl64"

	"camon/apf"
	"camon/camera"
	"camon/director"
	"camon/geom"
	"camon/profiles"
	"camon/scene"
	"camon/tour"
)

// These declarations use the names that the manual shows in tables and prose, and
// that no program here runs. They are checked by compiling. A function is called and
// not assigned, so that it stays free to take further optional arguments.

// The seams that a user's own types implement. A method added to one would break those.
var (
	_ camera.Driver = interface {
		Update(float64, camera.Input) camera.Pose
	}(nil)
	_ camera.Saver = interface {
		Save() []byte
		Restore([]byte) error
	}(nil)
	_ geom.Obstacles = physics(nil)
	_ camera.World   = interface {
		physics
		Subject(string) (geom.Body, bool)
	}(nil)
	_ camera.Judge = interface {
		Potential(s *camera.Situation, eye geom.Vec) float64
		Distance(s *camera.Situation, outward geom.Vec, estimate float64) float64
	}(nil)
	_ camera.Composer = interface {
		Compose(s *camera.Situation, toPivot *geom.Frame) camera.Composition
	}(nil)
)

type physics interface {
	Cast(from, to geom.Vec, filter geom.Filter) (geom.Hit, bool)
	Sweep(from, to geom.Vec, radius float64, filter geom.Filter) (geom.Hit, bool)
	Nearest(p geom.Vec, reach float64, filter geom.Filter) (geom.Hit, bool)
}

// cameras.md: the rigs.
var _ = func(world camera.World, pose camera.Pose, v geom.Vec) {
	firstPerson := camera.NewFirstPerson(world, camera.DefaultFirstPerson("Hero"))
	free := camera.NewFree(world, camera.DefaultFree("Hero"))
	for _, rig := range []interface {
		camera.Rig
		camera.Saver
	}{
		(*camera.Chase)(nil), (*camera.Fixed)(nil), (*camera.FirstPerson)(nil), (*camera.Pursuit)(nil), (*camera.Follow)(nil),
		(*camera.Free)(nil), (*camera.Sequence)(nil), (*apf.Controller)(nil), (*director.Director)(nil),
		camera.NewFollow(world, camera.DefaultFollow("Hero")), camera.NewSequence(world, []camera.Shot{{Driver: free, Seconds: 2}}),
	} {
		rig.Reset()
		rig.Place(pose)
		rig.Resume(camera.Motion{Pose: pose, Velocity: v})
		rig.Shift(v)
	}
	is[bool](firstPerson.Inside())
	_ = free.Form
}

// cameras.md and player.md: what goes in and comes out.
var _ = func(rig camera.Rig, x float64) {
	pose := rig.Update(x, camera.Input{TurnRight: x, TurnUp: x, OrbitRight: x, OrbitUp: x, Dolly: x, Held: true, SwapShoulder: true})
	status := rig.Status()
	is[bool](pose.Cut)
	is[string](status.Missing, status.Invalid)
	is[float64](status.Hidden, status.Fade)
	is[geom.Vec](status.Crosshair, status.Pull, status.Push, pose.Eye, pose.Look, pose.Up)
	is[[]geom.Vec](status.Route)
}

// cameras.md and profiles.md: moves, projections and lenses.
var _ = func(p camera.Pose, x float64) {
	is[camera.Pose](camera.Oriented(p.Eye, p.Rotation(), p.Lens), p.Pan(x), p.Tilt(x), p.Yaw(x), p.Pitch(x), p.Roll(x), p.Dolly(x, x, x), p.Zoom(x))
	frustum := p.Lens.Frustum(x, x)
	frustum.Left, frustum.Right, frustum.Bottom, frustum.Top = x, x, x, x
	is[camera.Frustum](frustum)
	is[mgl64.Mat4](frustum.Matrix())
	is[float64](camera.FOVOf(x, x), p.Lens.FocalLength(x))
}

// extending.md, field.md and moves.md.
var _ = func(world camera.World, pose camera.Pose, library *profiles.Library, behavior camera.Behavior, effect camera.Effect) {
	is[camera.Wish](camera.Wish{Hold: camera.Seeking}, camera.Wish{Hold: camera.Pinned, Pivot: pose.Look},
		camera.Wish{Hold: camera.Stationed, Station: pose.Eye}, camera.Wish{Hold: camera.Inside})
	is[*camera.Carrier](camera.NewRig(world, behavior, camera.Role{Name: "Hero"}))
	is[camera.Pose](effect.Apply(pose, dt))
	readings, _ := apf.Evaluate(world, apf.Profile{}, pose, aspect)
	is[float64](readings[0].Potential)
	rig, _ := library.Shot("crane", world, 4)
	is[camera.Rig](rig)
}

// geometry.md, tours.md and the packages' guides.
var _ = func(mesh *geom.BVH, place geom.Affine, movers *geom.Movers, world *scene.Scene, walk *tour.Tour) {
	piece := geom.Piece{Mesh: mesh, Place: place}
	is[geom.Obstacles](geom.AssembleBVH(world.SolidTriangles(), nil, []geom.Piece{piece}), movers)
	movers.Remove(movers.PutPiece(0, piece, 0, geom.MotionBetween(place, place, dt)))

	_, _ = world.Orientation("Hero")
	head, _ := world.Part("Hero", "head", false)
	is[geom.Box](head)
	is[*scene.Model](scene.NewModel())
	is[director.Reason](director.Cut{}.Reason)
	is[*tour.Plan](nil)

	stroll := walk.Stroll([]tour.Actor{})
	stroll.Step(dt, []tour.Actor{})
	is[*tour.Stroll](stroll)
	is[camera.Driver](stroll.Play(mesh))
}

// is compiles only for values of its type.
func is[T any](...T) {}
