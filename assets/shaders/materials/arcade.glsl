// Moulded plastic, with the dots of an old screen.

#ifdef BOARD
vec3 square(vec3 colour, vec2 p, float dark, float framed) {
    vec2 cell = 0.5 - abs(fract(p * 4.0) - 0.5);
    return colour * (0.98 + 0.06 * scatter(vec3(floor(p * 4.0), 1.0)).x - 0.05 * below(min(cell.x, cell.y), 0.03, PIXEL * 4.0));
}
#else
Surface piece(float trimmed) {
    vec2 q = local.xy * 11.0 + vec2(0.5, 0.0);
    vec2 gap = 0.5 - abs(fract(q) - 0.5);
    float grid = below(min(gap.x, gap.y), 0.03, PIXEL * 11.0) * resolved(40.0);
    vec3 colour = mix(mix(body, pattern, scatter(vec3(floor(q), 3.0)).x * 0.7), trim, trimmed);
    Surface s = plain(colour * (1.0 - 0.25 * grid));
    s.glow = colour * (0.08 + 0.35 * trimmed) + trim * EDGE * 0.2 * (1.0 - distant());
    return s;
}
#endif
