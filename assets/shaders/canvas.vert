#version 100
attribute vec2 in_position;
attribute vec2 in_local;
attribute vec4 in_shape;
attribute vec2 in_style;
attribute vec4 in_color;

uniform vec2 u_pixels;

varying vec2 v_local;
varying vec4 v_shape;
varying vec2 v_style;
varying vec4 v_color;

void main() {
    v_local = in_local;
    v_shape = in_shape;
    v_style = in_style;
    v_color = in_color;
    gl_Position = vec4(vec2(2.0, -2.0) * in_position / u_pixels + vec2(-1.0, 1.0), 0.0, 1.0);
}
