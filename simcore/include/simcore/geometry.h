#pragma once

#include <cmath>

namespace simcore {

struct Vec2 {
    double x = 0;
    double y = 0;

    bool operator==(const Vec2&) const = default;
    static void fields(auto& self, auto& visit) { visit(self.x, self.y); }
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2 operator*(Vec2 a, double k) { return {a.x * k, a.y * k}; }
constexpr Vec2 operator/(Vec2 a, double k) { return {a.x / k, a.y / k}; }
constexpr Vec2& operator+=(Vec2& a, Vec2 b) { return a = a + b; }
constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
/// The vector turned anticlockwise by a right angle.
constexpr Vec2 quarterTurn(Vec2 a) { return {-a.y, a.x}; }

// IEEE 754 fixes every bit of a square root. It does not for std::hypot.
inline double length(Vec2 a) { return std::sqrt(dot(a, a)); }

struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    constexpr Vec3() = default;
    constexpr Vec3(double right, double up, double towards = 0) : x(right), y(up), z(towards) {}
    // A flat scene is the plane z = 0, so every Vec2 is also a Vec3.
    constexpr Vec3(Vec2 flat) : x(flat.x), y(flat.y) {}

    [[nodiscard]] constexpr Vec2 flat() const { return {x, y}; }
    bool operator==(const Vec3&) const = default;
    static void fields(auto& self, auto& visit) { visit(self.x, self.y, self.z); }
};

constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec3 operator*(Vec3 a, double k) { return {a.x * k, a.y * k, a.z * k}; }
constexpr Vec3& operator+=(Vec3& a, Vec3 b) { return a = a + b; }
constexpr double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline double length(Vec3 a) { return std::sqrt(dot(a, a)); }

/// An upright rectangle, from its smallest to its largest coordinates.
struct Box {
    Vec2 low;
    Vec2 high;

    [[nodiscard]] constexpr Vec2 size() const { return high - low; }
    [[nodiscard]] constexpr Vec2 centre() const { return (low + high) / 2; }
    [[nodiscard]] static constexpr Box around(Vec2 centre, double reach) {
        return {centre - Vec2{reach, reach}, centre + Vec2{reach, reach}};
    }
};

} // namespace simcore
