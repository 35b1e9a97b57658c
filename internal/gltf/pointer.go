package gltf

import (
	"regexp"
	"strconv"
)

// The properties that only a pointer can animate: one of a node, and then those of a camera.
const (
	Visible     Path = "extensions/KHR_node_visibility/visible"
	YFov        Path = "perspective/yfov"
	ZNear       Path = "perspective/znear"
	AspectRatio Path = "perspective/aspectRatio"
	XMag        Path = "orthographic/xmag"
	YMag        Path = "orthographic/ymag"
)

// OfCamera reports whether the property is a camera's, and not a node's.
func (p Path) OfCamera() bool {
	return p == YFov || p == ZNear || p == AspectRatio || p == XMag || p == YMag
}

// Property is what a channel drives, whether it names it plainly or by a
// pointer. Of any other than the known paths, Path is "#" and the whole pointer.
type Property struct {
	Object int // the node or the camera
	Path   Path
}

var objectPointer = regexp.MustCompile(`^/(nodes|cameras)/(\d{1,9})/(.*)$`)

// Property returns what the channel drives. It is the zero value for one that names nothing.
func (t ChannelTarget) Property() Property {
	if t.Node != nil && t.Path != PointerPath {
		return Property{*t.Node, t.Path}
	}
	if t.Extensions.Pointer == nil {
		return Property{}
	}
	pointer := t.Extensions.Pointer.Pointer
	if parts := objectPointer.FindStringSubmatch(pointer); parts != nil {
		object, _ := strconv.Atoi(parts[2]) // it is all digits
		if path := Path(parts[3]); path.Type() != "" && path.OfCamera() == (parts[1] == "cameras") {
			return Property{object, path}
		}
	}
	return Property{Path: Path("#" + pointer)}
}
