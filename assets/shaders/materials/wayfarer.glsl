// Sawn blocks of timber, with moss on what faces up.

#ifdef BOARD
vec3 square(vec3 colour, vec2 p, float dark, float framed) {
    float contours = below(abs(fract(noise(p * 0.45).x * 7.0) - 0.5), 0.02, PIXEL * 3.0);
    return colour * (0.96 + 0.08 * noise(p * 3.0).y - 0.07 * contours * (1.0 - framed));
}
#else
Surface piece(float trimmed) {
    vec3 block = scatter(vec3(floor(local.xy * 11.0 + vec2(0.5, 0.0)), 5.0));
    float grain = noise(local * vec3(9.0, 120.0, 9.0) + block * 20.0).x * resolved(80.0);
    float moss = step(0.7, local_normal.y) * step(0.45, block.y) * (1.0 - 0.8 * distant());
    Surface s = plain(mix(mix(body, pattern, block.x * 0.6 + grain * 0.4), trim, max(trimmed, moss)));
    s.polish = 0.2;
    return s;
}
#endif
