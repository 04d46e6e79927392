// What draw() can say about the picture as a whole: its view, its background, its cells, the
// diagram beside it, and its handles.

#include "engine/scenery.h"
#include "programs/drawing_call.h"
#include "python/operations/iterators.h"
#include "python/operations/mistakes.h"

#include <algorithm>
#include <cmath>

namespace simcore {
namespace drawing {
namespace {

using python::Arguments;
using python::Machine;

constexpr std::int64_t mostCells = 4'000'000;

Box boxBetween(const Call& call, Vec3 from, Vec3 to) {
    const Box box{{from.x, std::min(from.y, to.y)}, {to.x, std::max(from.y, to.y)}};
    // Its sides must stand out from the rounding errors of its corners.
    const double least = 1e-30 + 1e-9 * std::max(length(box.low), length(box.high));
    if (std::min(box.size().x, box.size().y) < least) {
        call.failUsage();
    }
    return box;
}

python::Value view(Machine& m, const Arguments& a) {
    Call call(m, a, "view(left, bottom, right, top)");
    const Vec3 from = call.point();
    const Vec3 to = call.point();
    if (!call.finish()) {
        return python::Value::none();
    }
    Scene& scene = call.sketch().scene;
    scene.bounds = boxBetween(call, from, to);
    scene.yUp = to.y > from.y;
    scene.night = call.isOn("night");
    scene.stretched = call.isOn("stretch");
    scene.unit = call.wordsOf("unit");
    call.sketch().hasView = true;
    call.sketch().hasAxes = call.isOn("axes", true);
    return python::Value::none();
}

python::Value camera(Machine& m, const Arguments& a) {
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
    return python::Value::none();
}

python::Value background(Machine& m, const Arguments& a) {
    Call call(m, a, "background(\"sky\")");
    Scene& scene = call.sketch().scene;
    Backdrop backdrop = sky(everywhere);
    backdrop.colour = call.colour(Colour::sky);
    backdrop.specks = scene.night ? Colour::snow : Colour::none;
    call.count(2000); // It fills the whole pane.
    scene.backdrops.insert(scene.backdrops.begin(), backdrop);
    return python::Value::none();
}

python::Value ground(Machine& m, const Arguments& a) {
    Call call(m, a, "ground(y, \"grass\")");
    Scene& scene = call.sketch().scene;
    const double y = call.number();
    Backdrop backdrop = meadow(scene.yUp ? below(y) : above(y));
    backdrop.colour = backdrop.edge = call.colour(Colour::grass);
    call.count(2000);
    if (call.finish()) {
        scene.backdrops.push_back(backdrop);
    }
    return python::Value::none();
}

python::Value cells(Machine& m, const Arguments& a) {
    Call call(m, a, "cells(grid, [\"none\", \"sand\", …])");
    if (!a[0].is(python::Kind::Grid)) {
        failType(m, a[0], "Grid");
    }
    using enum Colour;
    std::vector<Colour> palette{none, sand, water, wall, wood, fire, oil, smoke, steam};
    if (const python::Value names =
            a.either(1, a.keyword("colours").isSet() ? "colours" : "colors");
        names.isGiven()) {
        if (!names.isListOrTuple()) {
            call.failUsage();
        }
        palette.clear();
        forEach(m, names, [&](python::Value name) { palette.push_back(colourNamed(m, name)); });
    }
    const python::Object& grid = m[a[0]];
    call.count(std::ssize(grid.text) > mostCells ? mostPoints + 1 : 1);
    m.spend(std::ssize(grid.text));
    CellImage image{static_cast<int>(grid.tag),
                    static_cast<int>(grid.count),
                    {grid.text.begin(), grid.text.end()},
                    palette};
    image.palette.resize(std::ranges::max(image.cells) + 1U, ink);
    if (call.isOn("round")) {
        image.shapes.assign(image.palette.size(), CellImage::Shape::grain);
    }
    call.sketch().scene.cells = std::move(image);
    call.sketch().grid = a[0];
    return python::Value::none();
}

python::Value diagramBeside(Machine& m, const Arguments& a) {
    Call call(m, a, "diagram(title, left, bottom, right, top)");
    const Text title = call.words(call.any());
    const Vec3 from = call.point();
    const Vec3 to = call.point();
    const Box world = call.finish() ? boxBetween(call, from, to) : Box::around({}, 1);
    call.sketch().scene.insets = {diagram(title, world)};
    return python::Value::none();
}

/// The places of a handle for some values of its parameter, in their order.
using Track = std::vector<std::pair<double, Vec2>>;

/// The value at the point of a track that is nearest to the pointer.
double nearestValueOn(const Track& track, Vec2 pointer) {
    std::pair nearest(endless, track.front().first); // A distance, and the value there.
    for (std::size_t i = 1; i < track.size(); ++i) {
        const auto [low, from] = track[i - 1];
        const auto [high, to] = track[i];
        const Vec2 along = to - from;
        const double share =
            std::clamp(dot(pointer - from, along) / (dot(along, along) + 1e-300), 0.0, 1.0);
        nearest = std::min(nearest, std::pair(length(from + along * share - pointer),
                                              std::min(high, low + (high - low) * share)));
    }
    return nearest.second;
}

// The window moves a handle without running the program, so its whole track is sampled here.
python::Value handle(Machine& m, const Arguments& a) {
    Call call(m, a, "handle(\"k\", lambda k: (k, 0))");
    const Definition& definition = *hostOf(m).definition;
    const auto found = std::ranges::find(definition.parameters, textOf(m, a[0]), &Parameter::name);
    if (found == definition.parameters.end() ||
        !std::holds_alternative<double>(found->defaultValue)) {
        fail(python::Error::ValueError,
             TR("python", "`handle` takes the name of a slider, and %1 is none.")
                 .with(brief(m, a[0])));
    }
    const python::Value now =
        m.state.globals[definition.parameterGlobals[found - definition.parameters.begin()]];
    if (!now.isSet()) { // With these settings, the set-up has skipped that slider.
        return python::Value::none();
    }
    const auto placeFor = [&](double value) {
        return call.pointIn(m.call(a[1], {python::Value::ofFloat(value)})).flat();
    };
    const Vec2 at = placeFor(realOf(m, now));
    Track track{{now.real(), at}};
    constexpr int pieces = 48;
    const auto [min, max] = found->range;
    for (int i = 0; i <= pieces; ++i) {
        const double value = std::min(max, min + (max - min) * i / pieces);
        track.emplace_back(value, placeFor(value));
    }
    std::ranges::sort(track, {}, &Track::value_type::first);
    const bool isWhole = found->type == ParameterType::integer;
    call.sketch().scene.handles.push_back(
        {at, [track = std::move(track), name = found->name, isWhole](Vec2 to) {
             const double value = nearestValueOn(track, to);
             return Changes{{name, isWhole ? std::round(value) : value}};
         }});
    return python::Value::none();
}

} // namespace
} // namespace drawing

void addStage(python::Library& library) {
    library.add(python::Kind::PassoModule,
                {
                    {"view", 2, 4, drawing::view, "unit stretch night axes"},
                    {"camera", 2, 2, drawing::camera, "night"},
                    {"background", 0, 1, drawing::background, "color colour"},
                    {"ground", 1, 2, drawing::ground, "color colour"},
                    {"cells", 1, 2, drawing::cells, "colors colours round"},
                    {"diagram", 3, 5, drawing::diagramBeside},
                    {"handle", 2, 2, drawing::handle},
                });
}

} // namespace simcore
