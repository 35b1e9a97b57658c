// How a surface gives light back: glTF's metallic-roughness model. Without
// GLOSSY, the share that is diffuse alone.

struct Finish {
    vec3 diffuse;
    vec3 specular; // seen head on
    float roughness;
    float gloss;   // the share of a reflection that leaves at its first bounce
};

Finish finishOf(vec3 color, float metallic, float roughness) {
#ifdef GLOSSY
    // What bounces about in a rough metal leaves it in all directions.
    float gloss = 1.0 - 0.6 * roughness * roughness * roughness;
    float unreflected = (1.0 - metallic * gloss) * (0.8 + 0.2 * roughness);
    return Finish(reflectance(color) * unreflected, mix(vec3(0.04), color, metallic), roughness, gloss);
#else
    return Finish(reflectance(color), vec3(0), 1.0, 0.0);
#endif
}

float fresnel(float cosine) {
    float grazing = 1.0 - cosine, squared = grazing * grazing;
    return squared * squared * grazing;
}

// Returns what reaches the eye of a light that would draw matte white as 1.
vec3 scattered(Finish finish, vec3 normal, vec3 toEye, vec3 toLight) {
    float lit = max(dot(normal, toLight), 0.0);
#ifdef GLOSSY
    const float smoothest = 0.12; // a highlight that is any smaller flickers between pixels
    vec3 halfway = normalize(toEye + toLight);
    float alpha = max(finish.roughness, smoothest);
    alpha *= alpha;
    float seen = abs(dot(normal, toEye)) + 1e-4, aligned = dot(normal, halfway);
    float spread = alpha / (aligned * aligned * (alpha * alpha - 1.0) + 1.0); // GGX, times pi, is its square
    float unmasked = 0.5 / mix(2.0 * lit * seen, lit + seen, alpha);
    return lit * (finish.diffuse + mix(finish.specular, vec3(1), fresnel(dot(toEye, halfway))) * (spread * spread * unmasked));
#else
    return lit * finish.diffuse;
#endif
}

// Returns the reflection of the sky and the ground. On a rough surface that is
// the light from all round.
vec3 mirrored(Finish finish, vec3 normal, vec3 toEye, vec3 fill) {
    const vec3 earth = vec3(0.20, 0.17, 0.13);
    float height = reflect(-toEye, normal).y, low = 1.0 - abs(height), blur = 0.02 + finish.roughness;
    low *= low;
#ifdef STUDIO
    vec3 above = vec3(mix(1.1, 0.55, low)), below = vec3(mix(0.16, 0.5, low));
#else
    vec3 above = mix(vec3(0.30, 0.44, 0.74), haze * 1.25, low), below = mix(earth, groundLight, low);
#endif
    vec3 around = mix(mix(below, above, smoothstep(-blur, blur, height)), fill, finish.roughness);
    vec3 glancing = max(vec3((1.0 - finish.roughness) * (1.0 - finish.roughness)), finish.specular);
    return around * finish.gloss * mix(finish.specular, glancing, fresnel(abs(dot(normal, toEye))));
}
