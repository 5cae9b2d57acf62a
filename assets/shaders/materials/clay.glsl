// Unglazed earthenware: thumbed, speckled and ringed by the wheel.
#ifdef BOARD
vec3 square(vec3 colour, vec2 p, float dark, float framed) {
    vec4 blotch = noise(p * 2.3);
    vec4 grit = noise(p * 24.0);
    vec2 q = abs(fract(p) - 0.5);
    float worn = smoothstep(0.36, 0.52, max(q.x, q.y) + 0.05 * blotch.y) * (1.0 - framed);
    return colour * (0.95 + 0.13 * blotch.x + 0.1 * (grit.x - 0.5) * resolved(24.0) - 0.1 * worn);
}
#else
Surface piece(float trimmed) {
    vec2 dents = noise(local * 13.0) - 0.5;
    vec2 grit = noise(local * 120.0);
    float wheel = sin(local.y * 150.0 + dents.x * 5.0) * resolved(50.0);
    vec3 colour = mix(mix(body, pattern, 0.4 + dents.y * 0.7), trim, trimmed);
    Surface s = plain(colour * (1.0 - 0.4 * smoothstep(0.84, 0.92, grit.x) * resolved(70.0)));
    s.normal = normalize(s.normal + vec3(dents * 0.2 + (grit - 0.5) * 0.1 * resolved(110.0), 0.0) + vec3(0.0, wheel * 0.035, 0.0));
    s.polish = 0.15;
    s.shine = 0.6;
    s.wax = 0.15;
    return s;
}
#endif
