// The light and the air, which the sky and the surfaces share. Colours are linear.

uniform vec3 toSun;

const vec3 sunColor = vec3(1.22, 1.03, 0.74);

// Fitted to the sRGB curve within one step of eight bits, at a fraction of pow's cost.
vec3 encode(vec3 linear) {
    vec3 root = sqrt(linear + 0.001);
    return ((0.31466 * root - 0.71792) * root + 1.45447) * root - 0.04826;
}

// Leaves colours below the knee as they are, and rolls brighter ones off towards 1.
vec3 toneMap(vec3 color) {
    const float knee = 0.72, room = 1.0 - knee;
    vec3 over = max(color - knee, 0.0);
    return color - over * over / (over + room);
}
