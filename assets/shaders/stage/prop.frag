// Scenery: stone, iron, gold, black marble, cloth and lit glass.
void main() {
    float paint = marks.x;
    vec3 own = tint.rgb * tint.rgb;
    vec2 mottle = noise(local * 7.0 + 3.0);
    vec2 grit = (noise(local * 45.0) - 0.5) * resolved(45.0);
    Surface s = plain(vec3(0.2, 0.2, 0.29) * (0.8 + 0.4 * mottle.x + 0.2 * grit.x + 0.35 * EDGE));
    s.polish = 0.2;
    if (paint > 4.5) {
        s = plain(own);
        s.wax = 1.0;
        s.glow = own * 0.15;
    } else if (paint > 3.5) {
        float vein = below(abs(noise(local * 2.5 + mottle.y * 0.5).x - 0.5), 0.0, 0.06);
        s = glossy(vec3(0.04, 0.026, 0.1) * (0.85 + 0.3 * mottle.x + 0.6 * vein));
        s.shine = 0.9 - 0.75 * saturate(local_normal.y);
        s.polish = 0.8;
        s.glow = own * 0.2 * smoothstep(0.55, 0.85, length(local.xz)) * below(-local.y, 0.03, 0.12);
    } else if (paint > 2.5) {
        s = metallic(GOLD, 0.8);
    } else if (paint > 1.5) {
        s = jewel(own * 1.3);
        s.glow += own * 0.35;
    } else if (paint > 0.5) {
        s = metallic(vec3(0.1, 0.1, 0.135), 0.55);
    }
    gl_FragColor = vec4(developed(lit(s)), 1.0);
}
