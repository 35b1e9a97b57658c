// Ambient occlusion from the depth buffer. With BLUR, the pass that smooths it.

#ifdef VERTEX
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }
#else
uniform sampler2D depthMap;
uniform sampler2D occlusionMap;
uniform vec2 viewportSize;
uniform vec2 halfTan, shift; // half the picture's size, and its middle, a metre ahead
uniform vec2 planes; // metres to the near one and the far one
uniform vec4 sight; // w is 1 if the lines of sight are parallel
uniform float reach; // metres within which one surface darkens another

out vec4 result;

ivec2 inside(ivec2 pixel) { return clamp(pixel, ivec2(0), ivec2(viewportSize) - 1); }

// In perspective the far plane is far enough to count as infinite.
float depthAt(ivec2 pixel) {
    float stored = texelFetch(depthMap, inside(pixel), 0).r;
    return sight.w > 0.0 ? mix(planes.x, planes.y, stored) : planes.x / max(1.0 - stored, 1e-7);
}

// Returns how much larger the picture is at a depth than a metre ahead.
float spread(float depth) { return sight.w > 0.0 ? 1.0 : depth; }

vec3 pointAt(ivec2 pixel) {
    float depth = depthAt(pixel);
    return vec3((((vec2(pixel) + 0.5) / viewportSize * 2.0 - 1.0) * halfTan + shift) * spread(depth), -depth);
}

// Returns the step to a neighbour on the same surface, which is the nearer in depth.
vec3 tangent(ivec2 pixel, vec3 here, ivec2 along) {
    vec3 after = pointAt(pixel + along) - here, before = here - pointAt(pixel - along);
    bool useAfter = inside(pixel - along) == pixel || inside(pixel + along) != pixel && abs(after.z) < abs(before.z);
    return normalize(useAfter ? after : before);
}

#ifdef BLUR
// Averages one period of the sampling pattern, but not across edges.
void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = depthAt(pixel), sum = 0.0, total = 0.0;
    for (int i = 0; i < 16; i++) {
        ivec2 other = inside(pixel + ivec2(i & 3, i >> 2) - 2);
        float weight = max(1.0 - 12.0 * abs(depthAt(other) - depth) / (sight.w > 0.0 ? 2.0 * halfTan.y : depth), 0.0);
        sum += weight * texelFetch(occlusionMap, other, 0).r;
        total += weight;
    }
    result = vec4(sum / total);
}
#else
void main() {
    const int taps = 12;
    const float goldenAngle = 2.39996, widest = 0.14, strength = 1.9, darkest = 0.3;
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 here = pointAt(pixel);
    vec3 normal = normalize(cross(tangent(pixel, here, ivec2(1, 0)), tangent(pixel, here, ivec2(0, 1))));
    float pictureHeight = 2.0 * spread(-here.z) * halfTan.y;
    float screenShare = min(reach / pictureHeight, widest), radius = screenShare * pictureHeight;
    int cell = (pixel.x & 3) + 4 * (pixel.y & 3);
    float turn = float(cell) * 0.3927, start = (float(cell * 7 & 15) + 0.5) / 16.0, hidden = 0.0;
    for (int i = 0; i < taps; i++) {
        float angle = turn + goldenAngle * float(i), pixels = (float(i) + start) / float(taps) * screenShare * viewportSize.y;
        vec3 to = (pointAt(pixel + ivec2(round((pixels + 1.0) * vec2(cos(angle), sin(angle))))) - here) / radius;
        float apart = dot(to, to);
        hidden += max(dot(to, normal) * inversesqrt(apart + 1e-4) - 0.12, 0.0) * max(1.0 - 0.5 * apart, 0.0);
    }
    // Where the reach is a few pixels, depth is too coarse to trust.
    hidden *= smoothstep(2.0, 6.0, screenShare * viewportSize.y);
    result = vec4(max(1.0 - strength * hidden / float(taps), darkest));
}
#endif
#endif
