// A skin that is not yet owned: its form, in shadow, with a thread of light around it.
void main() {
    vec3 normal = normalize(rig_normal);
    float outline = grazing(normal);
    vec3 colour = vec3(0.075, 0.064, 0.15) * (0.5 + 1.15 * saturate(dot(normal, KEY))) * (0.4 + 0.6 * OPENNESS);
    colour += vec3(0.2, 0.18, 0.38) * outline * outline * outline * OPENNESS;
    colour += tint.rgb * tint.rgb * tint.a * (0.45 + 1.2 * outline * outline);
    gl_FragColor = vec4(developed(colour), state.y);
}
