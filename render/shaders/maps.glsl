// Reads a material's maps.

VARYING vec4 uv;          // colour and glow
VARYING vec4 finishUV;    // metal and normal
VARYING vec4 passageUV;   // crannies and clearness
MID_PIXEL vec2 evenUV;    // the normal map's, for its derivatives

#ifdef VERTEX
void passCoordinates() {
    uv = colorAndGlowUV;
    finishUV = metalAndNormalUV;
    passageUV = crannyAndClearUV;
    evenUV = metalAndNormalUV.zw;
}
#else
uniform sampler2D colorMap, glowMap, metalMap, normalMap, crannyMap, clearMap;
uniform vec2 metalAndRoughness;
uniform vec3 strengths; // of the normal map, the cranny map and transmission

vec2 metalAndRoughnessHere() {
#ifdef METAL_MAP
    return metalAndRoughness * texture(metalMap, finishUV.xy).bg;
#else
    return metalAndRoughness;
#endif
}

// Returns the share of the light from all round that the material lets in.
float outOfCrannies() {
#ifdef CRANNY_MAP
    return mix(1.0, texture(crannyMap, passageUV.xy).r, strengths.y);
#else
    return 1.0;
#endif
}

// Returns a factor on alpha that undoes transmission where the maps allow none.
float unclear(float metallic) {
    float clear = 1.0;
#ifdef CLEAR_MAP
    clear *= texture(clearMap, passageUV.zw).r;
#endif
#ifdef METAL_MAP
    clear *= 1.0 - metallic;
#endif
    return (1.0 - strengths.z * clear) / (1.0 - strengths.z);
}

// Tilts a normal by the map, whose right is the way that U grows on the
// surface, and whose up is the way that V falls. Takes the surface's steps
// from pixel to pixel.
vec3 bumped(vec3 normal, vec3 alongX, vec3 alongY) {
#ifdef NORMAL_MAP
    vec2 x = dFdx(evenUV), y = dFdy(evenUV);
    float turn = sign(x.x * y.y - y.x * x.y);
    vec3 right = (alongX * y.y - alongY * x.y) * turn, up = (alongX * y.x - alongY * x.x) * turn;
    right -= normal * dot(normal, right);
    right *= inversesqrt(max(dot(right, right), 1e-36));
    vec3 across = cross(normal, right);
    vec3 tilt = texture(normalMap, finishUV.zw).rgb * 2.0 - 1.0;
    tilt.xy *= gl_FrontFacing ? strengths.x : -strengths.x; // a bump is a dent from behind
    return normalize(tilt.x * right + tilt.y * sign(dot(across, up)) * across + max(tilt.z, 1e-3) * normal);
#else
    return normal;
#endif
}
#endif
