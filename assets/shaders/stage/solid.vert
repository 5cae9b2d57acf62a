// Places pieces, boards and props. A buffer may hold several copies of a mesh, each reading its own slot.
attribute vec4 position_slot;
attribute vec4 normal_spin;
attribute vec3 paint_openness_edge;

uniform mat4 view_projection;
uniform vec4 eye_time;
// The axes of the lighting rig, which follows the camera.
uniform vec4 rig[3];
// How much wider a head is drawn, and a foot; and the size of a pixel.
uniform vec3 girth_pixel;
// The height of the neck, and what heights under and over it are multiplied by.
uniform vec3 stature;

// Three rows of a transform, then a tint.
uniform vec4 slots[4 * SLOTS];

varying vec3 local;
varying vec3 local_normal;
varying vec3 rig_normal;
varying vec3 to_eye;
varying vec3 rig_offset;
varying vec3 marks;
varying vec4 tint;

vec3 in_rig(vec3 v) {
    return vec3(dot(rig[0].xyz, v), dot(rig[1].xyz, v), dot(rig[2].xyz, v));
}

void main() {
    int slot = 4 * int(position_slot.w);
    float angle = normal_spin.w * eye_time.w;
    mat2 spin = mat2(cos(angle), -sin(angle), sin(angle), cos(angle));
    vec4 point = vec4(position_slot.xyz, 1.0);
    vec4 normal = vec4(normal_spin.xyz, 0.0);
    float contour = step(5.5, paint_openness_edge.x);
    point.xz *= 1.0 + mix(girth_pixel.y, girth_pixel.x, smoothstep(0.1, stature.x + 0.1, point.y));
    point.y = min(point.y, stature.x) * stature.y + max(point.y - stature.x, 0.0) * stature.z;
    point.xyz += normal.xyz * contour * (0.027 + 0.5 * girth_pixel.z);
    point.xz = spin * point.xz;
    normal.xz = spin * normal.xz;

    vec3 world = vec3(dot(slots[slot], point), dot(slots[slot + 1], point), dot(slots[slot + 2], point));
    // Set back, a contour shows around a piece but not between its parts.
    world += normalize(world - eye_time.xyz) * contour * 0.07;
    vec3 facing = vec3(dot(slots[slot], normal), dot(slots[slot + 1], normal), dot(slots[slot + 2], normal));
#ifdef PAVING
    local = world;
    local_normal = point.xyz;
#else
    local = position_slot.xyz;
    local_normal = normal_spin.xyz;
#endif
    rig_normal = in_rig(facing);
    to_eye = in_rig(eye_time.xyz - world);
    rig_offset = in_rig(world - vec3(slots[slot].w, slots[slot + 1].w, slots[slot + 2].w)) / length(slots[slot].xyz);
    marks = paint_openness_edge;
    tint = slots[slot + 3];
    gl_Position = view_projection * vec4(world, 1.0);
}
