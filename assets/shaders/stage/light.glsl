// The studio that every solid stands in. Directions are in the rig: X right, Y up, Z toward the viewer.
// Colours are linear, with a gamma of 2.
varying vec3 local;
varying vec3 local_normal;
varying vec3 rig_normal;
varying vec3 to_eye;
// From the foot of the model, in its own units.
varying vec3 rig_offset;
varying vec3 marks;
varying vec4 tint;

uniform vec3 body;
uniform vec3 trim;
uniform vec3 pattern;
uniform vec3 accent;
uniform vec3 gem;
// 1 for Black, opacity, the height of the gilding, and the strength of the aura.
uniform vec4 state;
// Seconds, the size of a pixel in the model's units, and half the files and ranks of the board, if there is one.
uniform vec4 frame;
uniform sampler2D noise_texture;

#define DARK state.x
#define TIME frame.x
#define PIXEL frame.y
#define OPENNESS marks.y
#define EDGE marks.z

const vec3 KEY = vec3(-0.56, 0.64, 0.526);
const vec3 KEY_ACROSS = vec3(0.685, 0.0, 0.729);
const vec3 KEY_UP = vec3(0.466, 0.768, -0.438);
const vec3 FILL = vec3(0.8, 0.1, 0.592);
const vec3 RIM = vec3(0.72, 0.38, -0.58);
const vec3 WARM = vec3(1.0, 0.93, 0.82);
const vec3 COOL = vec3(0.56, 0.66, 1.0);
const vec3 GOLD = vec3(1.0, 0.66, 0.15);

struct Surface {
    vec3 colour;
    // Light of its own.
    vec3 glow;
    vec3 normal;
    // From 0, a broad sheen, to 1, a mirror.
    float polish;
    // How strongly it reflects.
    float shine;
    float metal;
    // How far light soaks in and around it.
    float wax;
};

float saturate(float x) {
    return clamp(x, 0.0, 1.0);
}

// 1 below the limit and 0 above it, eased over this much on either side.
float below(float x, float limit, float ease) {
    return 1.0 - smoothstep(limit - ease, limit + ease, x);
}

// Two unrelated smooth noises from 0 to 1. Each texel also holds its neighbour in the next layer.
vec2 noise(vec3 p) {
    vec3 cell = floor(p);
    vec3 t = p - cell;
    t = t * t * (3.0 - 2.0 * t);
    vec4 layers = texture2D(noise_texture, (cell.xy + vec2(37.0, 17.0) * cell.z + t.xy + 0.5) / 128.0);
    return mix(layers.xy, layers.zw, t.z);
}

// Four unrelated smooth noises, for flat things.
vec4 noise(vec2 p) {
    vec2 cell = floor(p);
    vec2 t = p - cell;
    return texture2D(noise_texture, (cell + t * t * (3.0 - 2.0 * t) + 0.5) / 128.0);
}

vec3 scatter(vec3 cell) {
    vec3 p = fract(cell * vec3(0.1371, 0.1713, 0.1137) + 0.31);
    p += dot(p, p.zxy + 27.17);
    return fract(p.xxy * p.yzz * 3.7);
}

// How much of a pattern with this many features to a unit can be seen without shimmer.
float resolved(float frequency) {
    return saturate(1.5 - 1.6 * frequency * PIXEL);
}

// 0 for a piece on show, rising to 1 for a small one in play, whose outline matters more than its surface.
float distant() {
    return smoothstep(0.004, 0.012, PIXEL) * 0.35 + 0.6 * step(0.5, frame.z);
}

// 0 where the surface faces the eye and 1 at its outline.
float grazing(vec3 normal) {
    return 1.0 - saturate(dot(normal, normalize(to_eye)));
}

