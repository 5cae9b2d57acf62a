// Folded card: fibres, worn creases and a printed wave.
#ifdef BOARD
vec3 square(vec3 colour, vec2 p, float dark, float framed) {
    vec4 fibres = noise(p * vec2(30.0, 9.0)) + noise(p * vec2(8.0, 27.0));
    vec2 q = fract(p) - 0.5;
    float fold = clamp(mix(q.x + q.y, q.x - q.y, dark) / PIXEL, -1.0, 1.0) * (1.0 - framed);
    return colour * (1.0 + 0.035 * fold + 0.07 * (fibres.x - 1.0) * resolved(28.0));
}
#else
Surface piece(float trimmed) {
    vec2 fibres = (noise(local * vec3(170.0, 50.0, 110.0)) - 0.5) * resolved(120.0);
    vec2 q = vec2(atan(local.z, local.x + 0.0001) * 1.273, local.y * 11.0);
    q.x += 0.5 * floor(q.y);
    float arcs = abs(fract(length(vec2(fract(q.x) - 0.5, fract(q.y) * 0.7)) * 5.0) - 0.5);
    float print = below(arcs, 0.16, PIXEL * 30.0) * below(local.y, 0.364, PIXEL) * resolved(40.0);
    vec3 colour = mix(mix(body, mix(pattern, trim, 0.35), print * 0.7), trim, trimmed);
    Surface s = plain(colour * (1.0 + 0.14 * fibres.x) + EDGE * mix(-0.1, 0.1, max(DARK, trimmed)));
    s.normal = normalize(s.normal + vec3(fibres * 0.06, 0.0));
    s.polish = 0.0;
    s.shine = 0.35;
    s.glow = colour * 0.05;
    return s;
}
#endif
