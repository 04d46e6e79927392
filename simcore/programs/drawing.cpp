// The functions that draw() can call. Each adds a shape to a Scene.

#include "programs/host.h"
#include "python/operations/attributes.h"
#include "python/operations/iterators.h"
#include "python/operations/printing.h"
#include "python/operations/vectors.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace simcore {
namespace drawing {
namespace {

using python::Arguments;
using python::Error;
using python::Kind;
using python::Machine;
using python::Value;

constexpr std::int64_t mostPoints = 200'000;
constexpr std::int64_t mostCells = 4'000'000;

constexpr auto colours = std::to_array<std::pair<std::string_view, Colour>>({
    {"black", Colour::ink},    {"grey", Colour::muted},    {"gray", Colour::muted},
    {"pale", Colour::faint},   {"blue", Colour::first},    {"orange", Colour::second},
    {"green", Colour::third},  {"purple", Colour::fourth}, {"red", Colour::force},
    {"yellow", Colour::flame}, {"brown", Colour::wood},    {"sand", Colour::sand},
    {"water", Colour::water},  {"oil", Colour::oil},       {"wall", Colour::wall},
    {"wood", Colour::wood},    {"fire", Colour::fire},     {"smoke", Colour::smoke},
    {"steam", Colour::steam},  {"snow", Colour::snow},     {"sky", Colour::sky},
    {"grass", Colour::grass},  {"none", Colour::none},
});

Colour colourNamed(Machine& m, Value name) {
    const auto* const found =
        std::ranges::find(colours, textOf(m, name), &std::pair<std::string_view, Colour>::first);
    if (found == colours.end()) {
        std::string all;
        for (const auto& [each, colour] : colours) {
            all += (all.empty() ? "" : ", ") + std::string(each);
        }
        fail(Error::ValueError,
             TR("python", "There is no colour %1. These exist: %2.").with(brief(m, name), all));
    }
    return found->second;
}

/// Reads the arguments of one drawing function, from left to right.
class Call {
public:
    Call(Machine& m, const Arguments& arguments, const char* usage)
        : m_(m), arguments_(arguments), usage_(usage), sketch_(hostOf(m).sketch) {
        if (sketch_ == nullptr) {
            fail(Error::RuntimeError,
                 TR("python",
                    "Drawing works only while `draw()` runs. Move this line into `def draw():`."));
        }
    }

    [[nodiscard]] Sketch& sketch() const { return *sketch_; }

    Value any() {
        if (next_ == arguments_.size()) {
            failUsage();
        }
        return arguments_[next_++];
    }
    double number() { return checked(realOf(m_, any())); }

    /// Two numbers, or else one Vec, tuple or list.
    Vec3 point() {
        if (!arguments_[next_].isNumber()) {
            return pointIn(any());
        }
        const double x = number();
        count(1);
        return {x, number()};
    }

    std::vector<Vec3> points() {
        std::vector<Vec3> all;
        forEach(m_, any(), [&](Value each) { all.push_back(pointIn(each)); });
        return all;
    }

    /// It may follow the other arguments without its keyword.
    Colour colour(Colour otherwise) {
        const Value name =
            arguments_.either(next_, arguments_.keyword("colour").isSet() ? "colour" : "color");
        next_ = std::min(next_ + 1, arguments_.size());
        return name.isGiven() ? colourNamed(m_, name) : otherwise;
    }

    double option(const char* keyword, double otherwise, Range range) {
        const Value given = arguments_.keyword(keyword);
        return given.isGiven() ? std::clamp(checked(realOf(m_, given)), range.min, range.max)
                               : otherwise;
    }
    bool isOn(const char* keyword) {
        return arguments_.keyword(keyword).isSet() && wholeOf(m_, arguments_.keyword(keyword)) != 0;
    }
    float opacity() { return static_cast<float>(option("opacity", 1, {0, 1})); }

    Text words(Value value) {
        constexpr std::size_t longest = 1000;
        const std::string text = str(m_, value);
        if (text.size() > longest) {
            failValue(m_, "text", value);
        }
        count(100); // Placing words is that slow.
        return symbols("%1").with(text);
    }

