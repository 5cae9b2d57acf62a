// Glaze, with bands, scallops and blossoms painted under it.
#ifdef BOARD
vec3 square(vec3 colour, vec2 p, float dark, float framed) {
    vec2 q = abs(fract(p) - 0.5);
    float line = below(abs(length(q - 0.5) - 0.16), 0.008, PIXEL) + below(abs(length(q - 0.5) - 0.07), 0.008, PIXEL);
    colour = mix(colour, mix(trim, body, dark), line * 0.3 * (1.0 - framed));
    return colour * (0.96 + 0.08 * noise(p * 1.7).x);
}
#else
Surface piece(float trimmed) {
    float turn = atan(local.z, local.x + 0.0001) / 6.2832;
    float radius = length(local.xz);
    float soft = PIXEL * 0.8 + 0.001;
    float bands = below(abs(local.y - 0.024), 0.011, soft) + below(abs(local.y - 0.225), 0.004, soft);
    float scallop = abs(fract(turn * 14.0) - 0.5);
    bands += below(abs(local.y - 0.088 - 0.09 * scallop * scallop), 0.007, soft) * 0.9;

    vec2 q = vec2((fract(turn * 4.0 + 0.5) - 0.5) * radius * 1.57, local.y - 0.32);
    float petals = 0.034 + 0.02 * abs(cos(atan(q.x, q.y + 0.0001) * 2.5));
    float blossom = below(length(q), petals, soft) * (0.55 + 9.0 * length(q)) * (1.0 - below(length(q), 0.009, soft));
    float vine = below(abs(q.y - 0.035 * sin(turn * 50.27)), 0.005, soft) * (1.0 - below(length(q), 0.06, soft));
    float brush = 0.8 + 0.3 * noise(local * 40.0).x;
    vec3 colour = mix(body, pattern, saturate((bands + blossom + vine) * brush));
    Surface s = glossy(mix(colour, trim, trimmed));
    s.wax = 0.4;
    s.metal = trimmed * DARK;
    return s;
}
#endif
