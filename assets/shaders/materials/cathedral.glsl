// Panes of glass in lead, lit from behind.

#ifdef BOARD
vec3 square(vec3 colour, vec2 p, float dark, float framed) {
    vec2 q = abs(fract(p) - 0.5);
    float lead = below(abs(q.x + q.y - 0.5), 0.008, PIXEL) * (1.0 - framed);
    return colour * (0.96 + 0.08 * noise(p * 2.5).x + 0.05 * step(0.5, q.x + q.y) - 0.1 * lead);
}
#else
Surface piece(float trimmed) {
    if (trimmed > 0.5) return metallic(trim * 1.1, 0.75);
    vec2 q = vec2(local.x + local.y * 0.7, local.y * 0.7 - local.x) * 7.0;
    vec3 pane = scatter(vec3(floor(q), 2.0));
    vec2 gap = 0.5 - abs(fract(q) - 0.5);
    float lead = below(min(gap.x, gap.y), 0.035, PIXEL * 7.0) * (1.0 - 0.85 * distant());
    vec3 stain = mix(vec3(1.0, 0.25, 0.2), vec3(0.15, 0.45, 1.0), step(0.5, pane.x));
    stain = mix(stain, pattern, step(0.45, pane.y)) * mix(1.0, 0.35, DARK);
    Surface s = glossy(mix(body, stain, (0.62 - 0.48 * distant()) * pane.z) * (1.0 - 0.7 * lead));
    s.glow = s.colour * 0.22;
    s.shine = 0.6;
    return s;
}
#endif
