// Looks a point up in the sun's cascades, which lie side by side in one map.

const vec2 shadowTexel = 1.0 / vec2(CASCADES * SHADOW_TEXELS, SHADOW_TEXELS);

VARYING vec3 inSphere[CASCADES]; // within 1 of the origin where the cascade serves
VARYING vec3 inMap[CASCADES];

// Returns a step in the map that takes a filter clear of the surface that it shades.
vec3 clearance(vec3 normal) {
#ifdef HIGH
    const float texels = 3.0;
#else
    const float texels = 1.5;
#endif
    return normal * toSunSpace * texels * shadowTexel.xyy;
}

#ifdef VERTEX
uniform vec4 cascadeSphere[CASCADES]; // the middle of what it serves, and 1 / its radius
uniform vec4 cascadeMap[CASCADES];    // where the eye is in the map, and the texels in a metre

// Takes a point that is relative to the eye.
void placeInCascades(vec3 at, vec3 lift) {
#ifdef SKINNED
    // A brow or a fold is a few texels across, and its shadow would be stripes.
    // So a body looks for what shades it from some way towards the sun.
    const float texels = 9.0;
    at += toSun * (texels / cascadeMap[0].w);
#endif
    for (int i = 0; i < CASCADES; i++) {
        inSphere[i] = (at - cascadeSphere[i].xyz) * cascadeSphere[i].w;
        inMap[i] = cascadeMap[i].xyz + at * toSunSpace * cascadeMap[i].w * shadowTexel.xyy + lift;
    }
}
#else
uniform sampler2DShadow shadowMap;

// Weighs the 5 by 5 texels round a point like a tent, in nine filtered taps.
float softTap(vec3 at) {
    vec2 texels = at.xy / shadowTexel + 0.5, f = fract(texels), base = (texels - f - 0.5) * shadowTexel;
    vec2 weight[3] = vec2[](4.0 - 3.0 * f, vec2(7), 1.0 + 3.0 * f);
    vec2 shift[3] = vec2[]((3.0 - 2.0 * f) / weight[0] - 2.0, (3.0 + f) / 7.0, f / weight[2] + 2.0);
    float sum = 0.0;
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++)
            sum += weight[i].x * weight[j].y * textureLod(shadowMap, vec3(base + vec2(shift[i].x, shift[j].y) * shadowTexel, at.z), 0.0);
    return sum / 144.0;
}

// Goes from 0 to 1 over the outer part of a cascade.
float outskirts(vec3 inSphere) { return clamp(4.0 * dot(inSphere, inSphere) - 3.0, 0.0, 1.0); }

// Returns the share of the sun that reaches this fragment.
float sunlight(vec3 lift) {
#ifdef HIGH
    // Each cascade blends into the next, and the last into full sun.
    vec3 finer = inMap[CASCADES - 1], coarser = finer;
    float fade = outskirts(inSphere[CASCADES - 1]), blend = 0.0;
    for (int i = CASCADES - 2; i >= 0; i--) {
        if (outskirts(inSphere[i]) < 1.0) {
            finer = inMap[i];
            coarser = inMap[i + 1];
            blend = outskirts(inSphere[i]);
            fade = 0.0;
        }
    }
    float sun = softTap(finer + lift);
    if (blend > 0.0) sun = mix(sun, softTap(coarser + lift), blend);
    return max(sun, fade);
#else
    bool near = dot(inSphere[0], inSphere[0]) < 1.0;
    return max(texture(shadowMap, (near ? inMap[0] : inMap[1]) + lift), near ? 0.0 : outskirts(inSphere[1]));
#endif
}
#endif
