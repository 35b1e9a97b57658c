// A material under the sun, the sky and the lamps, seen through haze.

uniform vec4 sight; // the direction of view, and 1 if all lines of sight have it

vec3 towardEye(vec3 at) { return sight.w > 0.0 ? -sight.xyz : -normalize(at); }

VARYING float air;
VARYING vec4 albedo;
#ifdef PER_VERTEX
VARYING vec3 inShade, inSun; // sRGB
#else
MID_PIXEL vec3 at; // relative to the eye
VARYING vec3 facing;
flat VARYING vec3 glow;
#endif

// Reading a room's light at each pixel adds nearly half to a software renderer's frame.
#if defined(INTERIOR) && defined(LOW) && !defined(PER_VERTEX)
#define ROOMS_PER_VERTEX
VARYING vec3 inRoom;
#endif

#ifdef VERTEX
uniform vec2 hazeRange; // metres to where it starts, and 1 / the metres more to where it hides half

#ifdef ROOMS_PER_VERTEX
// Points away from the side of the surface that is seen. An outline keeps to the outer one.
vec3 sideInView(vec3 toEye) {
#if defined(FACETED)
    return toEye;
#elif defined(TWO_SIDED)
    return facing * clamp(1.0 + 6.0 * dot(facing, toEye), -1.0, 1.0);
#else
    return facing;
#endif
}
#endif

void main() {
#ifdef PER_VERTEX
    vec3 at, facing;
#endif
    poseVertex(at, facing);
    air = (dot(at, sight.xyz) - hazeRange.x) * hazeRange.y;
    albedo = color * baseColor;
#ifdef PER_VERTEX
    placeInCascades(at, clearance(facing));
    vec3 paint = reflectance(albedo.rgb), unsunned = paint * ambient(facing, towardEye(at)) * interiorLight(at, facing) + glowColor;
    inShade = develop(unsunned);
    inSun = develop(unsunned + paint * sunColor * max(dot(facing, toSun), 0.0));
#else
    placeInCascades(at, vec3(0));
    passCoordinates();
    glow = glowColor;
#ifdef ROOMS_PER_VERTEX
    inRoom = interiorLight(at, sideInView(towardEye(at)));
#endif
#endif
}
#else
uniform sampler2D occlusionMap;
uniform ivec2 viewportOrigin;
uniform float cutoff;
uniform float opacity; // below 1 for what is faded

out vec4 result;

#ifdef PER_VERTEX
vec4 surface() { return vec4(mix(inShade, inSun, sunlight(vec3(0))), albedo.a); }
#else
vec3 surfaceNormal(vec3 toEye, vec3 alongX, vec3 alongY) {
#if defined(FACETED)
    vec3 normal = normalize(cross(alongX, alongY));
    return dot(normal, toEye) < 0.0 ? -normal : normal;
#elif defined(TWO_SIDED)
    return normalize(gl_FrontFacing ? facing : -facing);
#else
    return normalize(facing);
#endif
}

vec3 shade(Finish finish) {
    vec3 toEye = towardEye(at), alongX = dFdx(at) * gl_FragCoord.w, alongY = dFdy(at) * gl_FragCoord.w;
    vec3 plain = surfaceNormal(toEye, alongX, alongY), normal = bumped(plain, alongX, alongY);
#if defined(STUDIO) && !defined(OWN_LIGHTS)
    float sun = 1.0; // so broad a light leaves no edge to a shadow
    vec3 toKey = studioKey(sight.xyz);
#else
    float sun = sunlight(clearance(plain));
    vec3 toKey = toSun;
#endif
    vec3 fill = ambient(normal, toEye), reaching = vec3(skyShare * outOfCrannies());
#ifdef ROOMS_PER_VERTEX
    reaching *= inRoom;
#else
    reaching *= interiorLight(at, plain);
#endif
#if defined(HIGH) && !defined(BLENDED) // the map is of what lies behind
    float open = opacity < 1.0 ? 1.0 : texelFetch(occlusionMap, ivec2(gl_FragCoord.xy) - viewportOrigin, 0).r;
    reaching *= 1.08 * open * mix(vec3(1.15, 1.0, 0.88), vec3(1), open); // crevices are lit by warm bounces
    sun *= 0.7 + 0.3 * open;
#endif
#ifdef STUDIO
    finish.diffuse *= 0.62 + 0.38 * sqrt(abs(dot(normal, toEye))); // a darker rim parts a white thing from the backdrop
#endif
    vec3 around = finish.diffuse * fill;
#ifdef GLOSSY
    around += mirrored(finish, normal, toEye, fill);
#endif
#if defined(HIGH) && !defined(STUDIO)
    float grazing = 1.0 - abs(dot(normal, toEye));
    around += (0.03 + 0.7 * finish.diffuse * (1.0 - abs(normal.y))) * fill * grazing * grazing * grazing;
#endif
    vec3 light = around * reaching + sun * sunColor * scattered(finish, normal, toEye, toKey);
#ifdef OWN_LIGHTS
    light += lamplight(finish, at, normal, toEye);
#endif
    return light;
}

vec4 surface() {
    vec4 color = albedo;
#ifdef COLOR_MAP
    color *= texture(colorMap, uv.xy);
#endif
#ifdef UNLIT
    return vec4(encode(color.rgb), color.a);
#else
    vec3 emitted = glow;
#ifdef GLOW_MAP
    emitted *= texture(glowMap, uv.zw).rgb;
#endif
    vec2 finish = metalAndRoughnessHere();
#if defined(METAL_MAP) || defined(CLEAR_MAP)
    color.a *= unclear(finish.x);
#endif
    vec4 lit = vec4(develop(shade(finishOf(color.rgb, finish.x, finish.y)) + emitted), color.a);
#if defined(STUDIO) && defined(BLENDED)
    vec3 toEye = towardEye(at);
    lit = asGlass(lit, finish.y, surfaceNormal(toEye, dFdx(at), dFdy(at)), toEye);
#endif
    return lit;
#endif
}
#endif

void main() {
    vec4 color = surface();
#ifdef MASKED
    if (color.a < cutoff) discard;
#endif
#ifndef BLENDED
    color.a = 1.0;
#endif
    result = vec4(throughAir(color.rgb, air), 1) * (color.a * mix(1.0, opacity, pierce()));
}
#endif
