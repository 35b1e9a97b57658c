// The light and the air, which the sky and the surfaces share. Colours are linear.

const mat3 toSunSpace = mat3(SUN_AXES); // its columns: the shadow map's right and up, and the way light travels
const vec3 toSun = -toSunSpace[2];
const vec3 haze = vec3(HAZE);
const vec3 sunColor = vec3(1.40, 1.21, 0.84);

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
