// A skin that is not yet owned: its form, in shadow, with a thread of light around it.
void main() {
    vec3 normal = normalize(rig_normal);
    float outline = grazing(normal);
    vec3 colour = vec3(0.02, 0.016, 0.05) * (0.6 + 1.3 * saturate(dot(normal, KEY)) * OPENNESS);
    colour += vec3(0.12, 0.1, 0.26) * outline * outline * outline * OPENNESS;
    colour += tint.rgb * tint.rgb * tint.a * (0.45 + 1.2 * outline * outline);
    gl_FragColor = vec4(developed(colour), state.y);
}
