// Boiled sugar, with a stripe twisted through it.
#ifdef BOARD
vec3 square(vec3 colour, vec2 p, float dark, float framed) {
    vec2 q = abs(fract(p) - 0.5);
    float pillow = smoothstep(0.3, 0.52, length(max(q - 0.2, 0.0)) + 0.2);
    float stripe = below(abs(fract((p.x + p.y) * 3.0) - 0.5), 0.25, PIXEL * 5.0);
    return colour * (1.02 - 0.11 * pillow * (1.0 - framed) + stripe * (0.05 * dark + 0.14 * framed));
}
#else
Surface piece(float trimmed) {
    float twist = atan(local.z, local.x + 0.0001) / 6.2832 * 5.0 + local.y * 6.5;
    float soft = PIXEL * (6.5 + 0.8 / max(length(local.xz), 0.03));
    float wave = abs(fract(twist) - 0.5);
    // The stripe stops short of the face.
    float striped = max(below(local.y, 0.38, 0.04), 1.0 - below(local.y, 0.99, 0.03));
    float stripe = (below(wave, 0.17, soft) + 0.8 * below(abs(wave - 0.29), 0.022, soft)) * striped;
    Surface s = glossy(mix(mix(body, pattern, stripe), trim, trimmed));
    s.shine = 1.3;
    s.wax = 0.5;
    s.glow = mix(pattern, trim, trimmed) * (0.04 + 0.16 * smoothstep(0.1, 0.9, dot(s.normal, -KEY) + 0.5));
    return s;
}
#endif
