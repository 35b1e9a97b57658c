// The sky: a pyramid at infinity, drawn where nothing else is. With BELOW, the
// void under the horizon. With STUDIO, both are a backdrop.

uniform mat4 toClip;
uniform sampler2D colorMap; // the clouds' thickness, and their sunlit side

VARYING vec3 ray;

#ifdef VERTEX
void main() {
    const vec3 fan[6] = vec3[](vec3(0, 1, 0), vec3(1, 0, 0), vec3(0, 0, 1), vec3(-1, 0, 0), vec3(0, 0, -1), vec3(1, 0, 0));
    ray = fan[gl_VertexID];
#ifdef BELOW
    ray.y = -ray.y;
#endif
    vec4 clip = toClip * vec4(ray, 0);
    gl_Position = clip.xyww;
}
#else
out vec4 result;

#if defined(STUDIO)
uniform vec4 eyeOverFloor; // from the shadow's corner, in its sides; colorMap is the shadow

void main() {
    const vec3 wall = vec3(0.70, 0.71, 0.73), pool = vec3(0.88, 0.88, 0.89);
    vec3 color = wall;
    if (ray.y < 0.0 && eyeOverFloor.y > 0.0) {
        vec2 place = eyeOverFloor.xz - ray.xz * (eyeOverFloor.y / ray.y), off = place - 0.5;
        float within = 1.0 - smoothstep(0.36, 0.5, length(off));
        color = mix(wall, pool, 1.0 / (1.0 + dot(off, off))) * (1.0 - 0.85 * within * textureLod(colorMap, place, 0.0).r);
    }
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5; // or so slow a gradient shows bands
    result = vec4(developSky(color) + dither / 255.0, 1);
}
#elif defined(BELOW)
const vec3 nadir = vec3(0.13, 0.19, 0.30);

void main() {
    float high = 1.0 + normalize(ray).y;
    high *= high;
    result = vec4(mix(developSky(nadir), developSky(haze), high * high), 1);
}
#else
const vec3 zenith = vec3(0.07, 0.29, 0.74);
const vec3 cloudShade = vec3(0.66, 0.71, 0.83), cloudLit = vec3(1.0, 0.97, 0.92);

void main() {
    vec3 direction = normalize(ray);
    float height = direction.y, low = 1.0 - height;
    low *= low;
    vec3 color = mix(zenith, haze, low * low);

    float sunward = dot(direction, toSun), halo = 0.012 / (1.02 - sunward);
    color += sunColor * (halo * min(4.0 * height, 1.0) + smoothstep(0.9993, 0.9996, sunward));

    vec2 cloud = textureLod(colorMap, 0.42 * direction.xz / (height + 0.4), 0.0).rg;
    float cover = smoothstep(0.59, 0.66, cloud.r) * smoothstep(0.02, 0.18, height);
    color = mix(color, mix(cloudShade, cloudLit, cloud.g), 0.92 * cover);
    result = vec4(developSky(color), 1);
}
#endif
#endif
