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
    vec2 off = abs(fract(p * scale) - 0.25 - 0.5 * star.xy);
    float size = 0.27 * star.z * star.z * star.z * (0.8 + 0.2 * sin(TIME * 2.5 + star.x * 40.0));
    float blur = PIXEL * scale * 0.7;
    float flare = saturate(1.0 - (off.x + off.y + 3.0 * sqrt(off.x * off.y) * resolved(scale * 9.0)) / (size + blur));
    float halo = saturate(1.0 - length(off) / (size + 0.01));
    return (flare * 2.6 + halo * halo * 0.35) * size * size / (size * size + blur * blur * 2.0);
}

Surface piece(float trimmed) {
    Surface s = glossy(body);
    // Each facet looks into the sky a little differently, as through a prism.
    vec2 sky = vec2(rig_offset.x, rig_offset.y - rig_offset.z * 0.22) + s.normal.xy * 0.07 + TIME * vec2(0.022, -0.012);
    vec2 cloud = noise(vec3(sky * 3.6, TIME * 0.1));
    vec2 wisp = noise(vec3(sky * 9.0 + cloud * 2.2, 7.0));
    float rose = smoothstep(0.35, 0.95, cloud.x * 0.7 + wisp.x * 0.4);
    float teal = smoothstep(0.5, 1.0, cloud.y * 0.7 + wisp.y * 0.4);
    rose *= 0.75 + 0.5 * noise(sky * 26.0 + wisp * 3.0).x;
    vec3 gas = pattern * rose * rose + vec3(1.0, 0.12, 0.3) * pow(rose + 0.001, 5.0) + vec3(0.0, 0.3, 0.9) * teal * teal;
    vec3 dawn = mix(mix(body, pattern, saturate(rose * 1.4)), vec3(0.2, 0.62, 1.0), saturate(teal * 1.5));
    dawn = mix(dawn, vec3(0.3, 0.2, 0.9), below(local.y + wisp.y * 0.4, 0.3, 0.3) * 0.75);
    dawn = mix(dawn, body * 1.2, distant() * (0.35 + 0.5 * saturate(local.y * 1.6)));
    float sparks = stars(sky, 5.5) + 0.7 * stars(mat2(0.8, 0.6, -0.6, 0.8) * sky + TIME * 0.01, 19.0);
    s.colour = mix(mix(dawn * 0.78, body, DARK), trim * 0.45, trimmed * 0.85);
    s.glow = mix(dawn * dawn * 0.2, gas * (0.7 - 0.35 * distant()), DARK) + vec3(1.0, 0.95, 0.85) * sparks;
    s.glow += trim * (EDGE * 0.25 * (1.0 - 0.8 * distant()) + trimmed * 0.12);
    s.shine = mix(1.2, 0.55, DARK);
    return s;
}
#endif