    /// The entity that a click on the shape selects.
    Entity owner(Vec3 place) {
        const Value object = arguments_.keyword("of");
        if (!object.isGiven()) {
            return noEntity;
        }
        if (!object.is(Kind::Instance)) {
            fail(Error::TypeError,
                 TR("python", "`of=` takes an object of one of your own classes, not `%1`.")
                     .with(brief(m_, object)));
        }
        const std::int64_t entity = sketch_->firstObject + m_[object].count;
        if (entity >= std::numeric_limits<Entity>::max() || !isDrawable_) {
            return noEntity;
        }
        return sketch_->places.emplace_back(static_cast<Entity>(entity), place).first;
    }

    void count(std::int64_t points) {
        m_.spend(20 * points);
        sketch_->points += points;
        if (sketch_->points > mostPoints) {
            fail(Error::Refused,
                 TR("python",
                    "The picture has too many shapes. Draw fewer, or use `cells` for a grid."));
        }
    }

    /// Adds a shape, unless one of its numbers has grown beyond all bounds.
    template <class Shape> Value add(std::vector<Shape> Scene::* list, Shape shape) {
        if (finish()) {
            (sketch_->scene.*list).push_back(std::move(shape));
        }
        return Value::none();
    }

    bool finish() {
        if (next_ != arguments_.size()) {
            failUsage();
        }
        if (!isDrawable_) {
            sketch_->scene.remark =
                TR("python", "Some shapes are left out, because their numbers are huge or `nan`.");
        }
        return isDrawable_;
    }

    [[noreturn]] void failUsage() const {
        fail(Error::TypeError,
             TR("python", "The arguments don't fit. Write `%1`.").with(std::string(usage_)));
    }

private:
    double checked(double number) {
        const bool isOrdinary = std::abs(number) < 1e30;
        isDrawable_ = isDrawable_ && isOrdinary;
        return isOrdinary ? number : 0;
    }

    Vec3 pointIn(Value value) {
        count(1);
        if (!value.is(Kind::Vec) && !value.isListOrTuple()) {
            failUsage();
        }
        const std::vector<Value>& parts = m_[value].items;
        if (parts.size() != 2 && parts.size() != 3) {
            failUsage();
        }
        return {checked(realOf(m_, parts[0])), checked(realOf(m_, parts[1])),
                parts.size() == 3 ? checked(realOf(m_, parts[2])) : 0};
    }

