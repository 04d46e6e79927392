#version 330 core
// A shape is known by the distance to its edge, which gives smooth edges at any scale.
flat in vec4 ends;
flat in vec4 extra;
flat in vec4 fill;
flat in vec4 rim;
in vec2 point;
uniform float pixelRatio;
uniform vec2 dashes; // a dash and a gap, in pen widths
uniform sampler2D picture;
out vec4 colour;

const int DISC = 0, SEGMENT = 1, TRIANGLE = 2, STRIP = 3, SPRITE = 4, IMAGE = 5;

float cover(float outside) { return clamp(0.5 - outside * pixelRatio, 0.0, 1.0); }

float beyond(vec2 from, vec2 to, vec2 inner) {
    vec2 normal = normalize(vec2(from.y - to.y, to.x - from.x));
    return -dot(point - from, normal) * sign(dot(inner - from, normal));
}

void main() {
    vec2 a = ends.xy, b = ends.zw, c = extra.xy;
    float size = extra.z;
    int kind = int(extra.w);

    if (kind == DISC) { // b.x is half the width of the rim
        float outside = distance(point, a) - size;
        vec4 edge = b.x > 0.0 ? rim * cover(abs(outside) - b.x) : vec4(0);
        colour = edge + fill * cover(outside) * (1.0 - edge.a);
    } else if (kind == SEGMENT) { // c.x is the length of the line so far; c.y is 1 if dashed
        float span = max(distance(a, b), 1e-6);
        float along = clamp(dot(point - a, b - a) / span, 0.0, span);
        float outside = distance(point, a + (b - a) * (along / span)) - size;
        if (c.y > 0.0) {
            vec2 pattern = dashes * 2.0 * size;
            float phase = mod(c.x + along + pattern.y / 2.0, pattern.x + pattern.y);
            outside = max(outside, abs(phase - (pattern.x + pattern.y) / 2.0) - pattern.x / 2.0);
        }
        colour = fill * cover(outside);
    } else if (kind == TRIANGLE) {
        colour = fill * cover(max(beyond(a, b, c), max(beyond(b, c, a), beyond(c, a, b))));
    } else if (kind == STRIP) {
        colour = fill;
    } else if (kind == SPRITE) {
        float fade = max(0.0, 1.0 - dot(point - a, point - a) / (size * size));
        colour = fill * fade * fade;
    } else {
        colour = texture(picture, (point - a) / (b - a));
    }
}
