package flat

import (
	"cmp"
	"math"
	"strings"

	"camon/camera"
	"camon/geom"
)

// lastTag is the highest tag of a host's. The stage has those above it.
const lastTag = math.MaxInt32

// Give writes as much of some text as fits, and returns its whole length.
func Give[T string | []byte](into []byte, text T) int32 {
	copy(into, text)
	return int32(len(text))
}

func giveLines(into []byte, lines []string) int32 { return Give(into, strings.Join(lines, "\n")) }

func vecOf(b []float64) geom.Vec { return geom.V(b[0], b[1], b[2]) }

func putVec(b []float64, v geom.Vec) { b[0], b[1], b[2] = v.X, v.Y, v.Z }

func quatOf(b []float64) geom.Quat { return geom.Quat{X: b[0], Y: b[1], Z: b[2], W: b[3]} }

func flag(on bool) float64 {
	if on {
		return 1
	}
	return 0
}

func layersOf(layers int32) geom.Layers {
	return geom.Layers(whole("layers", float64(layers), Solid|Opaque))
}

func affineOf(m []float64) geom.Affine {
	checkBlock("matrix", m, MatrixLen)
	const rounding = 1e-6
	if max(math.Abs(m[3]), math.Abs(m[7]), math.Abs(m[11]), math.Abs(m[15]-1)) > rounding {
		Refuse(BadNumber, "the matrix's last row is %v %v %v %v, and must be 0 0 0 1; give it column by column", m[3], m[7], m[11], m[15])
	}
	return geom.Affine{X: vecOf(m), Y: vecOf(m[4:]), Z: vecOf(m[8:]), Origin: vecOf(m[12:])}
}

func boxOf(b []float64) geom.Box {
	checkBlock("box", b, BoxLen)
	box := geom.Box{Center: vecOf(b[BoxCenter:]), Half: vecOf(b[BoxHalf:]), Rotation: quatOf(b[BoxRotation:])}
	if min(box.Half.X, box.Half.Y, box.Half.Z) < 0 {
		Refuse(BadNumber, "the box's half sizes are %v, and must not be under 0", box.Half)
	}
	return box
}

func inputOf(b []float64) camera.Input {
	if len(b) == 0 {
		return camera.Input{}
	}
	if checkBlock("input", b, InputLen); b[InputAspect] < 0 {
		Refuse(BadNumber, "the aspect is %v, which is under 0", b[InputAspect])
	}
	return camera.Input{
		Aspect:    b[InputAspect],
		LookRight: b[InputLookRight], LookUp: b[InputLookUp], Wheel: b[InputWheel],
		TurnRight: b[InputTurnRight], TurnUp: b[InputTurnUp],
		OrbitRight: b[InputOrbitRight], OrbitUp: b[InputOrbitUp], Dolly: b[InputDolly],
		Held: b[InputHeld] != 0, SwapShoulder: b[InputSwapShoulder] != 0,
		PointerX: b[InputPointerX], PointerY: b[InputPointerY],
		DragRight: b[InputDragRight], DragUp: b[InputDragUp],
		PanRight: b[InputPanRight], PanUp: b[InputPanUp], Fit: b[InputFit] != 0,
		Move: vecOf(b[InputMove:]), Roll: b[InputRoll], Zoom: b[InputZoom],
		Up: vecOf(b[InputUp:]),
	}
}

func poseOf(b []float64) camera.Pose {
	checkBlock("pose", b, PoseLen)
	lens := camera.Lens{FOV: b[PoseFov], Height: b[PoseHeight], Near: b[PoseNear], Shift: [2]float64(b[PoseShift:])}
	pose := camera.Oriented(vecOf(b[PoseEye:]), quatOf(b[PoseRotation:]).Unit(), lens)
	if ahead := pose.Eye.Dist(vecOf(b[PoseLook:])); ahead > 0 {
		pose.Look = pose.Eye.AddScaled(pose.Look.Sub(pose.Eye).Unit(), ahead)
	}
	return pose
}

// putPose fills all but the shot, and spells out the lens's defaults.
func putPose(b []float64, pose camera.Pose) {
	putVec(b[PoseEye:], pose.Eye)
	putVec(b[PoseLook:], pose.Look)
	q, lens := pose.Rotation(), pose.Lens
	b[PoseRotation], b[PoseRotation+1], b[PoseRotation+2], b[PoseRotation+3] = q.X, q.Y, q.Z, q.W
	b[PoseFov], b[PoseHeight], b[PoseNear] = cmp.Or(lens.FOV, camera.DefaultFOV), lens.Height, cmp.Or(lens.Near, camera.DefaultNear)
	copy(b[PoseShift:], lens.Shift[:])
	b[PoseCut], b[PoseSteered] = flag(pose.Cut), flag(pose.Steered)
}
