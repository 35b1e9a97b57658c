// How a surface gives light back: glTF's metallic-roughness model. Without
// GLOSSY, the share that is diffuse alone.

struct Finish {
    vec3 diffuse;
    vec3 specular; // seen head on
    float roughness;
    float gloss;   // the share of a reflection that leaves at its first bounce
};

#ifdef STUDIO
// Points to the main light, which stays above the camera's left shoulder.
vec3 studioKey(vec3 view) {
    vec3 left = normalize(vec3(view.z + 1e-6, 0, -view.x));
    return normalize(0.75 * left + vec3(0, 0.8, 0) - 0.7 * view);
}

// Returns the light that a mirror shows of the studio: softboxes at its sides, with dark gaps between them.
float studioWalls(vec3 ray, float blur) {
    float bearing = atan(ray.x, ray.z + 1e-6), wave = cos(3.0 * bearing - 0.6) * (1.0 - ray.y * ray.y) + 1.2 * ray.y * ray.y;
    return mix(0.12, 1.5, smoothstep(-0.1 - 2.0 * blur, 0.1 + 2.0 * blur, wave));
}

// Clear glass on a pale backdrop shows by its dark rim, where it turns away, and by its highlights. Takes and returns sRGB.
vec4 asGlass(vec4 color, float roughness, vec3 normal, vec3 toEye) {
    float polish = (1.0 - smoothstep(0.15, 0.5, roughness)) * min(12.0 * color.a, 1.0) * (1.0 - color.a);
    float grazing = 1.0 - abs(dot(normal, toEye)), rim = polish * (0.06 + 0.8 * grazing * grazing);
    vec3 ray = reflect(-toEye, normal);
    float glint = polish * 0.7 * smoothstep(0.90, 0.97, dot(ray, studioKey(-toEye)));
    vec4 layers = mix(vec4(color.rgb, 1) * color.a, vec4(color.rgb * 0.3 * studioWalls(ray, roughness), 1), rim);
    layers = mix(layers, vec4(1), glint);
    return vec4(layers.rgb / max(layers.a, 1e-4), layers.a);
}
#endif

Finish finishOf(vec3 color, float metallic, float roughness) {
#ifdef GLOSSY
    // What bounces about in a rough metal leaves it in all directions.
    float gloss = 1.0 - 0.6 * roughness * roughness * roughness;
    float unreflected = (1.0 - metallic * gloss) * (0.8 + 0.2 * roughness);
    return Finish(reflectance(color) * unreflected, mix(vec3(0.04), color, metallic), roughness, gloss);
#elif defined(STUDIO)
    return Finish(reflectance(color) + 0.02, vec3(0), 1.0, 0.0); // what even black reflects, and shows its shape by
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
    vec3 above = vec3(studioWalls(reflect(-toEye, normal), blur)), below = vec3(mix(0.16, 0.6, low));
#else
    vec3 above = mix(vec3(0.30, 0.44, 0.74), haze * 1.25, low), below = mix(earth, groundLight, low);
#endif
    vec3 around = mix(mix(below, above, smoothstep(-blur, blur, height)), fill, finish.roughness);
    vec3 glancing = max(vec3((1.0 - finish.roughness) * (1.0 - finish.roughness)), finish.specular);
    return around * finish.gloss * mix(finish.specular, glancing, fresnel(abs(dot(normal, toEye))));
}
