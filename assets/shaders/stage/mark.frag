// Decals and glows. The spare numbers are the shape and two sizes. The result is premultiplied.
varying vec4 across;
varying vec3 world;
varying vec3 spare;
varying vec4 colour;

// The size of a pixel in the table's units, and seconds.
uniform vec4 setting;
uniform sampler2D picture;

float inside(float gap) {
    return clamp(0.5 - gap / (setting.x * 1.3), 0.0, 1.0);
}

float rounded_box(vec2 p, vec2 reach, float radius) {
    vec2 q = abs(p) - reach + radius;
    return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - radius;
}

float arrow(vec2 p, float width, float reach) {
    float head = min(width * 2.3, reach * 1.4);
    float shaft = rounded_box(p + vec2(head * 0.4, 0.0), vec2(reach + width * 0.5 - head * 0.4, width * 0.5), width * 0.5);
    float point = max((p.x - reach) * 0.55 + abs(p.y) * 0.835, reach - head - p.x);
    return min(max(shaft, p.x - reach + head * 0.8), point);
}

float decal(float shape, vec2 p, float size, float reach) {
    float radius = size * 0.5;
    float square = inside(rounded_box(p, vec2(radius), 0.0));
    if (shape < 0.5) return square;
    if (shape < 1.5) return inside(abs(rounded_box(p, vec2(size * 0.455), size * 0.1)) - size * 0.032);
    if (shape < 2.5) return inside(length(p) - radius);
    if (shape < 3.5) return inside(abs(length(p) - size * 0.455) - size * 0.045);
    if (shape < 4.5) return square * inside((size * 0.71 - abs(p.x) - abs(p.y)) * 0.707);
    if (shape < 5.5) return square * (0.28 + 0.72 * inside((abs(fract((p.x + p.y) / size * 4.0) - 0.5) - 0.17) * size * 0.177));
    if (shape < 6.5) return pow(max(1.0 - dot(p, p) / (radius * radius), 0.0), 2.5);
    if (shape < 7.5) return inside(rounded_box(p, vec2(reach + radius, radius), radius));
    if (shape < 8.5) return inside(arrow(p, size, reach));
    // The shade under a board.
    return pow(1.0 - smoothstep(-0.5, 0.7, rounded_box(p, vec2(size, reach), 0.4)), 1.5);
}

// Tongues of light that rise behind a piece, with motes among them.
float aura(vec2 p) {
    float up = p.y * 0.5 + 0.5;
    float drift = texture2D(picture, vec2(p.x * 0.035, p.y * 0.009 - setting.y * 0.012)).x;
    float body = max(1.0 - length(vec2(p.x * (1.0 + 0.25 * up), p.y < -0.45 ? (p.y + 0.45) * 1.9 : (p.y + 0.45) * 0.7)), 0.0);
    vec2 field = vec2(p.x * 3.5, p.y * 5.0 - setting.y * 0.9);
    vec4 mote = texture2D(picture, (floor(field) + 0.5) / 128.0);
    vec2 off = abs(fract(field) - 0.25 - 0.5 * mote.xy);
    float spark = max(mote.z * 1.7 - 0.7 - (off.x + off.y) * 4.0 - sqrt(off.x * off.y) * 4.0, 0.0);
    return body * body * (0.8 + 2.6 * drift * drift) + spark * min(body * 14.0, 3.0);
}

// A slowly turning circle of light on the ground.
float seal(vec2 p) {
    float r = length(p);
    float dashes = smoothstep(-0.2, 0.2, sin(atan(p.y, p.x + 0.0001) * 12.0 + setting.y * 2.0));
    float lines = max(1.0 - abs(r - 0.78) * 28.0, 0.0) + dashes * max(1.0 - abs(r - 0.88) * 30.0, 0.0);
    return lines * 1.2 + 0.9 * (1.0 - smoothstep(0.45, 1.0, r));
}

void main() {
    if (spare.x < 9.5) {
        gl_FragColor = vec4(colour.rgb, 1.0) * colour.a * decal(spare.x, across.zw, spare.y, spare.z);
    } else {
        float light = colour.a * (spare.x < 10.5 ? aura(across.xy) : seal(across.xy));
        gl_FragColor = vec4(colour.rgb * min(light, 1.0) + 0.4 * max(light - 1.0, 0.0), min(light, 1.0) * 0.7);
    }
}
