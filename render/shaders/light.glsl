// What the sun and the sky do to a surface.

const vec3 skyLight = vec3(0.31, 0.36, 0.56), groundLight = vec3(0.48, 0.39, 0.28);
const vec3 bounceLight = vec3(0.10, 0.07, 0.03), eyeLight = vec3(0.15, 0.12, 0.08);

// Light from all round varies with the facing, so that walls differ and shapes
// stay legible in shadow and under a roof.
vec3 ambient(vec3 normal, vec3 toEye) {
#if defined(STUDIO)
    return vec3(0.28 + 0.14 * normal.y + 0.24 * abs(dot(normal, toEye)));
#elif defined(INTERIOR) // its grid gives the hue
    return vec3(0.42 + dot(normal, vec3(0.14, 0.11, -0.07)) + 0.22 * abs(dot(normal, toEye)));
#else
    return mix(groundLight, skyLight, 0.5 + 0.5 * normal.y) + bounceLight * dot(normal.xz, vec2(0.95, -0.3)) +
           eyeLight * abs(dot(normal, toEye));
#endif
}

// Nothing real reflects all light. Holding whites back keeps their shape in the sun.
vec3 reflectance(vec3 color) { return color / max(0.45 + max(color.r, max(color.g, color.b)), 1.0); }

// Blends an sRGB colour into the haze. At an air of 1, half of it is left.
vec3 throughAir(vec3 color, float air) {
#ifdef STUDIO
    return color;
#endif
    air = max(air, 0.0);
    return mix(developSky(haze), color, 1.0 / (1.0 + air * (0.6 + 0.4 * air)));
}
