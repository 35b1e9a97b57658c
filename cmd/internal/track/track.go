// Package track saves a camera's poses, frame by frame: as CSV, or as a .glb
// file that holds the scene with an animated camera added.
package track

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"camon/camera"
	"camon/geom"
	"camon/internal/atomicfile"
	"camon/scene"
)

// Options say what a track holds besides the camera.
type Options struct {
	// Columns names the CSV's further columns, which each frame then fills.
	Columns []string

	// Scene is the path of the glTF file that was filmed, and Clips are the
	// indices of its animations that played. A scene that has no file is given
	// by its Shapes.
	Scene  string
	Clips  []int
	Shapes []scene.Shape

	// Conversion is how the scene differs from its file. A track is in the file's own space,
	// and a .glb file lacks the doors that the scene does.
	Conversion scene.Conversion

	// EmbedOutside lets a .glb file hold the side files that it would only refer to: see [gltf.File.Amend].
	EmbedOutside bool

	// Marker names an empty node that a .glb file gets, to move as [Writer.Mark] says.
	Marker string

	// Edited ends a CSV's rows with shift_x, shift_y, shot and view_height.
	Edited bool

	// A .glb file notes the frame rate, if given, and its cameras have the
	// frame's width ÷ height; zero means [camera.DefaultAspect].
	FPS, Aspect float64

	// CameraPerShot gives a .glb file a camera for each shot, beside that of the whole take.
	CameraPerShot bool
}

// ErrFormat is the error for a file name that tells no format.
var ErrFormat = errors.New("a track's name must end in .csv or .glb")

// CheckName tells at once whether Create would refuse a name for its ending.
func CheckName(path string) error {
	if ending := endingOf(path); ending != ".csv" && ending != ".glb" {
		return fmt.Errorf("%s: %w", path, ErrFormat)
	}
	return nil
}

func endingOf(path string) string { return strings.ToLower(filepath.Ext(path)) }

// Writer writes a track, whole or not at all.
type Writer struct {
	path string
	file *atomicfile.File
	csv  *CSV // one of these two
	glb  *export

	space   fileSpace
	columns []string
	edited  bool
	fields  []Field // scratch
	cuts    CutList
}

// Create starts a track in the format that the path's ending names. The caller
// defers Discard, and ends with Commit.
func Create(path string, options Options) (*Writer, error) {
	if err := CheckName(path); err != nil {
		return nil, err
	}
	w := &Writer{path: path, edited: options.Edited, space: fileSpace{options.Conversion.ToFile()}, columns: options.Columns}
	var err error
	if endingOf(path) == ".glb" {
		if w.glb, err = newExport(path, options); err != nil {
			return nil, err
		}
	}
	if w.file, err = atomicfile.Create(path); err != nil {
		return nil, err
	}
	if w.glb == nil {
		if w.edited {
			options.Columns = slices.Concat(options.Columns, []string{"shift_x", "shift_y", "shot", "view_height"})
		}
		w.csv = NewCSV(w.file, options.Columns...)
	}
	return w, nil
}

// Warnings tells what of the scene a .glb file will lack.
func (w *Writer) Warnings() []string {
	if w.glb == nil {
		return nil
	}
	return w.glb.warnings
}

// Losses tells what of the frames so far other programs will not get from the file.
func (w *Writer) Losses() []string {
	if w.glb == nil {
		return nil
	}
	return append(w.glb.lensLosses(w.cuts.Stretches), w.glb.baked.losses()...)
}

// Add is [Writer.AddFrame] for a shot that has no name.
func (w *Writer) Add(seconds float64, pose camera.Pose, fields ...Field) error {
	return w.AddFrame(Frame{Time: seconds, Pose: pose}, fields...)
}

// AddFrame appends a frame, with a field for each further column. Times must rise.
func (w *Writer) AddFrame(frame Frame, fields ...Field) (err error) {
	if frame.Pose, err = complete(frame.Time, frame.Pose); err != nil {
		return err
	}
	frame.Pose = w.space.pose(frame.Pose)
	if w.cuts.Add(frame); w.glb != nil && w.glb.options.CameraPerShot && len(w.cuts.Stretches) > maxShotCameras {
		return fmt.Errorf("%s: the shot at %g s is past the limit of %d cameras; film less, or without --camera-per-shot", w.path, frame.Time, maxShotCameras)
	}
	if w.glb != nil {
		return w.glb.add(frame)
	}
	w.fields = append(w.fields[:0], fields...)
	w.space.fields(w.columns, w.fields)
	if shift := frame.Pose.Lens.Shift; w.edited {
		w.fields = append(w.fields, Number(shift[0]), Number(shift[1]), Text(frame.Shot), Number(frame.Pose.Lens.Height))
	}
	return w.csv.Add(frame.Time, frame.Pose, w.fields...)
}

// Observe takes all that a scene draws into a .glb file, as it stands for the next frame.
// It is for what is played, and so has no file that holds it.
func (w *Writer) Observe(world *scene.Scene) {
	if w.glb != nil {
		w.glb.observed = world
	}
}

// Mark puts the marker at a position and a yaw, in degrees, from the next frame on.
func (w *Writer) Mark(position geom.Vec, yaw float64) {
	if w.glb != nil {
		w.glb.markerAt, w.glb.markerTurn = w.space.Point(position), w.space.Rotation().Mul(geom.YawRotation(yaw*geom.Degree))
	}
}

// CommitWith is Commit together with a second file, such as a cut list: both
// take their places, or neither does. An empty path means that there is none.
func (w *Writer) CommitWith(path string, write func(io.Writer) error) error {
	if path == "" {
		return w.Commit()
	}
	companion, err := atomicfile.Create(path)
	if err != nil {
		return err
	}
	defer companion.Discard()
	if err := write(companion); err != nil {
		return err
	}
	return w.Commit(companion)
}

// Commit puts the finished file in its place, together with any companions, as [atomicfile.Commit] does.
func (w *Writer) Commit(companions ...*atomicfile.File) error {
	if w.glb != nil {
		if err := w.glb.write(w.file, w.cuts.Stretches); err != nil {
			return err
		}
	}
	return atomicfile.Commit(append(companions, w.file)...)
}

// Discard drops the track. After Commit it does nothing.
func (w *Writer) Discard() { w.file.Discard() }

// complete spells out the defaults of a pose, and refuses one that is not finite. For readers that know
// only perspective, an orthographic lens gets the field of view that shows as much at the look point.
func complete(seconds float64, pose camera.Pose) (camera.Pose, error) {
	if pose.Up == (geom.Vec{}) {
		pose.Up = geom.Up()
	}
	if pose.Lens.Height = max(pose.Lens.Height, 0); pose.Lens.Orthographic() {
		pose.Lens.FOV = pose.Lens.Perspective(pose.Eye.Dist(pose.Look)).FOV
	}
	if pose.Lens.FOV == 0 {
		pose.Lens.FOV = camera.DefaultFOV
	}
	if pose.Lens.Near == 0 {
		pose.Lens.Near = camera.DefaultNear
	}
	if !pose.Eye.Add(pose.Look).Add(pose.Up).Add(geom.V(seconds, pose.Lens.FOV, pose.Lens.Near)).Add(geom.V(pose.Lens.Shift[0], pose.Lens.Shift[1], pose.Lens.Height)).Finite() {
		return pose, fmt.Errorf("the camera's pose at %g s is not finite", seconds)
	}
	return pose, nil
}
