// Mother of pearl or deep water, under the moving net of light that waves cast.

float caustic(vec2 p) {
    vec4 swell = noise(p + TIME * vec2(0.16, 0.1));
    return below(abs(noise(p * 1.3 + swell.xy * 1.5 - TIME * 0.12).z - 0.5), 0.0, 0.09);
}

#ifdef BOARD
vec3 square(vec3 colour, vec2 p, float dark, float framed) {
    return colour * (0.96 + 0.13 * caustic(p * 1.1));
}
#else
Surface piece(float trimmed) {
    float level = 0.34 + 0.04 * sin(local.x * 14.0 + TIME * 2.0) + 0.02 * sin(local.z * 19.0 - TIME * 2.7);
    float wet = below(local.y, level, PIXEL + 0.004) * (1.0 - 0.65 * distant());
    Surface s = glossy(mix(mix(body, pattern * mix(vec3(0.45, 0.85, 1.0), vec3(1.0), DARK), wet), trim, trimmed));
    float net = caustic(rig_offset.xy * 7.0) * (1.0 - 0.7 * distant());
    vec3 sheen = 0.5 + 0.5 * cos(grazing(s.normal) * 9.0 + vec3(0.0, 2.1, 4.2));
    s.wax = 0.5;
    s.glow = accent * net * (0.16 + 0.3 * wet) + sheen * 0.06 * (1.0 - 0.7 * DARK);
    s.glow += below(abs(local.y - level), 0.006, PIXEL) * 0.5 * (1.0 - distant());
    return s;
}
#endif
