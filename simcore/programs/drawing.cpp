// The shapes that draw() can add to a Scene.

#include "engine/shapes.h"
#include "programs/drawing_call.h"

#include <cmath>

namespace simcore {
namespace drawing {
namespace {

using python::Arguments;
using python::Machine;

python::Value circle(Machine& m, const Arguments& a) {
    Call call(m, a, "circle(x, y, radius)");
    const Vec3 centre = call.point();
    const Finish solid = call.isOn("flat") ? Finish::flat : Finish::shaded;
    return call.add(&Scene::discs,
                    {centre, std::abs(call.number()), call.colour(Colour::first), call.opacity(),
                     call.owner(centre), call.isOn("glow") ? Finish::glowing : solid});
}

python::Value addLine(Call& call, std::vector<Vec3> points, Colour usual) {
    const bool isTheory = call.isOn("theory");
    return call.add(&Scene::lines,
                    {.points = std::move(points),
                     .colour = call.colour(isTheory ? Colour::muted : usual),
                     .width = call.option("width", 2, {0.1, 50}),
                     .stroke = call.isOn("dashed", isTheory) ? Stroke::dashed : Stroke::solid,
                     .opacity = call.opacity(),
                     .isTheory = isTheory,
                     .isInFront = call.isOn("front")});
}

python::Value line(Machine& m, const Arguments& a) {
    Call call(m, a, "line(x1, y1, x2, y2)");
    return addLine(call, {call.point(), call.point()}, Colour::ink);
}

python::Value curve(Machine& m, const Arguments& a) {
    Call call(m, a, "curve([(x, y), …])");
    return addLine(call, call.points(), Colour::first);
}

python::Value coil(Machine& m, const Arguments& a) {
    Call call(m, a, "coil(x1, y1, x2, y2, radius)");
    const Vec2 from = call.point().flat();
    const Vec2 to = call.point().flat();
    const double radius = call.number();
    const auto turns = static_cast<int>(call.option("turns", 10, {1, 100}));
    std::vector<Vec3> wire = coilBetween(from, to, radius, turns);
    call.count(std::ssize(wire));
    return addLine(call, std::move(wire), Colour::muted);
}

python::Value arrow(Machine& m, const Arguments& a) {
    Call call(m, a, "arrow(x, y, dx, dy)");
    return call.add(&Scene::arrows, {call.point(), call.point(), 1, call.colour(Colour::ink),
                                     call.wordsOf("label")});
}

python::Value addPolygon(Call& call, std::vector<Vec3> corners) {
    // Filling compares each side with each corner.
    call.count(std::ssize(corners) * std::ssize(corners) / 20);
    if (!corners.empty()) {
        Vec3 centre;
        for (const Vec3 corner : corners) {
            centre += corner * (1 / static_cast<double>(corners.size()));
        }
        // A click finds discs only, so an unseen one stands in for the polygon.
        if (const Entity entity = call.owner(centre); entity != noEntity) {
            call.sketch().scene.discs.push_back(
                {centre, length(corners.front() - centre), Colour::none, 1, entity});
        }
    }
    return call.add(&Scene::polygons,
                    {std::move(corners), call.colour(Colour::first), call.opacity()});
}

python::Value rectangle(Machine& m, const Arguments& a) {
    Call call(m, a, "rect(x, y, width, height)");
    const Vec3 corner = call.point();
    const Vec3 size = call.point();
    return addPolygon(call,
                      {corner, corner + Vec3{size.x, 0}, corner + size, corner + Vec3{0, size.y}});
}

python::Value polygon(Machine& m, const Arguments& a) {
    Call call(m, a, "polygon([(x, y), …])");
    return addPolygon(call, call.points());
}

python::Value text(Machine& m, const Arguments& a) {
    Call call(m, a, "text(x, y, words)");
    return call.add(&Scene::labels,
                    {call.point(), call.words(call.any()), call.colour(Colour::ink)});
}

} // namespace
} // namespace drawing

void addDrawing(python::Library& library) {
    constexpr std::string_view ofLines = "color colour width opacity dashed theory front";
    library.add(python::Kind::PassoModule,
                {
                    {"circle", 2, 4, drawing::circle, "color colour opacity of flat glow"},
                    {"line", 2, 5, drawing::line, ofLines},
                    {"curve", 1, 2, drawing::curve, ofLines},
                    {"coil", 3, 6, drawing::coil, "color colour width turns"},
                    {"arrow", 2, 5, drawing::arrow, "color colour label value"},
                    {"rect", 2, 5, drawing::rectangle, "color colour opacity of"},
                    {"polygon", 1, 2, drawing::polygon, "color colour opacity of"},
                    {"text", 2, 4, drawing::text, "color colour value"},
                });
}

} // namespace simcore
