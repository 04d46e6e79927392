#pragma once

#include "engine/model.h"
#include "programs/definition.h"
#include "programs/host.h"

namespace simcore {

/// A program as the model of a scenario. After a fault it stays as it is.
class ProgramModel final : public Model {
public:
    /// Runs the set-up.
    ProgramModel(std::shared_ptr<const Definition> definition, const Settings& settings, Seed seed);

    void advance(const Dice& dice) override;
    Explanation advanceExplained(const Dice& dice, std::optional<Entity> entity) override {
        return advanceTraced(dice, entity, {});
    }
    Explanation advanceTraced(const Dice& dice, std::optional<Entity> entity,
                              const LineQuery& query);
    void take(const Input& input);
    void drag(const Drag& drag) override;
    void setParameter(std::size_t index, ParameterType type, const Value& value);
    /// Tells the program that a live parameter has another value.
    void announceChange();

    [[nodiscard]] double timeStep() const override { return timeStep_; }
    [[nodiscard]] bool isFinite() const override { return !fault_; }
    [[nodiscard]] Text limitation() const override;
    [[nodiscard]] Entity entityCount() const override;
    [[nodiscard]] std::optional<Vec3> positionOf(std::size_t entity) const override;
    [[nodiscard]] Scene scene(Entity selected) const override;
    [[nodiscard]] std::vector<StatePart> state() const override;

    void measure(Values& values) const;
    void measure(std::size_t entity, Values& values) const;
    [[nodiscard]] const std::optional<ProgramFault>& fault() const { return fault_; }
    [[nodiscard]] const std::vector<Printout>& output() const { return output_; }
    [[nodiscard]] std::int64_t workDone() const { return workDone_; }
    [[nodiscard]] std::optional<ProgramFault> tryFunction(std::string_view name) const;

    [[nodiscard]] std::unique_ptr<Model> clone() const override {
        return std::make_unique<ProgramModel>(*this);
    }
    void saveState(Writer& writer) const override;
    void savePicture(Writer& writer) const override;
    void load(Reader& reader) override;

private:
    /// Lets a machine work on the state, and keeps its output or its fault.
    void run(const std::function<void(python::Machine&, ProgramHost&)>& work);
    void keepOutput(const std::string& text);
    [[nodiscard]] const Sketch& sketch() const;

    std::shared_ptr<const Definition> definition_;
    python::State state_;
    Seed seed_;
    Step step_ = 0;
    std::uint64_t inputsInStep_ = 0;
    std::int64_t workDone_ = 0;
    double timeStep_ = 1;
    std::optional<ProgramFault> fault_;
    std::vector<Printout> output_;
    mutable std::shared_ptr<const Sketch> sketch_; ///< Of the present state, once it is asked for.
};

/// The length of a step. Throws a Fault if the program's dt is no positive number.
[[nodiscard]] double timeStepOf(const python::State& state);

} // namespace simcore
