// Waxed wood: growth rings about an off-centre heart, and fine pores along the grain.
#ifdef BOARD
vec3 square(vec3 colour, vec2 p, float dark, float framed) {
    vec2 grain = mix(p, p.yx, step(0.5, dark)) + scatter(vec3(floor(p) * (1.0 - step(0.5, framed)), 1.0)).xy * 31.0;
    float figure = noise(grain * vec2(0.7, 3.0)).x;
    float lines = noise(vec2(grain.x * 1.5, grain.y * 26.0 + figure * 7.0)).y;
    return colour * (0.91 + 0.17 * figure + (0.17 + 0.15 * dark + 0.3 * framed) * (lines - 0.5) * resolved(22.0));
}
#else
Surface piece(float trimmed) {
    vec2 wander = noise(local * vec3(6.0, 1.6, 6.0));
    float rings = fract(length(local.xz + vec2(0.5, 0.35) + local.y * 0.12) * 24.0 + wander.x * 2.6);
    float late = smoothstep(0.2, 0.85, rings) * below(rings, 0.92, 0.08) * resolved(36.0);
    float pores = (noise(local * vec3(150.0, 9.0, 150.0)).x - 0.5) * resolved(110.0);
    vec3 colour = mix(body, pattern, saturate(0.42 * late + 0.35 * wander.y + 0.45 * pores));
    Surface s = plain(mix(colour, trim * (1.0 - 0.2 * late), trimmed));
    s.polish = 0.72;
    s.shine = 0.8 - 0.2 * late;
    s.wax = 0.15;
    return s;
}
#endif
