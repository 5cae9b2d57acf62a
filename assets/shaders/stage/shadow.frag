// A baked shadow. The spare numbers are the middle of its picture and a scale; the colour weighs its channels.
varying vec4 across;
varying vec3 world;
varying vec3 spare;
varying vec4 colour;

// The X and Z of the middle of the ground, and its radius.
uniform vec4 setting;
uniform sampler2D picture;

void main() {
    float dark = dot(texture2D(picture, (spare.xy + across.zw * spare.z) / vec2(1024.0, 512.0)), colour);
    float on_ground = 1.0 - smoothstep(0.85, 1.0, length(world.xz - setting.xy) / setting.z);
    gl_FragColor = vec4(vec3(0.05, 0.025, 0.09), 1.0) * dark * on_ground * 0.82;
}
