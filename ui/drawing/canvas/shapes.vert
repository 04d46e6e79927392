#version 330 core
// Each instance is one shape. This lays a quad over it; shapes.frag cuts the shape out.
layout(location = 0) in vec4 inEnds;  // the points a and b
layout(location = 1) in vec4 inExtra; // the point c, the size and the kind
layout(location = 2) in vec4 inFill;
layout(location = 3) in vec4 inRim;
uniform vec2 viewSize;

flat out vec4 ends;
flat out vec4 extra;
flat out vec4 fill;
flat out vec4 rim;
out vec2 point;

const int DISC = 0, SEGMENT = 1, TRIANGLE = 2, STRIP = 3, SPRITE = 4, IMAGE = 5, BALL = 6,
          TRAPEZOID = 7;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 side = 2.0 * corner - 1.0;
    vec2 a = inEnds.xy, b = inEnds.zw, c = inExtra.xy;
    float reach = inExtra.z + 1.0;
    int kind = int(inExtra.w);

    if (kind == DISC || kind == BALL) {
        point = a + side * (reach + b.x);
    } else if (kind == SEGMENT || kind == SPRITE) {
        vec2 along = a == b ? vec2(1, 0) : normalize(b - a);
        point = mix(a, b, corner.x) + (along * side.x + vec2(-along.y, along.x) * side.y) * reach;
    } else if (kind == TRIANGLE) {
        point = mix(min(a, min(b, c)), max(a, max(b, c)), corner) + side;
    } else if (kind == TRAPEZOID) {
        float left = min(a.x, b.x) - 1.0, right = max(c.x, c.y) + 1.0;
        point = vec2(corner.x == 0.0 ? left : right, corner.y == 0.0 ? a.y : b.y);
    } else if (kind == STRIP) {
        point = corner.x == 0.0 ? a : b;
        point.y = corner.y == 0.0 ? point.y : c.y;
    } else {
        point = mix(a, b, corner);
    }
    ends = inEnds;
    extra = inExtra;
    fill = vec4(inFill.rgb * inFill.a, inFill.a);
    rim = vec4(inRim.rgb * inRim.a, inRim.a);
    gl_Position = vec4((2.0 * point / viewSize - 1.0) * vec2(1, -1), 0, 1);
}
