// Honed stone, with slanting beds and a pale vein.
#ifdef BOARD
vec3 square(vec3 colour, vec2 p, float dark, float framed) {
    vec2 q = p + scatter(vec3(floor(p) * (1.0 - step(0.5, framed)), 2.0)).xy * 29.0;
    vec4 beds = noise(vec2(q.x + q.y, (q.x - q.y) * 3.0) * 1.1);
    vec4 grit = noise(q * 21.0 + beds.xy * 3.0);
    float cleft = smoothstep(0.47, 0.53, beds.y + 0.08 * grit.y);
    return colour * (0.91 + 0.11 * beds.x + 0.06 * cleft + 0.1 * (grit.x - 0.5) * resolved(21.0));
}
#else
Surface piece(float trimmed) {
    vec2 cloud = noise(local * 9.0);
    vec2 grit = (noise(local * 130.0) - 0.5) * resolved(100.0);
    vec2 beds = noise(vec3(local.xz * 2.5, dot(local, vec3(9.0, 17.0, 5.0)) + cloud.x * 1.3));
    float vein = below(abs(beds.y - 0.5), 0.008, 0.02 + PIXEL * 6.0) * cloud.y;
    vec3 colour = mix(body, pattern, saturate(beds.x * 0.6 + grit.x * 0.55 + vein * 0.9));
    Surface s = plain(mix(colour, trim * (1.0 + grit.x * 0.25), trimmed));
    s.normal = normalize(s.normal + vec3(grit * 0.07, 0.0));
    s.polish = 0.35;
    s.shine = 0.8;
    return s;
}
#endif
