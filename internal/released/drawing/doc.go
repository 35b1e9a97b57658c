// Package drawing is the part of package released that needs OpenGL.
package drawing
