// Polished jade bound in gold. Clouds lie under the surface, and light pools on the shaded side.
#ifdef BOARD
vec3 square(vec3 colour, vec2 p, float dark, float framed) {
    vec2 q = p + scatter(vec3(floor(p) * (1.0 - step(0.5, framed)), 4.0)).xy * 23.0;
    vec4 cloud = noise(q * 1.6);
    vec4 swirl = noise(q * 3.0 + cloud.xy * 2.5);
    return colour * (0.9 + 0.16 * swirl.x + 0.09 * below(abs(swirl.y - 0.5), 0.0, 0.1));
}
#else
Surface piece(float trimmed) {
    if (trimmed > 0.5) return metallic(trim * 1.15, 0.8);
    Surface s = glossy(body);
    vec3 deep = local - local_normal * 0.05 + vec3(s.normal.xy * 0.04, 0.0);
    vec2 cloud = noise(deep * 6.0);
    vec2 wisp = noise(deep * 15.0 + cloud.xyx * 3.0);
    float milk = smoothstep(0.3, 0.9, cloud.x * 0.6 + wisp.x * 0.45);
    s.colour = mix(body * mix(vec3(0.55, 0.84, 0.66) + 0.2 * distant(), vec3(0.8), DARK), pattern * mix(0.95, 0.22, DARK), milk * 0.8);
    s.wax = 0.5;
    float through = smoothstep(-0.55, 0.7, dot(s.normal, vec3(0.62, -0.7, 0.1)));
    s.glow = accent * through * (0.1 + 0.16 * wisp.y) * mix(0.6, 0.7, DARK) * OPENNESS;
    return s;
}
#endif
