// Debug shapes, which arrive in clip space.

uniform float opacity;

VARYING vec4 ink;
noperspective MID_PIXEL vec2 edge; // pixels from a line's middle, and where its ink ends

#ifdef VERTEX
layout(location = 0) in vec4 position;
layout(location = 1) in vec2 across;
layout(location = 2) in vec4 color;

void main() {
    ink = color * opacity;
    edge = across;
    gl_Position = position;
}
#else
out vec4 result;

void main() { result = ink * clamp(edge.y - abs(edge.x), 0.0, 1.0); }
#endif
