// A material under the sun and the sky, seen through haze.

// At low quality, plain surfaces are lit at their vertices.
#if defined(LOW) && !defined(COLOR_MAP) && !defined(GLOW_MAP) && !defined(FACETED) && !defined(TWO_SIDED) && !defined(UNLIT)
#define PER_VERTEX
#endif

VARYING float air;
VARYING vec4 albedo;
#ifdef PER_VERTEX
VARYING vec3 inShade, inSun; // sRGB
#else
MID_PIXEL vec3 at; // relative to the eye
VARYING vec3 facing;
VARYING vec4 uv;
flat VARYING vec3 glow;
#endif

#ifdef VERTEX
uniform vec2 hazeRange; // metres to where it starts, and 1 / the metres more to where it hides half

void main() {
#ifdef PER_VERTEX
    vec3 at, facing;
#endif
    poseVertex(at, facing);
    air = (gl_Position.w - hazeRange.x) * hazeRange.y;
    albedo = color * baseColor;
#ifdef PER_VERTEX
    placeInCascades(at, clearance(facing));
    vec3 paint = reflectance(albedo.rgb), unsunned = paint * ambient(facing, -normalize(at)) + glowColor;
    inShade = encode(toneMap(unsunned));
    inSun = encode(toneMap(unsunned + paint * sunColor * sunShare(facing)));
#else
    placeInCascades(at, vec3(0));
    uv = vec4(colorUV, glowUV);
    glow = glowColor;
#endif
}
#else
uniform sampler2D colorMap;
uniform sampler2D glowMap;
uniform sampler2D occlusionMap;
uniform ivec2 viewportOrigin;
uniform float cutoff;
uniform float opacity; // below 1 for a faded actor

out vec4 result;

#ifdef PER_VERTEX
vec4 surface() { return vec4(mix(inShade, inSun, sunlight(vec3(0))), albedo.a); }
#else
vec3 surfaceNormal(vec3 toEye) {
#if defined(FACETED)
    vec3 normal = normalize(cross(dFdx(at) * gl_FragCoord.w, dFdy(at) * gl_FragCoord.w));
    return dot(normal, toEye) < 0.0 ? -normal : normal;
#elif defined(TWO_SIDED)
    return normalize(gl_FrontFacing ? facing : -facing);
#else
    return normalize(facing);
#endif
}

vec3 shade(vec3 color) {
    vec3 toEye = -normalize(at), normal = surfaceNormal(toEye);
    float sun = sunShare(normal) * sunlight(clearance(normal));
    vec3 fill = ambient(normal, toEye), sheen = vec3(0);
#ifdef HIGH
#ifndef BLENDED // the map is of what lies behind
    float open = texelFetch(occlusionMap, ivec2(gl_FragCoord.xy) - viewportOrigin, 0).r;
    open = opacity < 1.0 ? 1.0 : open;
    fill *= 1.08 * open * mix(vec3(1.15, 1.0, 0.88), vec3(1), open); // crevices are lit by warm bounces
    sun *= 0.7 + 0.3 * open;
#endif
    float grazing = 1.0 - abs(dot(normal, toEye));
    vec3 rim = (0.03 + 0.7 * color * (1.0 - abs(normal.y))) * fill * grazing * grazing * grazing;
    sheen = rim + 0.04 * sun * sunColor * pow(max(dot(normal, normalize(toSun + toEye)), 0.0), 24.0);
#endif
    return color * (fill + sun * sunColor) + sheen;
}

vec4 surface() {
    vec4 color = albedo;
#ifdef COLOR_MAP
    color *= texture(colorMap, uv.xy);
#endif
#ifndef UNLIT
    vec3 emitted = glow;
#ifdef GLOW_MAP
    emitted *= texture(glowMap, uv.zw).rgb;
#endif
    color.rgb = toneMap(shade(reflectance(color.rgb)) + emitted);
#endif
    return vec4(encode(color.rgb), color.a);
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
    result = vec4(throughAir(color.rgb, air), 1) * (color.a * opacity);
}
#endif
