// The canvas: premultiplied colour times a glyph's coverage or a picture.

uniform vec2 frameSize;
uniform vec2 textureExtent;
uniform sampler2D colorMap;

VARYING vec2 uv;
VARYING vec4 ink;

#ifdef VERTEX
layout(location = 0) in vec4 pixelAndTexel;
layout(location = 1) in vec4 color;

void main() {
    uv = pixelAndTexel.zw / textureExtent;
    ink = color;
    gl_Position = vec4(pixelAndTexel.xy / frameSize * vec2(2, -2) + vec2(-1, 1), 0, 1);
}
#else
out vec4 result;

void main() { result = ink * texture(colorMap, uv); }
#endif
