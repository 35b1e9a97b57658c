// Looks a point up in the sun's cascades, which lie side by side in one map.

#ifndef VERTEX
uniform sampler2DShadow shadowMap;
uniform mat3 toSunSpace;
uniform vec2 shadowTexel;
uniform vec4 cascadeSphere[CASCADES]; // the middle of what it serves, and 1 ÷ its radius²
uniform vec4 cascadeMap[CASCADES];    // where the eye is in the map, and the metres in a texel

// Weighs the 5 × 5 texels round a point like a tent, in nine filtered taps.
float softTap(vec3 at) {
    vec2 texels = at.xy / shadowTexel + 0.5, f = fract(texels), base = (texels - f - 0.5) * shadowTexel;
    vec2 weight[3] = vec2[](4.0 - 3.0 * f, vec2(7), 1.0 + 3.0 * f);
    vec2 shift[3] = vec2[]((3.0 - 2.0 * f) / weight[0] - 2.0, (3.0 + f) / 7.0, f / weight[2] + 2.0);
    float sum = 0.0;
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++)
            sum += weight[i].x * weight[j].y * texture(shadowMap, vec3(base + vec2(shift[i].x, shift[j].y) * shadowTexel, at.z));
    return sum / 144.0;
}

// Returns the share of the sun that reaches a point, which is relative to the eye.
float sunlight(vec3 at, vec3 facing) {
#ifdef HIGH
    const float normalOffset = 3.0; // texels: enough that the filter clears its own surface
    // Noise that frays the border between two cascades.
    float border = 1.0 - 0.2 * fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
#else
    const float normalOffset = 1.5, border = 1.0;
#endif
    vec3 away = at - cascadeSphere[CASCADES - 1].xyz;
    float fade = clamp(4.0 * dot(away, away) * cascadeSphere[CASCADES - 1].w - 3.0, 0.0, 1.0);
    vec4 map = cascadeMap[CASCADES - 1];
    for (int i = CASCADES - 2; i >= 0; i--) {
        away = at - cascadeSphere[i].xyz;
        bool inside = dot(away, away) * cascadeSphere[i].w < border;
        map = inside ? cascadeMap[i] : map;
        fade = inside ? 0.0 : fade;
    }
    vec3 inMap = map.xyz + toSunSpace * (at / map.w + normalOffset * facing) * shadowTexel.xyy;
#ifdef HIGH
    return max(softTap(inMap), fade);
#else
    return max(texture(shadowMap, inMap), fade);
#endif
}
#endif
