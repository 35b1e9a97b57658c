// A file's own lights, other than its sun. They cast no shadows.

#if defined(OWN_LIGHTS) && !defined(VERTEX)
// For each: its place and 1 / its range squared; its cone's slope and offset
// in the cosine; its colour and the least distance squared.
uniform vec4 lamps[3 * MOST_LAMPS];
uniform int lampCount;

// Takes a point that is relative to the eye.
vec3 lamplight(Finish finish, vec3 at, vec3 normal, vec3 toEye) {
    vec3 sum = vec3(0);
    for (int i = 0; i < 3 * lampCount; i += 3) {
        vec3 toLamp = lamps[i].xyz - at;
        float apart = max(dot(toLamp, toLamp), lamps[i + 2].w), reach = apart * lamps[i].w;
        toLamp *= inversesqrt(apart);
        float cone = clamp(dot(toLamp, lamps[i + 1].xyz) + lamps[i + 1].w, 0.0, 1.0);
        vec3 arriving = lamps[i + 2].rgb * (cone * cone * max(1.0 - reach * reach, 0.0) / apart);
        sum += arriving * scattered(finish, normal, toEye, toLamp);
    }
    return sum;
}
#endif
