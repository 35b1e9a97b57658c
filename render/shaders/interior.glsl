// Looks a point up in the grid of a building's light.

#ifdef INTERIOR
uniform vec4 eyeInInterior; // metres from the grid's corner, and from a surface to where it is read
uniform vec4 interiorScale; // 1 / the grid's size, and the factor that 1 stands for
uniform sampler3D interiorMap;

// Takes a point that is relative to the eye.
vec3 interiorLight(vec3 at, vec3 normal) {
    vec3 place = (at + eyeInInterior.xyz + normal * eyeInInterior.w) * interiorScale.xyz;
    return textureLod(interiorMap, place, 0.0).rgb * interiorScale.w;
}
#else
vec3 interiorLight(vec3 at, vec3 normal) { return vec3(1); }
#endif
