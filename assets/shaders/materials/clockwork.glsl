// Lathe-turned steel or gunmetal, in riveted plates, with works of brass.
#ifdef BOARD
vec3 square(vec3 colour, vec2 p, float dark, float framed) {
    vec2 q = fract(p) - 0.5;
    float brushed = noise(mix(p, p.yx, step(0.5, dark)) * vec2(1.2, 40.0)).x - 0.5;
    vec2 rivet = abs(q) - 0.41;
    float head = below(length(rivet), 0.028, PIXEL) * (1.0 - framed);
    float relief = dot(rivet * sign(q), vec2(-9.0, -12.0)) - 0.08;
    return colour * (1.0 + 0.13 * brushed * resolved(32.0) - 0.1 * (q.x + q.y) * (1.0 - framed) + head * relief);
}
#else
Surface piece(float trimmed) {
    vec2 turning = (noise(vec3(local.xz * 3.0, (local.y + length(local.xz)) * 210.0)) - 0.5) * resolved(130.0);
    if (trimmed > 0.5) return metallic(trim * (1.25 + 0.2 * turning.x), 0.82);
    float turn = atan(local.z, local.x + 0.0001) / 6.2832;
    float level = abs(local.y - 0.135) - 0.075;
    vec2 rivet = vec2((fract(turn * 12.0) - 0.5) * length(local.xz) * 0.524, level);
    float head = below(length(rivet), 0.014, PIXEL);
    float seam = below(abs(local.y - 0.25), 0.003, PIXEL);
    vec3 steel = mix(body * (1.0 + 0.8 * DARK), pattern, 0.25 + turning.x * 0.7) * (1.0 - 0.7 * seam);
    Surface s = metallic(mix(steel, trim, head), 0.72);
    s.normal = normalize(s.normal + vec3(0.0, turning.y * 0.06, 0.0) + vec3(-rivet.x, rivet.y, 0.0) * head * 45.0);
    s.metal = mix(0.55 - 0.35 * distant(), 0.75, DARK);
    s.shine = 1.5;
    return s;
}
#endif
