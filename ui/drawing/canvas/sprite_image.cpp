// Writing straight into an image is many times faster than drawing each sprite as a shape.
// shapes.frag has the same formulas.
#include "canvas/sprite_image.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ui {
namespace {

float between0And1(float value) { return std::min(std::max(value, 0.0F), 1.0F); }

/// Adds a sprite to an image of opacities. opacityAt gets a pixel's offset from the sprite's head.
void splat(const Sprite& sprite, QImage& cover, auto opacityAt) {
    const auto within = [](float place, int size) {
        return static_cast<int>(std::clamp(place + 0.5F, 0.0F, static_cast<float>(size)));
    };
    const auto [x0, y0, radius, opacity, tailX, tailY, isCrystal] = sprite;
    const float perTailY = 1 / (std::abs(tailY) < 1e-3F ? 1e-3F : tailY);
    const int width = cover.width();
    const qsizetype stride = cover.bytesPerLine();
    uchar* const pixels = cover.bits();
    const int bottom = within(y0 + std::max(tailY, 0.0F) + radius, cover.height());
    for (int y = within(y0 + std::min(tailY, 0.0F) - radius, cover.height()); y < bottom; ++y) {
        // Only a part of a slanting streak is near this row.
        const float dy = static_cast<float>(y) + 0.5F - y0;
        const float from = tailX * between0And1((dy - radius) * perTailY);
        const float to = tailX * between0And1((dy + radius) * perTailY);
        const int right = within(x0 + std::max(from, to) + radius, width);
        uchar* row = pixels + y * stride;
        for (int x = within(x0 + std::min(from, to) - radius, width); x < right; ++x) {
            row[x] += static_cast<uchar>(static_cast<float>(255 - row[x]) * opacity *
                                         opacityAt(static_cast<float>(x) + 0.5F - x0, dy));
        }
    }
}

void splatStreak(const Sprite& streak, QImage& cover) {
    const float perRadiusSquared = 1 / (streak.radius * streak.radius);
    const float tailX = streak.tailX;
    const float tailY = streak.tailY;
    const float perLengthSquared = 1 / (tailX * tailX + tailY * tailY + 1);
    splat(streak, cover, [=](float dx, float dy) {
        const float along = between0And1((dx * tailX + dy * tailY) * perLengthSquared);
        const float x = dx - along * tailX;
        const float y = dy - along * tailY;
        const float fade = std::max(0.0F, 1 - (x * x + y * y) * perRadiusSquared);
        return fade * fade * (1 - along);
    });
}

void splatCrystal(const Sprite& crystal, QImage& cover) {
    const float radius = crystal.radius;
    const float cosine = crystal.tailX / radius;
    const float sine = crystal.tailY / radius;
    splat({crystal.x, crystal.y, radius, crystal.opacity}, cover, [=](float dx, float dy) {
        // Mirrors fold the plane onto one side of one arm, which runs along x and has one branch.
        float x = std::abs(dx * cosine + dy * sine);
        float y = std::abs(dy * cosine - dx * sine);
        const float beyond = std::max(0.0F, 0.866F * y - 0.5F * x);
        x += beyond;
        y = std::abs(y - std::numbers::sqrt3_v<float> * beyond);
        const float toArm = std::max(y, x - 0.85F);
        const float toBranch = std::max(std::abs(0.866F * (x - 0.45F) - 0.5F * y), y - 0.2F);
        return between0And1((0.06F - std::min(toArm, toBranch)) * radius + 0.5F);
    });
}

} // namespace

QImage imageOfSprites(std::span<const Sprite> sprites, const QColor& colour, const QRectF& place,
                      float ratio) {
    QImage cover((place.size() * ratio).toSize(), QImage::Format_Indexed8);
    QList<QRgb> shades;
    for (int alpha = 0; alpha < 256; ++alpha) {
        shades << qRgba(colour.red(), colour.green(), colour.blue(), alpha);
    }
    cover.setColorTable(shades);
    cover.fill(0);
    for (Sprite sprite : sprites) {
        sprite.x = (sprite.x - static_cast<float>(place.left())) * ratio;
        sprite.y = (sprite.y - static_cast<float>(place.top())) * ratio;
        sprite.radius *= ratio;
        if (sprite.isCrystal) {
            splatCrystal(sprite, cover);
        } else {
            sprite.tailX *= ratio;
            sprite.tailY *= ratio;
            splatStreak(sprite, cover);
        }
    }
    return cover;
}

} // namespace ui
