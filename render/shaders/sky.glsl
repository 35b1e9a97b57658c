// The sky above the horizon: a pyramid at infinity, drawn where nothing else is.

uniform mat4 toClip;
uniform sampler2D colorMap; // the clouds' thickness, and their sunlit side

VARYING vec3 ray;

#ifdef VERTEX
void main() {
    const vec3 fan[6] = vec3[](vec3(0, 1, 0), vec3(1, 0, 0), vec3(0, 0, 1), vec3(-1, 0, 0), vec3(0, 0, -1), vec3(1, 0, 0));
    ray = fan[gl_VertexID];
    vec4 clip = toClip * vec4(ray, 0);
    gl_Position = clip.xyww;
}
#else
out vec4 result;

const vec3 zenith = vec3(0.07, 0.29, 0.74);
const vec3 cloudShade = vec3(0.66, 0.71, 0.83), cloudLit = vec3(1.0, 0.97, 0.92);

void main() {
    vec3 direction = normalize(ray);
    float height = direction.y, low = 1.0 - height;
    low *= low;
    vec3 color = mix(zenith, haze, low * low);

    float sunward = dot(direction, toSun), halo = 0.012 / (1.02 - sunward);
    color += sunColor * (halo * min(4.0 * height, 1.0) + smoothstep(0.9993, 0.9996, sunward));

    vec2 cloud = textureLod(colorMap, 0.24 * direction.xz / (height + 0.2), 0.0).rg;
    float cover = smoothstep(0.55, 0.62, cloud.r) * smoothstep(0.02, 0.22, height);
    color = mix(color, mix(cloudShade, cloudLit, cloud.g), 0.92 * cover);
    result = vec4(encode(color), 1);
}
#endif
