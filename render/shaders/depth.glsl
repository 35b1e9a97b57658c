// Depth alone, for shadows and ambient occlusion.

#ifdef MASKED
uniform sampler2D colorMap;
uniform float cutoff;

VARYING vec3 uvAndAlpha;
#endif

#ifdef VERTEX
void main() {
    vec3 at, facing;
    poseVertex(at, facing);
#ifdef MASKED
    uvAndAlpha = vec3(colorAndGlowUV.xy, color.a * baseColor.a);
#endif
}
#else
void main() {
    pierce();
#ifdef MASKED
    float alpha = uvAndAlpha.z;
#ifdef COLOR_MAP
    alpha *= texture(colorMap, uvAndAlpha.xy).a;
#endif
    if (alpha < cutoff) discard;
#endif
}
#endif
