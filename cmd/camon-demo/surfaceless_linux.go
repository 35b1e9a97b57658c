package main

/*
#cgo LDFLAGS: -ldl
#include <dlfcn.h>
#include <stddef.h>
#include <stdint.h>

// EGL is loaded when it is needed, so that the demo builds and starts without it.
// These values are those of EGL/egl.h and EGL/eglext.h.
enum {
	PLATFORM_SURFACELESS_MESA = 0x31DD,
	OPENGL_API = 0x30A2,
	CONTEXT_MAJOR_VERSION = 0x3098,
	CONTEXT_MINOR_VERSION = 0x30FB,
	CONTEXT_OPENGL_PROFILE_MASK = 0x30FD,
	CONTEXT_OPENGL_CORE_PROFILE_BIT = 1,
	NONE = 0x3038,
};

static void *egl, *display;
static unsigned (*makeCurrent)(void *, void *, void *, void *);
static unsigned (*terminate)(void *);

// openEGL returns what went wrong, or NULL.
static const char *openEGL(void) {
	if (!(egl = dlopen("libEGL.so.1", RTLD_NOW))) return "libEGL.so.1 cannot be loaded";
	void *(*getDisplay)(unsigned, void *, const intptr_t *) = dlsym(egl, "eglGetPlatformDisplay");
	unsigned (*initialize)(void *, int32_t *, int32_t *) = dlsym(egl, "eglInitialize");
	unsigned (*bindAPI)(unsigned) = dlsym(egl, "eglBindAPI");
	void *(*createContext)(void *, void *, void *, const int32_t *) = dlsym(egl, "eglCreateContext");
	makeCurrent = dlsym(egl, "eglMakeCurrent");
	terminate = dlsym(egl, "eglTerminate");
	if (!getDisplay || !initialize || !bindAPI || !createContext || !makeCurrent || !terminate) return "EGL is older than 1.5";

	display = getDisplay(PLATFORM_SURFACELESS_MESA, NULL, NULL);
	if (!display || !initialize(display, NULL, NULL)) return "EGL has no driver that needs none";
	const int32_t wanted[] = {
		CONTEXT_MAJOR_VERSION, 3, CONTEXT_MINOR_VERSION, 3, CONTEXT_OPENGL_PROFILE_MASK, CONTEXT_OPENGL_CORE_PROFILE_BIT, NONE,
	};
	void *context = bindAPI(OPENGL_API) ? createContext(display, NULL, NULL, wanted) : NULL;
	if (context && makeCurrent(display, NULL, NULL, context)) return NULL;
	terminate(display);
	return "EGL's driver lacks OpenGL 3.3";
}

static void closeEGL(void) {
	makeCurrent(display, NULL, NULL, NULL);
	terminate(display);
}
*/
import "C"

import "errors"

// openSurfaceless makes an OpenGL 3.3 core context current that needs no display. With no GPU, Mesa draws in software.
func openSurfaceless() (release func(), err error) {
	if failure := C.openEGL(); failure != nil {
		return nil, errors.New(C.GoString(failure))
	}
	return func() { C.closeEGL() }, nil
}
