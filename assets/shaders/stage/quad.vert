// Flat rectangles, a batch at a time. A slot is a centre, two half sides and a colour, with three spare numbers.
attribute vec3 corner_slot;

uniform mat4 view_projection;
uniform vec4 slots[4 * SLOTS];

// From -1 to 1 across the rectangle, and the same in the table's units.
varying vec4 across;
varying vec3 world;
varying vec3 spare;
varying vec4 colour;

void main() {
    int slot = 4 * int(corner_slot.z);
    vec4 centre = slots[slot];
    vec4 u = slots[slot + 1];
    vec4 v = slots[slot + 2];
    across = vec4(corner_slot.xy, corner_slot.xy * vec2(length(u.xyz), length(v.xyz)));
    world = centre.xyz + u.xyz * corner_slot.x + v.xyz * corner_slot.y;
    spare = vec3(centre.w, u.w, v.w);
    colour = slots[slot + 3];
    gl_Position = view_projection * vec4(world, 1.0);
}
