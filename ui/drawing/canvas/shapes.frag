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

const int DISC = 0, SEGMENT = 1, TRIANGLE = 2, STRIP = 3, SPRITE = 4, IMAGE = 5, BALL = 6,
          TRAPEZOID = 7;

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
    } else if (kind == BALL) { // as BallShading in canvas.h
        float far = 2.0 * distance((point - a) / size, vec2(-0.35, -0.4)) / 1.5;
        vec3 shade = far < 1.0 ? mix(fill.rgb, vec3(fill.a), 0.5 * (1.0 - far))
                               : fill.rgb * (1.0 - 0.35 * min(far - 1.0, 1.0));
        colour = vec4(shade, fill.a) * cover(distance(point, a) - size);
    } else if (kind == TRAPEZOID) { // a to b is its left side; c holds the x of its right corners
        // Its top and bottom stay sharp, so that no seam shows between it and the next.
        float down = (point.y - a.y) / (b.y - a.y);
        float left = (mix(a.x, b.x, down) - point.x) * normalize(b - a).y;
        float right = (point.x - mix(c.x, c.y, down)) * normalize(vec2(c.y - c.x, b.y - a.y)).y;
        colour = fill * cover(max(left, right));
    } else if (kind == STRIP) { // from fill at the height c.x to rim at c.y
        colour = mix(fill, rim, clamp((point.y - c.x) / max(c.y - c.x, 1e-6), 0.0, 1.0));
    } else if (kind == SPRITE && c.x > 0.0) { // a crystal; sprite_image.cpp explains the formulas
        vec2 arm = (b - a) / size;
        vec2 p = abs(vec2(dot(point - a, arm), dot(point - a, vec2(-arm.y, arm.x))));
        p = abs(p + vec2(1.0, -1.732) * max(0.0, 0.866 * p.y - 0.5 * p.x));
        float toBranch = max(abs(0.866 * (p.x - 0.45) - 0.5 * p.y), p.y - 0.2);
        colour = fill * cover((min(max(p.y, p.x - 0.85), toBranch) - 0.06) * size);
    } else if (kind == SPRITE) {
        float along = clamp(dot(point - a, b - a) / (dot(b - a, b - a) + 1.0), 0.0, 1.0);
        vec2 offset = point - mix(a, b, along);
        float fade = max(0.0, 1.0 - dot(offset, offset) / (size * size));
        colour = fill * fade * fade * (1.0 - along);
    } else {
        colour = texture(picture, (point - a) / (b - a));
    }
}
