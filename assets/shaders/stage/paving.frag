// Flagstones in courses, laid out on the table itself so that scaling the floor does not stretch them.
void main() {
    const vec2 STONE = vec2(1.15, 0.72);
    vec2 p = local.xz / STONE;
    p.x += scatter(vec3(floor(p.y))).x * 7.0;
    vec3 stone = scatter(vec3(floor(p), 3.0));
    vec4 wear = noise(local.xz * 3.1 + stone.xy * 40.0);
    vec4 grit = noise(local.xz * 19.0);

    vec2 within = (fract(p) - 0.5) * STONE;
    vec2 corner = abs(within) - STONE * 0.5 + 0.09;
    float inset = 0.09 - length(max(corner, 0.0)) - 0.02 * wear.z;
    vec3 colour = mix(vec3(0.062, 0.054, 0.105), vec3(0.085, 0.078, 0.125), stone.z);
    colour *= 0.82 + 0.26 * wear.x + 0.14 * grit.x * resolved(19.0);
    colour *= 1.0 - 0.4 * below(inset, 0.035, 0.03) * (sign(within.y) * step(corner.x, corner.y) + 0.3);
    colour = mix(colour, vec3(0.018, 0.02, 0.034), below(inset, 0.008, PIXEL + 0.004));

    // The floor's own coordinates arrive in place of its normal. It fades into the night at its edges.
    vec2 fade = 1.0 - smoothstep(0.36, 0.5, abs(local_normal.xz));
    gl_FragColor = vec4(developed(colour), fade.x * fade.y);
}
