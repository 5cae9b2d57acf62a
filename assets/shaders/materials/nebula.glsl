// A window on deep space: clouds and stars drift behind the facets.
#ifdef BOARD
vec3 square(vec3 colour, vec2 p, float dark, float framed) {
    vec4 cloud = noise(p * 0.7 + TIME * 0.02);
    vec4 wisp = noise(p * 1.9 + cloud.xy * 2.0);
    vec3 star = scatter(vec3(floor(p * 3.0), 5.0));
    float spark = below(length(fract(p * 3.0) - 0.15 - 0.7 * star.xy), 0.02, 0.02 + PIXEL * 2.0) * step(0.6, star.z);
    colour *= 0.88 + vec3(0.3, 0.12, 0.16) * wisp.x * cloud.z + vec3(0.0, 0.16, 0.2) * wisp.y * cloud.w;
    return colour + spark * (1.0 - framed) * (0.25 + 0.15 * sin(TIME * 1.5 + star.x * 40.0));
}
#else
float stars(vec2 p, float scale) {
    vec3 star = scatter(vec3(floor(p * scale), scale));
    vec2 off = abs(fract(p * scale) - 0.3 - 0.4 * star.xy);
    float size = (0.1 + 0.2 * star.z * star.z) * (0.8 + 0.2 * sin(TIME * 2.5 + star.x * 40.0));
    float shape = saturate(1.0 - (off.x + off.y + 2.5 * sqrt(off.x * off.y) * resolved(scale * 9.0)) / (size + PIXEL * scale * 0.5));
    return shape * step(0.35, star.z) * 2.2;
}

Surface piece(float trimmed) {
    Surface s = glossy(body);
    // Each facet looks into the sky a little differently, as through a prism.
    vec2 sky = vec2(local.x * 0.8 + local.z * 0.6, local.y - local.z * 0.5) + s.normal.xy * 0.07 + TIME * vec2(0.022, -0.012);
    vec2 cloud = noise(vec3(sky * 3.6, TIME * 0.1));
    vec2 wisp = noise(vec3(sky * 9.0 + cloud * 2.2, 7.0));
    float rose = smoothstep(0.35, 0.95, cloud.x * 0.7 + wisp.x * 0.4);
    float teal = smoothstep(0.5, 1.0, cloud.y * 0.7 + wisp.y * 0.4);
    vec3 gas = pattern * rose + vec3(0.5, 0.04, 0.25) * rose * rose * rose + vec3(0.02, 0.3, 0.55) * teal;
    vec3 dawn = mix(mix(body, pattern, rose), vec3(0.35, 0.72, 1.0), teal * 0.85);
    float sparks = stars(sky, 9.0) + 0.6 * stars(sky + 3.0 + TIME * 0.01, 21.0);
    s.colour = mix(mix(dawn * 0.72, body, DARK), trim * 0.6, trimmed * 0.85);
    s.glow = mix(dawn * 0.17, gas * 0.55, DARK) + vec3(1.0, 0.95, 0.85) * sparks + trim * (EDGE * mix(0.1, 0.3, DARK) + trimmed * 0.2);
    s.shine = 1.3;
    return s;
}
#endif
