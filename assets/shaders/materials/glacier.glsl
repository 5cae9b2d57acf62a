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
    vec3 bent = refract(-normalize(to_eye), s.normal, 0.66);
    vec3 deep = rig_offset + bent * 0.45;
    vec2 cloud = noise(deep * 6.0);
    vec2 frost = noise(local * 90.0);
    // Two sets of planes stand in for the far facets, seen through the near ones.
    vec2 planes = fract(vec2(dot(deep, vec3(5.1, 2.3, 2.2)), dot(deep, vec3(-4.4, 3.1, 1.0))) + cloud * 0.12);
    float inner = mix(0.3, planes.x * planes.y * 1.2, resolved(30.0));
    float fracture = below(min(planes.x, planes.y), 0.0, 0.05) * cloud.y * resolved(60.0);
    float pooled = smoothstep(-0.5, 0.8, dot(s.normal, vec3(0.7, -0.6, 0.2)) + cloud.y * 0.5 - 0.25);
    float rime = saturate(EDGE * 0.7 * (1.0 - 0.8 * distant()) + below(local.y + frost.x * 0.06, 0.04, 0.06) * 0.3);
    vec3 depths = mix(trim, pattern, DARK);
    s.colour = mix(s.colour, depths * mix(0.8, 0.1, DARK), (0.75 - 0.65 * distant()) * (1.0 - inner) * cloud.x);
    s.colour *= 0.8 + 0.25 * distant();
    s.glow = depths * (0.45 * pooled * (0.3 + inner) + 0.2 * inner * inner) * (1.0 - 0.4 * distant());
    s.glow += accent * (fracture * 0.5 + rime * 0.4 + inner * inner * inner * mix(0.3, 0.1, DARK));
    s.glow += smoothstep(0.93, 0.97, frost.y) * resolved(120.0) * 0.7;
    s.glow += s.colour * 0.12 * distant() * (1.0 - trimmed);
    s.shine = mix(1.5, 0.8, DARK);
    s.wax = 0.2;
    return s;
}
#endif
