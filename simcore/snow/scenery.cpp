#include "snow/scenery.h"

#include "engine/portable_math.h"
#include "engine/random.h"

#include <algorithm>

namespace simcore::snow {
namespace {

using Cutout = Scenery::Cutout;

/// Adds an upright shape, whose outline is measured from its foot.
void stand(Scenery& scenery, Vec3 foot, const std::vector<Vec2>& outline, Colour colour,
           double light) {
    Cutout& cutout = scenery.cutouts.emplace_back(Cutout{{}, colour, static_cast<float>(light)});
    for (const Vec2 corner : outline) {
        cutout.corners.push_back(foot + corner);
    }
}

std::vector<Vec2> upright(double left, double right, double bottom, double top) {
    return {{left, bottom}, {right, bottom}, {right, top}, {left, top}};
}

/// A part of an ellipse, between two angles in degrees.
std::vector<Vec2> arcOf(Vec2 radii, int from = 0, int to = 360) {
    std::vector<Vec2> points;
    for (int angle = from; angle <= to; angle += 10) {
        const Vec2 unit = portable::direction(angle * portable::degree);
        points.push_back({radii.x * unit.x, radii.y * unit.y});
    }
    return points;
}

/// Smooth ups and downs from −1 to 1, which differ from one z to the next.
double undulation(double x, double z) {
    return 0.65 * portable::sin(x + 1.7 * z) + 0.35 * portable::sin(2.3 * x - z);
}

struct Ridge {
    double z = 0;
    double height = 0;
    double swing = 0;      ///< How far its height varies
    double wavelength = 1; ///< Roughly, from one crest to the next
    double front = 0;      ///< The z at which its slope reaches the ground
};

void addRidge(Scenery& scenery, const Ridge& ridge, Colour colour, double light,
              double opacity = 1) {
    // It is wide enough for a view more than three times as wide as it is high.
    const double reach = 1.7 * (15 - ridge.z);
    constexpr int pieces = 40;
    Cutout slope{{{reach, 0, ridge.front}, {-reach, 0, ridge.front}},
                 colour,
                 static_cast<float>(light),
                 static_cast<float>(opacity)};
    for (int i = -pieces; i <= pieces; ++i) {
        const double x = reach * i / pieces;
        slope.corners.emplace_back(
            x, ridge.height + ridge.swing * undulation(6 * x / ridge.wavelength, ridge.z), ridge.z);
    }
    scenery.cutouts.push_back(slope);
}

/// Three tiers of branches. Snow covers a share of each, from its tip downwards.
void addFir(Scenery& scenery, Vec3 foot, double height, double snowCover, double lean = 0) {
    const auto at = [&](double x, double y) { return Vec2{x + lean * y * y, y} * height; };
    stand(scenery, foot, {at(-0.03, 0), at(0.03, 0), at(0.03, 0.2), at(-0.03, 0.2)}, Colour::wood,
          0.5);
    for (int tier = 0; tier < 3; ++tier) {
        const double base = 0.14 + 0.24 * tier;
        const double tip = base + 0.44 - 0.03 * tier;
        const double half = 0.27 - 0.06 * tier;
        stand(scenery, foot, {at(-half, base), at(half, base), at(0, tip)}, Colour::third, 0.24);
        const double edge = half * snowCover;
        const double low = tip - (tip - base) * snowCover;
        const double scallop = 0.06 * snowCover;
        stand(scenery, foot,
              {at(0, tip), at(-edge, low), at(-edge / 2, low + scallop), at(0, low),
               at(edge / 2, low + scallop), at(edge, low)},
              Colour::steam, 0.75);
    }
}

void addCabin(Scenery& scenery, Vec3 foot, double snowOnRoof) {
    stand(scenery, foot, upright(1, 1.5, 3, 4.7), Colour::wall, 0.55);
    stand(scenery, foot, {{-2.2, 0}, {2.2, 0}, {2.2, 2.7}, {0, 4.3}, {-2.2, 2.7}}, Colour::wood,
          0.8);
    stand(scenery, foot, upright(0.5, 1.5, 0, 2.1), Colour::wood, 0.35);
    for (const double x : {-1.55, -0.95}) {
        for (const double y : {1.15, 1.75}) {
            stand(scenery, foot, upright(x, x + 0.52, y, y + 0.52), Colour::flame, 1);
        }
    }
    const auto roof = [](double from, double to) -> std::vector<Vec2> {
        return {{-2.7, 2.3 + from}, {0, 4.25 + from}, {2.7, 2.3 + from},
                {2.65, 2.3 + to},   {0, 4.25 + to},   {-2.65, 2.3 + to}};
    };
    stand(scenery, foot, roof(0, 0.2), Colour::wood, 0.45);
    stand(scenery, foot, roof(0.2, 0.2 + snowOnRoof), Colour::steam, 0.9);
}

void addFence(Scenery& scenery, double z) {
    for (const double y : {0.45, 1.05}) {
        stand(scenery, {0, 0, z}, upright(-1.6, 20, y, y + 0.13), Colour::wood, 0.7);
    }
    for (int post = -1; post < 14; ++post) {
        stand(scenery, {1.5 * post, 0, z},
              {{-0.1, 0}, {0.1, 0}, {0.1, 1.45}, {0, 1.6}, {-0.1, 1.45}}, Colour::wood, 0.95);
    }
}

/// Mountains, the edge of a forest, and level ground from there to the camera.
Scenery countryside(Colour ground, double light) {
    Scenery scenery{.glow = 0.3F};
    addRidge(scenery, {.z = -70, .height = 7, .swing = 4, .wavelength = 60, .front = -30},
             Colour::sky, 0.17);
    // The forest is made of overlapping clumps, because one long zigzag is slow to draw.
    Random random(1);
    for (int clump = -12; clump < 12; ++clump) {
        std::vector<Vec2> outline{{6.4, 0.9}, {6.4, 0}, {0, 0}};
        for (int tree = 0; tree < 4; ++tree) {
            outline.push_back({1.6 * tree, 0.9});
            outline.push_back({1.6 * tree + 0.8, random.between(1.9, 3.4)});
        }
        stand(scenery, {5.8 * clump, -0.3, -25}, outline, Colour::sky, 0.06);
    }
    addRidge(scenery, {.z = -24, .height = 0.1, .swing = 0.1, .wavelength = 30, .front = 12},
             ground, light);
    return scenery;
}

void addFirsAroundCabin(Scenery& scenery, double snowCover, double lean) {
    addFir(scenery, {12, 0, -12}, 5.5, snowCover, lean);
    addFir(scenery, {-13, 0, -10}, 6.5, snowCover, lean);
    addFir(scenery, {5.5, 0, -9}, 4.6, snowCover, lean);
    addFir(scenery, {-10, 0, -7}, 5.2, snowCover, lean);
    addFir(scenery, {8, 0, -6}, 7, snowCover, lean);
    addFir(scenery, {15, 0, -6}, 6, snowCover, lean);
}

} // namespace

Scenery farmyard(double snowDepth, double windSpeed) {
    Scenery scenery = countryside(Colour::grass, 0.2);
    // The first few centimetres whiten the ground. Nearer drifts are brighter.
    const double whiteness = std::min(1.0, snowDepth / 0.25);
    const auto addDrift = [&](double z, double share, Colour colour, double light) {
        const double height = share * snowDepth;
        addRidge(scenery, {z, height, 0.25 * height, 3 + 0.4 * (13 - z), 12}, colour, light,
                 whiteness);
    };
    addDrift(-23, 1, Colour::sky, 0.45);
    addFirsAroundCabin(scenery, std::min(0.8, 0.85 * std::sqrt(snowDepth)),
                       std::clamp(0.02 * windSpeed, -0.25, 0.25));
    addCabin(scenery, {-5.5, 0, -5}, 0.5 * snowDepth);
    addDrift(-4, 1, Colour::steam, 0.68);
    addFence(scenery, 1);
    addDrift(1.2, 1, Colour::steam, 0.85);
    addDrift(3.8, 0.9, Colour::steam, 1);
    return scenery;
}

Scenery moonlitCabin() {
    Scenery scenery = countryside(Colour::sky, 0.3);
    const Vec3 moon{38, 36, -90};
    for (const double radius : {9.5, 7.5}) {
        stand(scenery, moon, arcOf({radius, radius}), Colour::steam, 1);
        scenery.cutouts.back().opacity = 0.07F;
    }
    stand(scenery, moon, arcOf({5.5, 5.5}), Colour::steam, 1);
    addFirsAroundCabin(scenery, 0.7, 0);
    addCabin(scenery, {-5.5, 0, -5}, 0.35);
    addRidge(scenery, {-4, 0.3, 0.25, 11, 12}, Colour::sky, 0.38);
    addRidge(scenery, {1.5, 0.3, 0.3, 9, 12}, Colour::sky, 0.47);
    return scenery;
}

Scenery avenue() {
    Scenery scenery = countryside(Colour::sky, 0.4);
    const auto strip = [&](double half, double back, double front, Colour colour, float light) {
        scenery.cutouts.push_back(
            {{{-half, 0, back}, {half, 0, back}, {half, 0, front}, {-half, 0, front}},
             colour,
             light});
    };
    strip(3.2, -27, 12, Colour::wall, 0.2F);
    for (int row = 0; row < 7; ++row) {
        const double z = -22 + 4.2 * row;
        strip(0.1, z, z + 2, Colour::flame, 0.7F);
        for (const double side : {-1, 1}) {
            addFir(scenery, {side * 7, 0, z}, 5.5 + 0.7 * undulation(side, z), 0.6);
        }
    }
    return scenery;
}

Scenery outerSpace() {
    Scenery scenery;
    const Vec3 centre{-30, 16, -58};
    // Half of the ring: out along its outer edge, and back along the inner one.
    const auto addHalfRing = [&](int from) {
        std::vector<Vec2> ring = arcOf({12, 3}, from, from + 180);
        const std::vector<Vec2> inner = arcOf({8.5, 1.9}, from, from + 180);
        ring.insert(ring.end(), inner.rbegin(), inner.rend());
        for (Vec2& point : ring) {
            point.y += 0.3 * point.x;
        }
        stand(scenery, centre, ring, Colour::sand, 0.75);
    };
    addHalfRing(0);
    stand(scenery, centre, arcOf({6, 6}), Colour::force, 0.35);
    stand(scenery, centre + Vec2{0.55, 0.45}, arcOf({5.3, 5.3}), Colour::force, 0.7);
    addHalfRing(180);
    return scenery;
}

Scenery placed(Scenery scenery, double scale, Vec3 shift) {
    for (Cutout& cutout : scenery.cutouts) {
        for (Vec3& corner : cutout.corners) {
            corner = corner * scale + shift;
        }
    }
    return scenery;
}

} // namespace simcore::snow
