// Lacquer with lit tubes for trim, and a lit outline.
#ifdef BOARD
vec3 square(vec3 colour, vec2 p, float dark, float framed) {
    vec2 q = 0.5 - abs(fract(p) - 0.5);
    float gap = min(q.x, q.y);
    vec3 tube = mix(accent, accent.gbb * vec3(1.1, 0.2, 0.8), saturate(-0.5 * p.y / frame.w));
    return colour * 0.95 + tube * (0.3 * below(gap, 0.006, PIXEL) + 0.07 * below(gap, 0.0, 0.14)) * (1.0 - framed);
}
#else
Surface piece(float trimmed) {
    Surface s = glossy(body);
    float outline = grazing(s.normal);
    if (trimmed > 0.5) {
        s.colour = trim * 0.1;
        s.glow = pattern * (0.5 + 0.6 * OPENNESS) + vec3(0.3) * pow(1.001 - outline, 14.0);
        return s;
    }
    float tube = abs(local.y - 0.028);
    float line = below(tube, 0.008, PIXEL) + 0.3 * below(tube, 0.0, 0.09);
    float fade = saturate((0.5 - local.y) * 3.3) * step(0.2, local.y) * (1.0 - distant());
    line += below(abs(fract(local.y * 22.0) - 0.5), 0.2 * fade, PIXEL * 16.0) * saturate(fade * 6.0);
    // Creases are where the tubes sit, so their light spills there.
    float spill = saturate(1.0 - OPENNESS) * 0.5;
    float lit_edge = saturate(smoothstep(0.5, 0.82, outline) + line + spill * 0.6);
    s.colour = mix(body, trim * 0.3, lit_edge);
    s.glow = pattern * lit_edge * (0.95 - 0.3 * distant()) + vec3(0.0, 0.3, 0.6) * DARK * smoothstep(0.6, 1.0, s.normal.x);
    return s;
}
#endif
