// Follows a material, which defines `Surface piece(float trimmed)`.
void main() {
    float paint = marks.x;
    Surface s = piece(step(0.5, paint));
    if (paint > 4.5) {
        s = glossy(vec3(0.9));
        s.glow = vec3(0.22);
    } else if (paint > 3.5) {
        s = glossy(vec3(0.008, 0.006, 0.01));
    } else if (paint > 2.5 || (paint < 1.5 && local.y < state.z)) {
        s = metallic(GOLD, 0.85);
        s.glow = GOLD * 0.1;
    } else if (paint > 1.5) {
        s = jewel(gem);
    }
    float outline = grazing(s.normal);
    float contour = smoothstep(0.38, 0.8, outline);
    outline *= outline;
    // A shaded outline keeps a pale piece apart from a pale square.
    vec3 colour = lit(s) * (1.0 - 0.3 * (1.0 - DARK) * contour);
    // In play, White is lifted clear of the squares.
    colour += distant() * s.colour * 0.15 * (1.0 - contour) * OPENNESS * (1.0 - DARK);
    // Black's highlights are held down, so that its body stays darker than any square.
    colour *= 1.0 - 0.3 * distant() * DARK;
    colour += accent * state.w * outline * (0.4 + 0.25 * sin(local.y * 9.0 - TIME * 3.0)) * (1.0 - 0.8 * distant());
    colour += tint.rgb * tint.rgb * tint.a * (0.45 + 1.2 * outline);
    if (paint > 5.5) {
        colour = mix(trim * 0.015 + 0.004, vec3(0.92, 0.9, 0.88), DARK);
    }
    gl_FragColor = vec4(developed(colour), state.y);
}
