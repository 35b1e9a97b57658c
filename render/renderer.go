package render

import (
	"cmp"
	"errors"
	"fmt"
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// Renderer draws frames with one OpenGL context, which must be current on the
// calling thread for every call. It leaves the context's state as it pleases.
type Renderer struct {
	device   Device
	quality  Quality
	programs *programs
	err      error

	size        image.Point // of the frame
	framebuffer uint32      // that the frame is in; 0 is the window's
	offscreen   target
	aimed       bool    // the shadows have been placed for this frame
	exposure    float64 // of the last view, in stops

	stage     stage
	meshes    meshPainter
	fader     fader
	piercer   piercer
	lighting  lighting
	shadows   *shadows
	occlusion *occlusion // nil at low quality
	sky       *sky
	smoother  smoother
	shapes    *shapePainter
	overlay   *overlayPainter

	eye  viewpoint // scratch
	seen []*item   // scratch
}

// New returns a renderer for the current context, which must be OpenGL 3.3 core
// or later. The window needs a 24-bit depth buffer and no multisampling.
func New(quality Quality) (*Renderer, error) {
	device, err := openDevice()
	if err != nil {
		return nil, err
	}
	if quality != Low && quality != High {
		quality = High
		if device.software {
			quality = Low
		}
	}
	r := assemble(device, quality)
	if err := r.programs.err; err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

func assemble(device Device, quality Quality) *Renderer {
	plan, store := shadowPlanFor(quality, device), newStore(device)
	ps := newPrograms(quality, plan)
	r := &Renderer{
		device: device, quality: quality, programs: ps,
		stage:    stage{store: store},
		meshes:   meshPainter{programs: ps, store: store},
		shadows:  newShadows(plan),
		sky:      newSky(ps),
		smoother: &multisampler{},
		shapes:   newShapePainter(ps.build("", "shapes")),
		overlay:  newOverlayPainter(ps.build("", "overlay")),
	}
	if quality == High {
		r.occlusion = newOcclusion(ps)
	} else if device.software {
		r.smoother = &edgeSmoother{}
	}
	// Other variants are built as scenes need them. A driver that takes these takes those.
	const everything = skinned | morphed | anyMap | masked | glossy | cutaway | pierced | ownLights | indoors | exposed
	ps.variant(everything)
	ps.variant(everything.forDepth())
	const pointPixels = 3
	gl.PointSize(pointPixels)
	return r
}

// Device says what the renderer draws with.
func (r *Renderer) Device() Device { return r.device }

// Err returns the first fault in drawing, such as the GPU's memory running out.
// What it concerns is missing from the picture, and drawing goes on.
func (r *Renderer) Err() error {
	switch code := gl.GetError(); {
	case r.err != nil || code == gl.NO_ERROR:
	case code == gl.OUT_OF_MEMORY:
		r.err = errors.New("the scene does not fit in the GPU's memory")
	default:
		r.err = fmt.Errorf("the OpenGL driver reports error %#x", code)
	}
	return cmp.Or(r.programs.err, r.err)
}

// Begin starts a frame in the window, whose framebuffer has the given size.
// A frame with no area, as of a minimised window, ignores all drawing.
func (r *Renderer) Begin(width, height int) {
	r.begin(width, height)
	r.framebuffer = 0
}

// BeginOffscreen starts a frame that only [Renderer.ReadPixels] sees. It may
// have any size up to the device's MaxSize, whatever the window's.
func (r *Renderer) BeginOffscreen(width, height int) {
	r.begin(width, height)
	r.offscreen.resize(r.size, 0)
	r.framebuffer = r.offscreen.framebuffer
}

func (r *Renderer) begin(width, height int) {
	r.size = image.Pt(max(0, min(width, r.device.MaxSize)), max(0, min(height, r.device.MaxSize)))
	r.aimed = false
	r.overlay.sweep()
}

// DrawCanvas draws a canvas over the frame.
func (r *Renderer) DrawCanvas(canvas *Canvas) {
	frame := image.Rectangle{Max: r.size}
	if frame.Empty() || canvas == nil {
		return
	}
	gl.BindFramebuffer(gl.FRAMEBUFFER, r.framebuffer)
	setViewport(frame)
	blendOver()
	gl.Disable(gl.DEPTH_TEST)
	r.overlay.draw(canvas, r.size)
}

// ReadPixels returns the frame as drawn so far, opaque and in sRGB. In a
// window, call it before the buffers are swapped.
func (r *Renderer) ReadPixels() *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: r.size})
	if picture.Rect.Empty() {
		return picture
	}
	upsideDown := make([]uint8, len(picture.Pix))
	gl.BindFramebuffer(gl.FRAMEBUFFER, r.framebuffer)
	gl.ReadPixels(0, 0, int32(r.size.X), int32(r.size.Y), gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(upsideDown))
	for y := range r.size.Y {
		copy(picture.Pix[y*picture.Stride:][:picture.Stride], upsideDown[(r.size.Y-1-y)*picture.Stride:])
	}
	for alpha := bytesPerPixel - 1; alpha < len(picture.Pix); alpha += bytesPerPixel {
		picture.Pix[alpha] = 255
	}
	return picture
}

// Close frees all that the renderer holds on the GPU.
func (r *Renderer) Close() {
	r.stage.close()
	gl.DeleteBuffers(1, &r.meshes.queue.buffer)
	r.shadows.close()
	if r.occlusion != nil {
		r.occlusion.close()
	}
	r.sky.close()
	r.smoother.close()
	r.shapes.stream.close()
	r.overlay.close()
	r.offscreen.close()
	r.programs.close()
}
