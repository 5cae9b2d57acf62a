// A character: painted and varnished, with clothes of felt.

Surface piece(float trimmed) {
    Surface s = plain(mix(body, trim, trimmed));
    s.polish = mix(0.55, 0.1, trimmed);
    s.wax = 0.55;
    s.glow = s.colour * 0.08;
    return s;
}
