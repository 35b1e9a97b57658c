// The light and the air, which the sky and the surfaces share. Colours are linear.

// The columns of toSunSpace are the shadow map's right and up, and the way that light travels.
#ifdef OWN_LIGHTS
uniform mat3 toSunSpace;
uniform vec4 sunAndSky;
#else
const mat3 toSunSpace = mat3(SUN_AXES);
#ifdef STUDIO
const vec4 sunAndSky = vec4(vec3(0.85), 1);
#else
const vec4 sunAndSky = vec4(SUN_COLOR, 1);
#endif
#endif
#define toSun (-toSunSpace[2])
#define sunColor sunAndSky.rgb
#define skyShare sunAndSky.a

#ifdef EXPOSED
uniform float exposure;
#else
const float exposure = 1.0;
#endif

const vec3 haze = vec3(HAZE);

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

// Returns the sRGB colour of the light from a surface.
vec3 develop(vec3 light) { return encode(toneMap(light * exposure)); }

// Returns the sRGB colour of the light from the sky, whose clouds and sun may burn out.
vec3 developSky(vec3 light) { return encode(min(light * exposure, 1.0)); }
