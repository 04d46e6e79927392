#include <simcore/simulation.h>

#include "engine/model.h"
#include "engine/overloaded.h"
#include "engine/packing.h"
#include "engine/shapes.h"
#include "programs/program_model.h"

namespace simcore {
namespace {

void checkEntity(Entity entity, Entity count) {
    if (entity < 0 || entity >= count) {
        throw BadInput(TR("errors", "The entity must be a number from 0 to %1, not %2.")
                           .with(count - 1, entity));
    }
}

/// Null for a scenario written in C++.
ProgramModel* asProgram(const std::unique_ptr<Model>& model) {
    return dynamic_cast<ProgramModel*>(model.get());
}

/// If one phase has a close-up, all get one, so that the scene keeps its place and its size.
/// A phase that has nothing of its own to magnify shows the surroundings of the subject.
void completeCloseUps(Explanation& explanation, const Model& model) {
    const auto hasCloseUp = [](const Phase& phase) { return phase.scene.closeUp.has_value(); };
    if (std::ranges::none_of(explanation.phases, hasCloseUp)) {
        return;
    }
    const std::optional<Vec3> subject =
        model.positionOf(static_cast<std::size_t>(explanation.entity));
    for (Phase& phase : explanation.phases) {
        // A view through a camera fills its pane, and makes no room for a close-up.
        if (subject && !hasCloseUp(phase) && !phase.scene.camera) {
            phase.scene.closeUp = surroundingsOf(*subject, phase.scene);
        }
    }
}

} // namespace

Simulation::Simulation(const Script& script)
    : scenario_(&script.scenario()), settings_(script.start()), seed_(script.seed()),
      model_(scenario_->start(settings_, seed_)) {}

Simulation::Simulation(const Simulation& other)
    : scenario_(other.scenario_), settings_(other.settings_), seed_(other.seed_),
      step_(other.step_), model_(other.model_->clone()) {}

Simulation& Simulation::operator=(const Simulation& other) {
    *this = Simulation(other);
    return *this;
}

Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::advance() {
    model_->watchBeforeStep();
    model_->advance(Dice(seed_, ++step_));
    model_->watchAfterStep();
}

Explanation Simulation::advanceExplained(std::optional<Entity> entity, const LineQuery& lines) {
    // The entity may be one that the program makes in this very step.
    if (ProgramModel* program = asProgram(model_)) {
        return program->advanceTraced(Dice(seed_, ++step_), entity, lines);
    }
    checkEntity(entity.value_or(0), entityCount());
    model_->watchBeforeStep();
    Explanation explanation = model_->advanceExplained(Dice(seed_, ++step_), entity);
    model_->watchAfterStep();
    const Text words = warning();
    for (Phase& phase : explanation.phases) {
        phase.scene.warning = words;
    }
    completeCloseUps(explanation, *model_);
    return explanation;
}

void Simulation::apply(const Action& action) {
    std::visit(Overloaded{
                   [this](const SetParameter& change) {
                       const bool differs = settings_.value(change.name) != change.value;
                       settings_.set(change.name, change.value);
                       model_->assignParameters(settings_);
                       model_->applyParameters();
                       if (differs) {
                           model_->noteEdit(settings_.indexOf(change.name));
                           model_->restartWatches();
                       }
                   },
                   [this](const Paint& stroke) {
                       model_->paint(findBrush(*scenario_, stroke.brush), stroke);
                       model_->restartWatches();
                   },
                   [this](const Input& input) { asProgram(model_)->take(input); },
                   [this](const Drag& drag) {
                       // A script may name a body that doesn't exist at this
                       // step. Such a drag is ignored.
                       if (drag.entity < entityCount()) {
                           model_->drag(drag);
                           model_->restartWatches();
                       }
                   },
               },
               action);
}

double Simulation::timeStep() const { return model_->timeStep(); }
bool Simulation::isFinite() const { return model_->isFinite(); }
Text Simulation::warning() const { return model_->warning(); }
Values Simulation::quantities() const { return model_->quantities(); }
Entity Simulation::entityCount() const { return model_->entityCount(); }
std::vector<Vec3> Simulation::outline() const { return model_->outline(); }
std::vector<StatePart> Simulation::state() const { return model_->state(); }
std::optional<std::string> Simulation::textLine() const { return model_->textLine(); }

std::optional<ProgramFault> Simulation::fault() const {
    return scenario_->program ? asProgram(model_)->fault() : std::nullopt;
}

std::int64_t Simulation::workDone() const {
    return scenario_->program ? asProgram(model_)->workDone() : 0;
}

std::vector<Printout> Simulation::output() const {
    return scenario_->program ? asProgram(model_)->output() : std::vector<Printout>();
}

std::optional<ProgramFault> Simulation::tryFunction(std::string_view name) const {
    return scenario_->program ? asProgram(model_)->tryFunction(name) : std::nullopt;
}

Scene Simulation::scene(Entity selected) const {
    Scene scene = model_->scene(selected < entityCount() ? selected : noEntity);
    scene.warning = warning();
    return scene;
}

Values Simulation::quantitiesOf(Entity entity) const {
    checkEntity(entity, entityCount());
    return model_->quantitiesOf(static_cast<std::size_t>(entity));
}

std::optional<Vec3> Simulation::positionOf(Entity entity) const {
    checkEntity(entity, entityCount());
    return model_->positionOf(static_cast<std::size_t>(entity));
}

std::uint64_t Simulation::hash() const {
    Writer writer;
    writer(settings_.hash());
    model_->saveState(writer);
    return writer.hash();
}

std::vector<std::byte> Simulation::save() const { return pack(unpacked()); }

std::vector<std::byte> Simulation::unpacked(std::vector<std::byte> buffer) const {
    Writer writer(std::move(buffer));
    writer(step_, settings_.values());
    model_->saveState(writer);
    model_->savePicture(writer);
    Model::watchFields(*model_, writer);
    return writer.take();
}

void Simulation::load(std::span<const std::byte> bytes) {
    // Read into a copy, so that damaged bytes leave this simulation as it was.
    Simulation loaded = *this;
    loaded.read(unpack(bytes), Source::file);
    *this = std::move(loaded);
}

void Simulation::read(std::span<const std::byte> plain, Source source) {
    std::vector<Value> values = settings_.values();
    Reader reader(plain, source == Source::file);
    reader(step_, values);
    model_->load(reader);
    Model::watchFields(*model_, reader);
    reader.expectEnd();
    checkStep(step_);
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Parameter& parameter = settings_.parameters()[i];
        Reader::require(parameter.timing == Timing::live || values[i] == settings_.values()[i]);
        settings_.set(parameter.name, values[i]);
    }
    model_->assignParameters(settings_);
    model_->applyParameters();
    Reader::require(source == Source::memory || model_->isValid());
}

} // namespace simcore
