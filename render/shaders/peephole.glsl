// A round opening towards the subject, with a soft rim, in what hides him.

#ifdef PIERCED
VARYING vec3 piercedAt; // relative to the eye

#ifndef VERTEX
uniform vec4 holeEnd;  // the subject's middle, relative to the eye, and his half height
uniform vec4 holeAxis; // the unit vector towards him, and the height of the floor above the eye
uniform bool inHole;   // this pass draws the opening, and not what is round it

// Returns how far open the hole is at this fragment, from 0 to 1. Discards it if it is the other pass's.
float pierce() {
    vec3 offset = (piercedAt - holeEnd.xyz) / holeEnd.w;
    float beyond = dot(offset, holeAxis.xyz), aside = length(offset - beyond * holeAxis.xyz);
    float width = 1.0 - 0.12 * min(beyond, 0.0); // wider towards the eye, to show where he is going
    float open = (1.0 - smoothstep(1.5, 2.6, aside / width)) * (1.0 - smoothstep(-0.15, 0.25, beyond))
        * smoothstep(0.05, 0.4, (piercedAt.y - holeAxis.w) / holeEnd.w);
    if (open > 0.0 != inHole) discard;
    return open;
}
#endif
#else
float pierce() { return 1.0; }
#endif
