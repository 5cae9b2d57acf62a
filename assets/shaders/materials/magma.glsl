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

Surface piece(float trimmed) {
    vec2 rough = noise(local * 26.0) - 0.5;
    vec2 flow = noise(local * 5.0 - vec3(0.0, TIME * 0.7, 0.0));
    float gap = crack(local * vec3(8.0, 6.0, 8.0) + rough.xyx * 0.2);
    float heat = saturate(1.0 - local.y * 0.72) * (0.3 + 1.1 * flow.x);
    float lava = below(gap, 0.085 * heat, 0.02 + PIXEL * 5.0) * saturate(heat * 2.4);
    Surface s = plain(body * (1.0 + rough.x * 0.2));
    s.colour = mix(s.colour, pattern * 0.3, below(gap, 0.1, 0.2) * heat * 0.55) * (1.0 - lava);
    s.normal = normalize(s.normal + vec3(rough * 0.14, 0.0));
    s.polish = mix(0.4, 0.8, DARK);
    s.shine = 1.0 - lava;
    s.glow = pattern * (lava * 1.2 + below(gap, 0.0, 0.35) * heat * 0.3) + vec3(1.0, 0.6, 0.08) * lava * heat * heat * 0.9;
    if (trimmed > 0.5) {
        float core = (1.0 - grazing(s.normal)) * (0.35 + flow.y);
        s.colour = trim * 0.08;
        s.glow = vec3(0.75, 0.05, 0.01) + trim * core * 0.7 + vec3(0.6, 0.5, 0.05) * core * core * core * 0.6;
    }
    return s;
}
#endif
