// A material under the sun and the sky, seen through haze.

VARYING vec3 at; // relative to the eye
VARYING vec3 facing;
VARYING vec4 albedo;
flat VARYING vec3 glow;
#if defined(COLOR_MAP) || defined(GLOW_MAP)
VARYING vec4 uv;
#endif

#ifdef VERTEX
void main() {
    poseVertex(at, facing);
    albedo = color * baseColor;
    glow = glowColor;
#if defined(COLOR_MAP) || defined(GLOW_MAP)
    uv = vec4(colorUV, glowUV);
#endif
}
#else
uniform sampler2D colorMap;
uniform sampler2D glowMap;
uniform sampler2D occlusionMap;
uniform ivec2 viewportOrigin;
uniform float cutoff;
uniform vec3 haze;
uniform vec2 hazeRange; // metres to where it starts, and 1 ÷ the metres more to where it hides half

out vec4 result;

const vec3 skyLight = vec3(0.37, 0.44, 0.58), groundLight = vec3(0.36, 0.31, 0.26);
const vec3 bounceLight = vec3(0.085, 0.06, 0.03), eyeLight = vec3(0.09, 0.08, 0.07);

vec3 surfaceNormal(vec3 toEye) {
#ifdef FACETED
    vec3 normal = normalize(cross(normalize(dFdx(at)), normalize(dFdy(at))));
    return dot(normal, toEye) < 0.0 ? -normal : normal;
#else
    return normalize(gl_FrontFacing ? facing : -facing);
#endif
}

// Light from all round varies with the facing, so that walls differ and shapes
// stay legible in shadow and under a roof.
vec3 ambient(vec3 normal, vec3 toEye) {
    return mix(groundLight, skyLight, 0.5 + 0.5 * normal.y) + bounceLight * dot(normal.xz, vec2(0.95, -0.3)) +
           eyeLight * abs(dot(normal, toEye));
}

vec3 shade(vec3 color, vec3 toEye) {
    vec3 normal = surfaceNormal(toEye);
    float sun = max(dot(normal, toSun), 0.0) * sunlight(at, normal);
    vec3 fill = ambient(normal, toEye), sheen = vec3(0);
#ifdef HIGH
    float open = texelFetch(occlusionMap, ivec2(gl_FragCoord.xy) - viewportOrigin, 0).r;
#ifdef BLENDED
    open = 1.0; // the map is of what lies behind
#endif
    fill *= 1.08 * open * mix(vec3(1.15, 1.0, 0.88), vec3(1), open); // crevices are lit by warm bounces
    sun *= 0.7 + 0.3 * open;
    float grazing = 1.0 - abs(dot(normal, toEye));
    sheen = 0.05 * sun * sunColor * pow(max(dot(normal, normalize(toSun + toEye)), 0.0), 24.0) +
            0.04 * fill * grazing * grazing * grazing * grazing;
#endif
    return color * (fill + sun * sunColor) + sheen;
}

void main() {
    vec4 color = albedo;
#ifdef COLOR_MAP
    color *= texture(colorMap, uv.xy);
#endif
    float range = length(at);
#ifndef UNLIT
    vec3 emitted = glow;
#ifdef GLOW_MAP
    emitted *= texture(glowMap, uv.zw).rgb;
#endif
    color.rgb = toneMap(shade(color.rgb, at / -range) + emitted);
#endif
    float air = max(range - hazeRange.x, 0.0) * hazeRange.y;
    color.rgb = encode(mix(haze, color.rgb, 1.0 / (1.0 + air * (0.6 + 0.4 * air))));
#ifdef MASKED
    if (color.a < cutoff) discard;
#endif
#ifdef BLENDED
    result = vec4(color.rgb * color.a, color.a);
#else
    result = vec4(color.rgb, 1);
#endif
}
#endif
