#pragma once

#include <simcore/geometry.h>
#include <simcore/parameters.h>
#include <simcore/program_fault.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace simcore {

/// The number of a body, flake, cell or pulse, counted from 0.
using Entity = int;
inline constexpr Entity noEntity = -1;

/// What a colour is for. The theme decides what it looks like.
enum class Colour : std::uint8_t {
    none,
    ink,
    muted,
    first,
    second,
    third,
    fourth,
    velocity,
    acceleration,
    force,
    sand,
    snow,
    faint,
    water,
    oil,
    wall,
    wood,
    fire,
    flame,
    smoke,
    steam,
    sky,
    grass,
};

enum class Stroke : std::uint8_t { solid, dashed };

/// How a disc is painted. One that is more than half transparent is always flat.
enum class Finish : std::uint8_t { shaded, flat, glowing };

struct Disc {
    Vec3 centre;
    double radius = 0; ///< In model units; 0 draws a dot of a fixed size on the screen.
    Colour colour = Colour::first;
    float opacity = 1;
    Entity entity = noEntity; ///< What a click on it selects.
    Finish finish = Finish::shaded;
    float strength = 1; ///< Below 1, its colour is paler.
    Text caption;       ///< Written on it, if there is room.
};

struct Line {
    std::vector<Vec3> points;
    Colour colour = Colour::ink;
    double width = 2; ///< In pixels, so that zooming doesn't thicken it.
    Stroke stroke = Stroke::solid;
    float opacity = 1;
    bool isTheory = false;  ///< Whether it shows an exact solution, which a question holds back.
    bool isInFront = false; ///< Of the discs.
};

/// A tinted rectangle behind the grid, such as the sky or the ground. A side at infinity lies at
/// the edge of the view.
struct Backdrop {
    Box place;
    Colour colour = Colour::sky;
    float opacityAtTop = 1;
    float opacityAtBottom = 1;
    Colour edge = Colour::none;
    Colour specks = Colour::none; ///< Of stars, or of the grain of a rough surface.
};

/// The region between a curve, running from left to right, and a horizontal line.
struct Area {
    std::vector<Vec2> top;
    double base = 0;
    Colour colour = Colour::first;
    float opacity = 1;
    std::optional<float> opacityAtBase; ///< If it is given, the opacity changes with depth.
};

/// A filled shape, with straight sides between its corners.
struct Polygon {
    std::vector<Vec3> corners;
    Colour colour = Colour::first;
    float opacity = 1;
    Colour edge = Colour::none;
};

struct Arrow {
    Vec3 from;
    Vec3 value;
    double scale = 1; ///< The arrow ends at from + value × scale.
    Colour colour = Colour::ink;
    Text label;
    /// Its index in Scenario::vectors, where the user can switch it off.
    std::optional<std::size_t> kind;
    Entity entity = noEntity;
};

struct Label {
    Vec3 at;
    Text text;
    Colour colour = Colour::ink;
    bool boxed = false;
    bool isTheory = false; ///< As for a Line.
};

/// Characters spread evenly between two points.
struct CharacterRow {
    std::string characters;
    Vec2 from;
    Vec2 to;
};

/// A grid of unit squares from the origin on. A cell's index is its entity.
struct CellImage {
    /// A block fills its cell, and a tile leaves a gap. A grain is round, and a loose one is
    /// smaller.
    enum class Shape : std::uint8_t { block, tile, grain, looseGrain };

    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> cells; ///< Indices into the palette, row by row.
    std::vector<Colour> palette;
    std::vector<Shape> shapes; ///< For each entry of the palette. Those past its end are blocks.
    std::uint32_t shake = 0;   ///< Loose grains lie off centre. Another number shakes them up.
};

/// A picture of a signed value: 128 stands for zero, 1 and 255 for the extremes.
struct Shading {
    std::size_t width = 0;
    std::size_t height = 0;
    std::vector<std::uint8_t> levels; ///< Row by row, from the top.
    Box place;
};

/// A point that can be dragged to set parameters.
struct Handle {
    Vec2 at;
    std::function<Changes(Vec2 to)> changesFor;
};

/// A perspective camera on the z axis that looks at the origin, with y up.
struct Camera {
    double distance = 1;
    double halfHeight = 1; ///< Half the height of the view at the origin.
};

/// Flat shapes in space, like the scenery of a stage.
struct Scenery {
    struct Cutout {
        std::vector<Vec3> corners;
        Colour colour = Colour::ink;
        float light = 1; ///< Below 1, its colour sinks into the night.
        float opacity = 1;
    };
    std::vector<Cutout> cutouts; ///< From back to front.
    float glow = 0;              ///< How bright the sky is at the horizon.
};

/// Soft points in space, sized and dimmed by their depth.
struct Cloud {
    struct Point {
        float x;
        float y;
        float z;
        Entity entity;
    };
    enum class Look : std::uint8_t { spots, crystals, stars };

    std::vector<Point> points;
    /// For each of the first points, the way from it to the end of its streak.
    std::vector<Vec3> tails;
    double radius = 0;
    std::optional<double> restRadius; ///< Of the points without a tail, if it differs.
    double fadeDepth = 1;             ///< A point this far from the camera has faded out.
    Look look = Look::spots;
    Scenery scenery; ///< What stands behind the points.
};

struct Inset;

/// A picture as a list of shapes in model units, drawn in the order of the members.
struct Scene {
    Box bounds;               ///< What "fit" shows.
    std::optional<Box> world; ///< The part that gets a grid and axes.
    bool yUp = false;
    bool stretched = false; ///< Whether x and y may have different scales.
    bool toScale =
        true; ///< If not, its props grow with its bounds, and another future can't be laid over it.
    bool night = false;
    bool arrowsHaveValues = true; ///< If not, only their lengths on the screen mean anything.
    bool keepsColours =
        false; ///< If not, a comparison gives its bodies the colour of their branch.
    Text unit;
    std::optional<Camera> camera;

    std::vector<Backdrop> backdrops;
    std::optional<CellImage> cells;
    std::optional<Shading> shading;
    std::optional<Cloud> cloud;
    std::vector<Area> areas;
    std::vector<Polygon> polygons;
    std::vector<Line> lines;
    std::vector<Disc> discs;
    std::vector<Arrow> arrows;
    std::vector<Label> labels;
    std::optional<CharacterRow> characters;

    std::vector<Handle> handles;
    std::vector<Inset> insets;
    std::optional<Box> closeUp; ///< A detail worth magnifying.
    Text remark;
    Text warning;                      ///< See Simulation::warning.
    std::optional<ProgramFault> fault; ///< Of a program's draw(). The shapes before it are kept.
};

/// A second, small picture: a side view in a corner, or a diagram in a strip beside it.
struct Inset {
    enum class Place : std::uint8_t { corner, beside };
    Place place = Place::corner;
    Text title;
    Scene scene;
};

} // namespace simcore
