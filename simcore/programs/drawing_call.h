#pragma once

#include "programs/host.h"

#include <vector>

namespace simcore::drawing {

inline constexpr std::int64_t mostPoints = 200'000;

[[nodiscard]] Colour colourNamed(python::Machine& m, python::Value name);

/// Reads the arguments of one drawing function, from left to right.
class Call {
public:
    /// The usage is shown if the arguments don't fit.
    Call(python::Machine& m, const python::Arguments& arguments, const char* usage);

    [[nodiscard]] Sketch& sketch() const { return *sketch_; }

    python::Value any();
    double number();
    /// Two numbers, or else one Vec, tuple or list.
    Vec3 point();
    std::vector<Vec3> points();
    /// It may follow the other arguments without its keyword.
    Colour colour(Colour otherwise);

    double option(const char* keyword, double otherwise, Range range);
    bool isOn(const char* keyword, bool otherwise = false);
    float opacity() { return static_cast<float>(option("opacity", 1, {0, 1})); }
    /// With the number of value= in place of a "{}".
    Text words(python::Value value);
    /// The same for a keyword, and empty if that is left out.
    Text wordsOf(const char* keyword);
    /// The entity that a click on the shape selects.
    Entity owner(Vec3 place);

    Vec3 pointIn(python::Value value);
    /// Counts points against the limit of a picture.
    void count(std::int64_t points);

    /// Adds a shape, unless one of its numbers has grown beyond all bounds.
    template <class Shape> python::Value add(std::vector<Shape> Scene::* list, Shape shape) {
        if (finish()) {
            (sketch_->sheet().*list).push_back(std::move(shape));
        }
        return python::Value::none();
    }
    /// Fails if arguments are left over, and tells whether all numbers can be drawn.
    bool finish();
    [[noreturn]] void failUsage() const;

private:
    double checked(double number);

    python::Machine& m_;
    const python::Arguments& arguments_;
    const char* usage_;
    Sketch* sketch_;
    std::size_t next_ = 0;
    bool isDrawable_ = true;
};

} // namespace simcore::drawing
