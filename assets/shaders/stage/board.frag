// Follows a material, which defines `vec3 square(vec3 colour, vec2 p, float dark, float framed)`.
// Here body and trim are the light and dark squares, pattern is the frame and accent is the inlay.
void main() {
    vec3 normal = normalize(rig_normal);
    vec3 eye = normalize(to_eye);
    vec2 p = local.xz + frame.zw * vec2(1.0, -1.0);
    vec2 past = abs(local.xz) - frame.zw;
    float outside = max(past.x, past.y);
    float soft = PIXEL * 0.62 / max(dot(normal, eye), 0.3);

    // Signed distances to the nearest lines between squares.
    vec2 wave = abs(fract(p * 0.5 + 0.25) - 0.5) * 2.0 - 0.5;
    vec2 side = clamp(wave / soft, -1.0, 1.0);
    float dark = 0.5 - 0.5 * side.x * side.y;
    float seam = min(abs(wave.x), abs(wave.y));

    float framed = smoothstep(-soft, soft, outside);
    vec2 along_frame = past.x > past.y ? p.yx : p;
    vec3 colour = mix(mix(body, trim, dark), pattern, framed);
    colour = square(colour, outside > 0.0 ? along_frame + local.y : p, dark * (1.0 - framed), framed);
    colour *= 1.0 - 0.2 * below(seam, 0.004, soft + 0.004) * (1.0 - framed);
    colour *= 1.0 - 0.22 * smoothstep(-0.12, 0.0, outside) * (1.0 - framed);

    // A pool of lamplight, a little to the left of the middle.
    vec2 from_lamp = local.xz / frame.zw;
    float pool = 1.03 - 0.035 * dot(from_lamp, from_lamp) + 0.08 * eye.x;
    colour *= pool;
    if (outside > 0.0) {
        float inlay = below(abs(outside - 0.028), 0.013, soft);
        colour = mix(colour, accent * pool * 0.85, inlay * 0.9);
    }
    if (local.y < -0.001) {
        Surface s = plain(colour * 1.5);
        s.polish = 0.6;
        if (abs(local.y + 0.173) < 0.022) {
            s = metallic(accent, 0.6);
        }
        // A line of light on the bevel parts a dark frame from the dark room.
        s.glow = accent * 0.1 * smoothstep(-0.06, -0.01, local.y);
        colour = lit(s);
    }
    gl_FragColor = vec4(developed(colour), 1.0);
}
