// Cooling rock, with lava pulsing up through the cracks between its plates.
#ifdef BOARD
vec3 square(vec3 colour, vec2 p, float dark, float framed) {
    vec4 crust = noise(p * 1.9);
    vec4 grit = noise(p * 13.0);
    vec2 q = 0.5 - abs(fract(p) - 0.5);
    float gap = min(q.x, q.y) + 0.02 * (grit.y - 0.5);
    float heat = smoothstep(0.35, 0.9, noise(p * 0.8 + TIME * 0.12).z) * (1.0 - framed);
    colour *= 0.9 + 0.14 * crust.x + 0.12 * (grit.x - 0.5) - 0.2 * below(gap, 0.02, 0.04) * (1.0 - framed);
    return mix(colour, accent * 1.1, heat * (0.8 * below(gap, 0.008, PIXEL + 0.004) + 0.16 * below(gap, 0.0, 0.14)));
}
#else
// How far a point is from the nearest border between plates.
float crack(vec3 p) {
    vec3 base = floor(p - 0.5);
    float nearest = 9.0;
    float second = 9.0;
    for (int corner = 0; corner < 8; corner++) {
        vec3 cell = base + mod(floor(float(corner) / vec3(1.0, 2.0, 4.0)), 2.0);
        vec3 offset = cell + 0.2 + 0.6 * scatter(cell) - p;
        float reach = dot(offset, offset);
        second = min(second, max(reach, nearest));
        nearest = min(nearest, reach);
    }
    return second - nearest;
}

// The colour of lava, from dull red at 0 to yellow at 1.
vec3 molten(float heat) {
    return vec3(0.3 + 1.1 * heat, 0.008 + 0.62 * heat * heat * heat, 0.05 * heat * heat * heat * heat);
}

Surface piece(float trimmed) {
    vec2 rough = noise(local * 26.0) - 0.5;
    vec2 flow = noise(local * 6.0 - vec3(0.0, TIME * 0.8, 0.0));
    Surface s = plain(body * (1.0 + rough.x * 0.14));
    if (trimmed > 0.5) {
        s.colour = trim * 0.03;
        s.glow = molten(saturate((1.0 - grazing(s.normal)) * (0.3 + 0.75 * flow.y) * (0.5 + 0.5 * OPENNESS) + rough.y * 0.2 + 0.08));
        s.shine = 0.3;
        return s;
    }
    float gap = crack(local * vec3(7.0, 5.0, 7.0) + rough.xyx * 0.16 + vec3(2.3, 0.4, 5.35));
    float heat = saturate(1.05 - local.y * 0.62) * (0.25 + 0.95 * flow.x);
    float width = 0.12 * heat * (1.0 - 0.4 * distant());
    float lava = below(gap, width, 0.015 + PIXEL * 5.0) * saturate(heat * 4.0 - 0.6) * (1.0 - 0.45 * distant());
    float soot = below(local.y + rough.y * 0.08, 0.07, 0.12) * (1.0 - 0.85 * distant());
    float scorch = below(gap, width * 1.7, mix(0.08, 0.16, DARK)) * saturate(heat * 2.4 - 0.3) * (1.0 - 0.8 * distant());
    s.colour = mix(s.colour, pattern * 0.04, max(scorch * 0.95, soot)) * (1.0 - lava);
    s.normal = normalize(s.normal + vec3(rough * 0.16, 0.0));
    s.polish = mix(0.65, 0.85, DARK);
    s.shine = 1.0 - lava;
    s.glow = molten(saturate(heat * mix(1.7, 1.4, DARK) - gap * 4.5)) * lava + pattern * scorch * heat * 0.16;
    // The fire below lights whatever faces down.
    s.glow += pattern * saturate(0.15 - s.normal.y) * (0.08 + 0.14 * flow.y);
    return s;
}
#endif
