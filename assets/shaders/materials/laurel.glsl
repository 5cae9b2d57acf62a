// Veined marble, with gilding.

#ifdef BOARD
vec3 square(vec3 colour, vec2 p, float dark, float framed) {
    vec2 q = p + scatter(vec3(floor(p) * (1.0 - step(0.5, framed)), 8.0)).xy * 17.0;
    vec4 cloud = noise(q * 1.7);
    return colour * (0.96 + 0.07 * cloud.z + 0.08 * below(abs(noise(q + cloud.xy).w - 0.5), 0.0, 0.04));
}
#else
Surface piece(float trimmed) {
    if (trimmed > 0.5) return metallic(trim * 1.2, 0.85);
    vec2 cloud = noise(local * 7.0);
    float vein = below(abs(noise(local * 4.0 + cloud.xyx * 1.4).x - 0.5), 0.0, 0.035) * (1.0 - 0.7 * distant());
    Surface s = plain(mix(mix(body, pattern, cloud.y * 0.5), trim, vein * 0.7));
    s.polish = 0.8;
    s.wax = 0.45;
    return s;
}
#endif
