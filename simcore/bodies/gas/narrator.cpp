// Explains a step of one disc of the gas: its flights, and the bounces between them.
#include "bodies/gas/gas.h"
#include "engine/overloaded.h"
#include "engine/shapes.h"
#include "engine/terms.h"
#include "markers.h"

namespace simcore::bodies {
namespace {

/// Follows one disc through a step. Its times count from the start of the step.
class GasNarrator {
public:
    GasNarrator(const GasBox& model, Entity subject)
        : model_(&model), subject_(subject), disc_(static_cast<std::size_t>(subject)),
          flight_(model.stateOf(disc_)) {
        add(model, "contacts", marker::gasContacts, TR("lab", "Contact"),
            TR("lab", "How often does it bounce in this step?"),
            symbols("p = %1   v = %2").with(flight_.position, flight_.velocity), {});
    }

    void noteGlide(const Glided& glided) { calendarStart_ += glided.time; }

    /// The contact has just been dealt with.
    void noteBounce(const Contact& contact) {
        hadContacts_ = true;
        if (contact.disc != disc_ && contact.other != disc_) {
            return;
        }
        const double time = calendarStart_ + contact.time;
        if (++bounces_ <= mostBouncesShown) {
            GasBox then = *model_;
            glide(then.gas, contact.time);
            GasBox arriving = then;
            arriving.gas.velocities[disc_] = flight_.velocity;
            addFlight(arriving, time);
            if (contact.obstacle == Obstacle::disc) {
                addCollision(then, contact.disc == disc_ ? contact.other : contact.disc);
            } else {
                addReflection(then, contact.obstacle);
            }
        }
        flight_ = {model_->gas.positionAt(disc_, contact.time), model_->gas.velocities[disc_]};
        flightStart_ = time;
    }

    [[nodiscard]] std::vector<Phase> finish() {
        phases_.front().source = listingAt(marker::gasContacts.taking({hadContacts_}));
        phases_.front().result =
            bounces_ <= mostBouncesShown
                ? TR("lab", "Bounces: %1.").with(bounces_)
                : TR("lab", "Bounces: %1. Only the first %2 and the last flight are shown.")
                      .with(bounces_, mostBouncesShown);
        addFlight(*model_, model_->dt);
        return std::move(phases_);
    }

private:
    static constexpr int mostBouncesShown = 3;

    void add(const GasBox& model, const char* name, const Marker& marker, const Text& title,
             const Text& formula, const Text& substituted, const Text& result) {
        phases_.push_back(
            phaseOf(model, subject_, name, marker, title, formula, substituted, result));
        phases_.back().scene.closeUp = Box::around(model.gas.positions[disc_], 6 * discRadius);
    }

    void addFlight(const GasBox& atEnd, double endTime) {
        const double time = endTime - flightStart_;
        const Vec2 end = atEnd.gas.positions[disc_];
        add(atEnd, "position", marker::gasMove, TR("lab", "Position"),
            symbols("p′ = p + %1").with(term(Colour::velocity, "v · t")),
            symbols("p′ = %1 + %2")
                .with(flight_.position,
                      symbols("%1 · %2").with(flight_.velocity, time).in(Colour::velocity)),
            symbols("p′ = %1 m").with(end));
        Scene& scene = phases_.back().scene;
        scene.arrows = {
            {flight_.position, flight_.velocity, time, Colour::velocity, symbols("v · t")}};
        scene.closeUp = Box::around(end, 2 * discRadius + length(end - flight_.position));
    }

    /// Shows the velocities before and after a bounce, and what it has added.
    void drawBounce(const Gas& gas) {
        const Vec2 old = flight_.velocity;
        const Vec2 fresh = gas.velocities[disc_];
        Scene& scene = phases_.back().scene;
        scene.arrows.clear();
        addTipToTail(scene,
                     {{.value = old, .colour = Colour::muted, .label = symbols("v")},
                      {.value = fresh - old, .colour = Colour::force, .label = symbols("v′ − v")}},
                     {gas.positions[disc_], fresh, 4 * discRadius / (length(old) + length(fresh)),
                      Colour::velocity, symbols("v′")});
    }

    void addCollision(const GasBox& then, std::size_t other) {
        const Gas& gas = then.gas;
        const Vec2 normal = (gas.positions[other] - gas.positions[disc_]) / discDiameter;
        // They part as fast as they approached.
        const double parting = dot(gas.velocities[other] - gas.velocities[disc_], normal);
        const Text sum = symbols("%1 = %2 + %3").with(term(Colour::velocity, "v′"));
        add(then, "collisions", marker::gasCollide, TR("lab", "Collisions"),
            sum.with(term(Colour::muted, "v"), term(Colour::force, "(Δv · n) n")),
            sum.with(term(Colour::muted, flight_.velocity),
                     symbols("%1 · %2").with(-parting, normal).in(Colour::force)),
            symbols("v′ = %1 m/s").with(gas.velocities[disc_]).in(Colour::velocity));
        drawBounce(gas);
    }

    void addReflection(const GasBox& then, Obstacle wall) {
        const bool isAlongY = wall == Obstacle::floorOrCeiling;
        const Text name = symbols(isAlongY ? "vy" : "vx");
        const Text fresh = symbols("%1′").with(name).in(Colour::velocity);
        const auto part = isAlongY ? &Vec2::y : &Vec2::x;
        const double wallVelocity = wall == Obstacle::piston ? then.gas.pistonVelocity : 0;
        add(then, "walls", marker::gasWalls, TR("lab", "Walls"),
            symbols("%1 = 2u − %2").with(fresh, name.in(Colour::muted)),
            symbols("%1 = 2 · %2 − %3")
                .with(fresh, wallVelocity, term(Colour::muted, flight_.velocity.*part)),
            symbols("%1 = %2 m/s")
                .with(fresh, then.gas.velocities[disc_].*part)
                .in(Colour::velocity));
        drawBounce(then.gas);
    }

    const GasBox* model_;
    Entity subject_;
    std::size_t disc_;
    State<Vec2> flight_; ///< How the disc's present flight began.
    double flightStart_ = 0;
    double calendarStart_ = 0;
    int bounces_ = 0;
    bool hadContacts_ = false; ///< Of any disc.
    std::vector<Phase> phases_;
};

} // namespace

Explanation GasBox::advanceExplained(const Dice& /*dice*/, std::optional<Entity> entity) {
    const Entity subject = entity.value_or(0);
    GasNarrator narrator(*this, subject);
    step(Overloaded{
        [&](const Contact& contact) { narrator.noteBounce(contact); },
        [&](const Glided& glided) { narrator.noteGlide(glided); },
    });
    return {subject, narrator.finish()};
}

} // namespace simcore::bodies
