// Takes a vertex through its morph targets, its skin and its instance's place.

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 color;
layout(location = 3) in vec4 colorAndGlowUV;
layout(location = 4) in vec4 metalAndNormalUV;
layout(location = 5) in vec4 crannyAndClearUV;
layout(location = 6) in vec4 joints;
layout(location = 7) in vec4 weights;
layout(location = 8) in mat3x4 place; // rows; to positions relative to the viewpoint
layout(location = 11) in vec4 baseColor;
layout(location = 12) in vec3 glowColor;
layout(location = 13) in vec3 pose; // in poses: the first joint, the first morph, the count of morphs

uniform mat4 toClip;
uniform float ceiling;        // above the viewpoint
uniform int influences;       // joints to a vertex
uniform int vertices;
uniform samplerBuffer poses;  // three rows a joint; then a (target, weight) for each morph in use
uniform samplerBuffer deltas; // a position's and a normal's for each target and vertex

invariant gl_Position;

void poseVertex(out vec3 at, out vec3 facing) {
    at = position;
    facing = normal;
#ifdef MORPHED
    for (int i = 0; i < int(pose.z); i++) {
        vec2 morph = texelFetch(poses, int(pose.y) + i).xy;
        int delta = 2 * (int(morph.x) * vertices + gl_VertexID);
        at += morph.y * texelFetch(deltas, delta).xyz;
        facing += morph.y * texelFetch(deltas, delta + 1).xyz;
    }
#endif
    mat3x4 rows = place;
#ifdef SKINNED
    // Joints lead to the world's axes, so only the instance's origin is left to add.
    rows = mat3x4(0, 0, 0, place[0].w, 0, 0, 0, place[1].w, 0, 0, 0, place[2].w);
    vec4 joint = joints, weight = weights;
    for (int i = 0; i < influences; i++) {
        int row = int(pose.x) + 3 * int(joint.x);
        rows += weight.x * mat3x4(texelFetch(poses, row), texelFetch(poses, row + 1), texelFetch(poses, row + 2));
        joint = joint.yzwx;
        weight = weight.yzwx;
    }
#endif
    at = vec4(at, 1) * rows;
    // Cofactors keep normals true under uneven scale; the sign, in a mirror.
    vec3 x = rows[0].xyz, y = rows[1].xyz, z = rows[2].xyz;
    facing = facing * mat3(cross(y, z), cross(z, x), cross(x, y)) * sign(dot(x, cross(y, z)));
    facing *= inversesqrt(max(dot(facing, facing), 1e-36));
    gl_Position = toClip * vec4(at, 1);
#ifdef PIERCED
    piercedAt = at;
#endif
#ifdef CUTAWAY
    gl_ClipDistance[0] = ceiling - at.y;
#endif
}
#endif