// What a reflection sees: a soft box, a cool strip, a bright horizon and a warm table.
vec3 studio(vec3 ray, float blur) {
    float sky = smoothstep(-0.2 - blur, -0.14 + blur, ray.y);
    float slat = below(abs(ray.x + 0.5 * ray.z), 0.12, 0.12 + blur) / (1.0 + 2.0 * blur);
    vec3 table = vec3(0.5, 0.38, 0.28) * (0.12 + 0.8 * ray.y * ray.y + 2.2 * slat * saturate(ray.z + 0.2));
    float panels = 0.62 + 0.38 * (1.0 - blur) * sin(ray.x * 6.5 + 3.6);
    vec3 room = mix(table, mix(vec3(0.85, 0.8, 0.85) * panels, vec3(0.1, 0.1, 0.2), saturate(ray.y * 1.2)), sky);
    vec2 on_box = vec2(dot(ray, KEY_ACROSS), dot(ray, KEY_UP) + 0.1);
    float box = below(length(on_box * on_box * vec2(10.0, 4.5)), 0.8, 0.1 + 2.2 * blur) * saturate(dot(ray, KEY) * 2.5 - 0.5);
    float strip = below(abs(ray.z + 0.15), 0.2, blur + 0.05) * smoothstep(0.4 - blur, 0.7 + blur, ray.x);
    return room + (WARM * 19.0 * box * (0.8 + on_box.y) + COOL * 4.5 * strip) / (1.0 + 9.0 * blur);
}

vec3 lit(Surface s) {
    vec3 eye = normalize(to_eye);
    float facing = saturate(dot(s.normal, eye));
    float edge = (1.0 - facing) * (1.0 - facing);
    float open = saturate(OPENNESS);

    float wrap = 0.12 + 0.45 * s.wax;
    float key = saturate((dot(s.normal, KEY) + wrap) / (1.0 + wrap));
    vec3 ambient = mix(vec3(0.16, 0.11, 0.095), vec3(0.17, 0.17, 0.23), 0.5 + 0.5 * s.normal.y);
    vec3 fill = ambient + COOL * 0.15 * saturate(dot(s.normal, FILL));
    // The lamp is near, so heads are brighter than feet and stand out against them.
    float near = 0.84 + 0.4 * saturate(local.y * 1.3);
    vec3 light = WARM * near * key * (0.3 + 0.7 * open) + fill * open;
    // Light that bounces about in shade comes out more deeply coloured.
    vec3 hue = s.colour / (max(s.colour.r, max(s.colour.g, s.colour.b)) + 0.001);
    vec3 diffuse = s.colour * light * mix(hue, vec3(1.0), saturate(0.4 + 0.8 * key * open));

    // The studio is small too, so that a reflection changes across a flat face.
    vec3 ray = normalize(reflect(-eye, s.normal) + (rig_offset - vec3(0.0, 0.45, 0.0)) * vec3(0.9, 0.45, 0.0));
    vec3 seen = studio(ray, mix(0.6, 0.02, s.polish)) * open;
    vec3 coated = diffuse + seen * mix(hue, vec3(1.0), 0.7) * 1.15 * s.shine * (0.042 + 0.22 * edge * edge);
    vec3 metal = mix(s.colour, vec3(1.0), 0.3 * edge * edge) * seen * 0.85 + diffuse * (0.22 + 0.2 * hue);
    float rim = edge * saturate(dot(s.normal, RIM) + 0.45) * open;
    return mix(coated, metal, s.metal) + COOL * rim * (0.25 + 0.45 * DARK) + s.glow;
}

// Rolls bright light off toward white, and encodes it for the screen.
vec3 developed(vec3 colour) {
    vec3 over = max(colour - 0.75, 0.0);
    float glare = max(over.r + over.g + over.b - 0.8, 0.0);
    return sqrt(max(min(colour, 0.75) + over / (1.0 + over * 3.2) + 0.07 * glare, 0.0));
}

Surface plain(vec3 colour) {
    return Surface(colour, vec3(0.0), normalize(rig_normal), 0.5, 0.6, 0.0, 0.0);
}

Surface metallic(vec3 colour, float polish) {
    return Surface(colour, vec3(0.0), normalize(rig_normal), polish, 1.0, 1.0, 0.0);
}

Surface glossy(vec3 colour) {
    return Surface(colour, vec3(0.0), normalize(rig_normal), 0.95, 1.2, 0.0, 0.2);
}

Surface jewel(vec3 colour) {
    Surface s = glossy(colour * 0.3);
    float heart = 1.0 - grazing(s.normal);
    s.glow = colour * (0.15 + 0.6 * heart * heart + 0.5 * saturate(0.3 - dot(s.normal, KEY)));
    return s;
}
