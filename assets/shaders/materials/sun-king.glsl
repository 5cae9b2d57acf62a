// White gold or black lacquer, chased with gold that a band of sunlight keeps climbing.
#ifdef BOARD
vec3 square(vec3 colour, vec2 p, float dark, float framed) {
    vec2 from_sun = local.xz;
    float rays = smoothstep(-0.25, 0.25, sin(atan(from_sun.y, from_sun.x + 0.0001) * 16.0 + TIME * 0.15));
    vec2 q = p + scatter(vec3(floor(p) * (1.0 - step(0.5, framed)), 6.0)).xy * 19.0;
    vec4 cloud = noise(q * 1.5);
    float vein = below(abs(noise(q * 1.2 + cloud.xy).z - 0.5), 0.0, 0.035);
    vec2 corner = 0.5 - abs(fract(p) - 0.5);
    float stud = below(corner.x + corner.y, 0.07, PIXEL) * (1.0 - framed);
    return mix(colour * (0.92 + 0.1 * cloud.x + 0.1 * vein + 0.025 * rays * min(length(from_sun), 2.0) * (1.0 - framed)), accent * 0.9, stud);
}
#else
Surface piece(float trimmed) {
    float turn = atan(local.z, local.x + 0.0001) / 6.2832;
    float soft = PIXEL + 0.001;
    // Flames of gold leaf lick up the stem.
    float tooth = abs(fract(turn * 10.0 + 0.12 * sin(local.y * 34.0 - TIME * 1.6)) - 0.5) * 2.0;
    float reach = 0.21 - 0.05 * distant() + 0.2 * pow(tooth + 0.001, 2.0 + 3.0 * distant());
    float flames = below(local.y, reach, soft * 2.0) * step(0.16, local.y);
    float gadroons = below(abs(local.y - 0.09), 0.032 * sqrt(abs(sin(turn * 62.83))), soft) * (1.0 - 0.8 * distant());
    float gilt = saturate(trimmed + flames + gadroons + below(abs(local.y - 0.022), 0.008, soft));
    Surface s = metallic(mix(body, trim * 1.1, gilt), 0.88);
    s.metal = mix(0.3 * (1.0 - DARK), 1.0, gilt);
    s.wax = 0.4;
    s.shine = 1.4;
    float sweep = below(abs(fract(local.y * 0.4 + s.normal.x * 0.07 - TIME * 0.22) - 0.5), 0.012, 0.035);
    float outline = grazing(s.normal);
    s.glow = accent * (sweep * (0.14 + 0.6 * gilt) + 0.3 * outline * outline * outline * (1.0 - distant())) + s.colour * 0.05;
    return s;
}
#endif
