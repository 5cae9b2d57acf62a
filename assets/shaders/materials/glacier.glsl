// Ice: frosted edges, and fractures that shift inside each facet as it turns.
#ifdef BOARD
vec3 square(vec3 colour, vec2 p, float dark, float framed) {
    vec4 drift = noise(p * 1.3);
    vec4 frost = noise(p * 9.0 + drift.xy * 4.0);
    vec2 crack = abs(drift.zw + 0.05 * frost.zw - 0.52);
    vec2 q = abs(fract(p) - 0.5);
    float rime = smoothstep(0.36, 0.56, max(q.x, q.y) + 0.08 * frost.y) * (1.0 - framed);
    return colour * (0.93 + 0.1 * drift.x + 0.12 * below(min(crack.x, crack.y), 0.0, 0.012 + PIXEL) + 0.14 * rime);
}
#else
Surface piece(float trimmed) {
    Surface s = glossy(mix(body, trim, trimmed));
    vec3 bent = refract(-normalize(to_eye), s.normal, 0.72);
    vec3 deep = local + bent * 0.22 - local_normal * 0.1;
    vec2 cloud = noise(deep * 7.0);
    vec2 frost = noise(local * 70.0);
    float fracture = below(abs(fract(dot(deep, vec3(3.1, 4.3, 2.2)) + cloud.x * 0.55) - 0.5), 0.0, 0.07) * cloud.y;
    float pooled = smoothstep(-0.5, 0.75, dot(s.normal, vec3(0.7, -0.6, 0.2)) + cloud.y * 0.6 - 0.2);
    float rime = saturate(EDGE * 0.8 + below(local.y + frost.x * 0.05, 0.04, 0.06) * 0.35);
    vec3 depths = mix(trim, pattern, DARK);
    s.colour = mix(mix(s.colour, depths * 0.8, 0.45 * cloud.x * cloud.x), vec3(0.62, 0.84, 1.0), rime * mix(1.0, 0.5, DARK)) * 0.8;
    s.glow = depths * (0.05 + 0.42 * pooled) + accent * (fracture * 0.3 + rime * 0.12);
    s.shine = 1.7;
    s.wax = 0.5;
    return s;
}
#endif
