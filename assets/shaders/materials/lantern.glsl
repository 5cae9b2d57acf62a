// Ribbed paper with a flame inside, and lacquered eaves.

#ifdef BOARD
vec3 square(vec3 colour, vec2 p, float dark, float framed) {
    float ribs = sin(mix(p.x, p.y, dark) * 37.7) * resolved(12.0);
    return colour * (0.97 + 0.06 * noise(p * vec2(14.0, 5.0)).x + 0.015 * ribs);
}
#else
Surface piece(float trimmed) {
    if (trimmed > 0.5) return glossy(trim);
    float ribs = below(abs(fract(local.y * 24.0) - 0.5), 0.07, PIXEL * 24.0) * resolved(40.0);
    Surface s = plain(body * (1.0 - 0.22 * ribs));
    float heart = 1.0 - grazing(s.normal);
    s.wax = 0.7;
    s.glow = mix(accent, pattern, DARK) * heart * heart * below(abs(local.y - 0.32), 0.1, 0.2) * (0.55 - 0.35 * distant());
    return s;
}
#endif
