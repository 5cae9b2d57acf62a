#version 100
precision highp float;

varying vec2 v_local;
// A box's half width, half height, corner radius and edge softness, in pixels.
varying vec4 v_shape;
// What to draw (see Mode in the canvas), and a box's stroke width.
varying vec2 v_style;
// Premultiplied, so that an alpha of zero adds light.
varying vec4 v_color;

uniform sampler2D u_atlas;

void main() {
    vec4 color = v_color;
    if (v_style.x < 0.5) {
        vec2 corner = abs(v_local) - v_shape.xy + v_shape.z;
        float edge = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - v_shape.z;
        if (v_style.y > 0.0) edge = abs(edge + v_style.y * 0.5) - v_style.y * 0.5;
        color *= smoothstep(-v_shape.w, v_shape.w, -edge);
    } else if (v_style.x < 1.5) {
        color *= texture2D(u_atlas, v_local).a;
    } else if (v_style.x < 2.5) {
        float light = max(1.0 - length(v_local), 0.0);
        // Dither hides the bands that 8 bits leave in a wide dark gradient.
        float grain = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
        color *= mix(light * light, light * light * (3.0 - 2.0 * light), v_style.y);
        color.rgb += grain * min(light * 8.0, 1.0) / 255.0;
    }
    gl_FragColor = color;
}