    Machine& m_;
    const Arguments& arguments_;
    const char* usage_;
    Sketch* sketch_;
    std::size_t next_ = 0;
    bool isDrawable_ = true;
};

Value view(Machine& m, const Arguments& a) {
    Call call(m, a, "view(left, bottom, right, top)");
    const Vec3 from = call.point();
    const Vec3 to = call.point();
    const Box box{{from.x, std::min(from.y, to.y)}, {to.x, std::max(from.y, to.y)}};
    if (!call.finish()) {
        return Value::none();
    }
    // Its sides must stand out from the rounding errors of its corners.
    const double least = 1e-30 + 1e-9 * std::max(length(box.low), length(box.high));
    if (std::min(box.size().x, box.size().y) < least) {
        call.failUsage();
    }
    Scene& scene = call.sketch().scene;
    scene.bounds = box;
    scene.yUp = to.y > from.y;
    scene.night = call.isOn("night");
    scene.stretched = call.isOn("stretch");
    scene.unit = a.keyword("unit").isGiven() ? call.words(a.keyword("unit")) : Text();
    call.sketch().hasView = true;
    return Value::none();
}

Value camera(Machine& m, const Arguments& a) {
    Call call(m, a, "camera(distance, height)");
    const double distance = call.number();
    const double height = call.number();
    if (!call.finish() || std::min(distance, height) < 1e-9 * std::max({distance, height, 1e-9})) {
        call.failUsage();
    }
    Scene& scene = call.sketch().scene;
    scene.camera = Camera{distance, height / 2};
    scene.bounds = Box::around({}, height / 2);
    scene.yUp = true;
    scene.night = call.isOn("night");
    call.sketch().hasView = true;
    return Value::none();
}

Value circle(Machine& m, const Arguments& a) {
    Call call(m, a, "circle(x, y, radius)");
    const Vec3 centre = call.point();
    return call.add(&Scene::discs,
                    {centre, std::abs(call.number()), call.colour(Colour::first), call.opacity(),
                     call.owner(centre), call.isOn("flat") ? Finish::flat : Finish::shaded});
}

Value line(Machine& m, const Arguments& a) {
    Call call(m, a, "line(x1, y1, x2, y2)");
    return call.add(&Scene::lines, {{call.point(), call.point()},
                                    call.colour(Colour::ink),
                                    call.option("width", 2, {0.1, 50})});
}

Value curve(Machine& m, const Arguments& a) {
    Call call(m, a, "curve([(x, y), …])");
    return call.add(&Scene::lines, {call.points(), call.colour(Colour::first),
                                    call.option("width", 2, {0.1, 50})});
}

Value arrow(Machine& m, const Arguments& a) {
    Call call(m, a, "arrow(x, y, dx, dy)");
    return call.add(&Scene::arrows,
                    {call.point(), call.point(), 1, call.colour(Colour::ink),
                     a.keyword("label").isGiven() ? call.words(a.keyword("label")) : Text()});
}

Value rectangle(Machine& m, const Arguments& a) {
    Call call(m, a, "rect(x, y, width, height)");
    const Vec3 corner = call.point();
    const Vec3 size = call.point();
    // A click finds discs only, so an unseen one stands in for the rectangle.
    const Vec3 centre = corner + size * 0.5;
    if (const Entity entity = call.owner(centre); entity != noEntity) {
        call.sketch().scene.discs.push_back({centre, length(size) / 2, Colour::none, 1, entity});
    }
    return call.add(&Scene::polygons,
                    {{corner, corner + Vec3{size.x, 0}, corner + size, corner + Vec3{0, size.y}},
                     call.colour(Colour::first),
                     call.opacity()});
}

Value polygon(Machine& m, const Arguments& a) {
    Call call(m, a, "polygon([(x, y), …])");
    std::vector<Vec3> corners = call.points();
    call.count(std::ssize(corners) * std::ssize(corners) /
               20); // Filling compares each side with each corner.
    return call.add(&Scene::polygons,
                    {std::move(corners), call.colour(Colour::first), call.opacity()});
}

Value text(Machine& m, const Arguments& a) {
    Call call(m, a, "text(x, y, words)");
    return call.add(&Scene::labels,
                    {call.point(), call.words(call.any()), call.colour(Colour::ink)});
}

Value cells(Machine& m, const Arguments& a) {
    Call call(m, a, "cells(grid, [\"none\", \"sand\", …])");
    if (!a[0].is(Kind::Grid)) {
        failType(m, a[0], "Grid");
    }
    using enum Colour;
    std::vector<Colour> palette{none, sand, water, wall, wood, fire, oil, smoke, steam};
    if (const Value names = a.either(1, a.keyword("colours").isSet() ? "colours" : "colors");
        names.isGiven()) {
        if (!names.isListOrTuple()) {
            call.failUsage();
        }
        palette.clear();
        forEach(m, names, [&](Value name) { palette.push_back(colourNamed(m, name)); });
    }
    const python::Object& grid = m[a[0]];
    call.count(std::ssize(grid.text) > mostCells ? mostPoints + 1 : 1);
    m.spend(std::ssize(grid.text));
    CellImage image{static_cast<int>(grid.tag),
                    static_cast<int>(grid.count),
                    {grid.text.begin(), grid.text.end()},
                    palette};
    image.palette.resize(std::ranges::max(image.cells) + 1U, ink);
    call.sketch().scene.cells = std::move(image);
    call.sketch().grid = a[0];
    return Value::none();
}

} // namespace
} // namespace drawing

void addDrawing(python::Library& library) {
    library.add(python::Kind::PassoModule,
                {
                    {"view", 2, 4, drawing::view, "unit stretch night"},
                    {"camera", 2, 2, drawing::camera, "night"},
                    {"circle", 2, 4, drawing::circle, "color colour opacity of flat"},
                    {"line", 2, 5, drawing::line, "color colour width"},
                    {"curve", 1, 2, drawing::curve, "color colour width"},
                    {"arrow", 2, 5, drawing::arrow, "color colour label"},
                    {"rect", 2, 5, drawing::rectangle, "color colour opacity of"},
                    {"polygon", 1, 2, drawing::polygon, "color colour opacity"},
                    {"text", 2, 4, drawing::text, "color colour"},
                    {"cells", 1, 2, drawing::cells, "colors colours"},
                });
}

} // namespace simcore
