#pragma once

#include "engine/model.h"
#include "engine/specs.h"

#include <functional>

// A scenario declares each parameter, quantity and brush once, beside the member of its model
// that it stands for. The form, the plots, the command line and the files all follow from that.
//
// Wherever a member is asked for, it may be a pointer to a data member, a pointer to a member
// function, or any function that takes the model.
namespace simcore {

/// A member of a member, as in nested(&Ball::position, &Vec2::x).
template <class Outer, class Inner> auto nested(Outer outer, Inner inner) {
    return [outer, inner](auto& object) -> decltype(auto) {
        if constexpr (std::is_reference_v<decltype(std::invoke(outer, object))>) {
            return std::invoke(inner, std::invoke(outer, object));
        } else {
            // The outer value is a temporary, so its member has to be copied.
            auto copy = std::invoke(inner, std::invoke(outer, object));
            return copy;
        }
    };
}

/// The part of a Declaration that is the same for every model.
class DeclarationBase {
public:
    /// Whether a quantity belongs to the whole scenario or to each of its entities.
    enum class Owner : std::uint8_t { scenario, entity };

    /// Returns the quantity's place among the values.
    std::size_t addQuantity(Owner owner, const QuantitySpec& spec);

protected:
    explicit DeclarationBase(Scenario scenario) : scenario_(std::move(scenario)) {}

    void addParameter(Parameter parameter, Bindings::Parameter binding);
    void addMeasurer(Owner owner, Bindings::Measurer measurer);
    void addInvariant(Invariant invariant);
    [[nodiscard]] Scenario finish(std::shared_ptr<const Model> prototype) const;

    Scenario scenario_;
    Bindings bindings_;
};

/// Quantities that are all read from one value, which is computed once for all of them.
template <class Source> class QuantityGroup {
public:
    struct Reader {
        std::size_t place;
        std::function<double(const Source&)> read;
    };

    QuantityGroup(DeclarationBase& declaration, DeclarationBase::Owner owner,
                  std::shared_ptr<std::vector<Reader>> readers)
        : declaration_(&declaration), owner_(owner), readers_(std::move(readers)) {}

    template <class Member> void quantity(Member member, const QuantitySpec& spec) const {
        readers_->push_back(
            {declaration_->addQuantity(owner_, spec), [member](const Source& source) {
                 return static_cast<double>(std::invoke(member, source));
             }});
    }

private:
    DeclarationBase* declaration_;
    DeclarationBase::Owner owner_;
    std::shared_ptr<std::vector<Reader>> readers_;
};

/// Builds a Scenario for the model M. Things are listed in the order of their declaration.
template <class M> class Declaration : public DeclarationBase {
public:
    template <class Member> using TypeOf = std::remove_cvref_t<std::invoke_result_t<Member, M&>>;

    /// Takes the scenario's id, title and other plain facts. Each run starts from a copy of the
    /// prototype, which is how several scenarios can share a model.
    explicit Declaration(Scenario facts, const M& prototype = {})
        : DeclarationBase(std::move(facts)), prototype_(prototype.clone()) {}

    /// The member always holds the parameter's value. The model's function onEdit is called
    /// when the user changes that value in mid-run.
    template <class Member>
    void parameter(Member member, const ParameterSpec<TypeOf<Member>>& spec,
                   void (M::*onEdit)() = nullptr) {
        using T = TypeOf<Member>;
        Bindings::Parameter binding{[member, spec](Model& model, const Value& value) {
            std::invoke(member, static_cast<M&>(model)) = valueAs<T>(value, spec);
        }};
        if (onEdit != nullptr) {
            binding.onEdit = [onEdit](Model& model) { (static_cast<M&>(model).*onEdit)(); };
        }
        if constexpr (std::same_as<ParameterSpec<T>, NumberSpec>) {
            addParameter(parameterFrom(spec, std::integral<T>), binding);
        } else {
            addParameter(parameterFrom(spec), binding);
        }
    }

    template <class Member> void quantity(Member member, const QuantitySpec& spec) {
        const std::size_t place = addQuantity(Owner::scenario, spec);
        addMeasurer(Owner::scenario, [member, place](const Model& model, std::size_t,
                                                     Values& values) {
            values[place] = static_cast<double>(std::invoke(member, static_cast<const M&>(model)));
        });
    }

    /// For quantities that one pass over a large state measures together.
    template <class Member> [[nodiscard]] auto quantitiesFrom(Member member) {
        return group(Owner::scenario, [member](const M& model, std::size_t) -> decltype(auto) {
            return std::invoke(member, model);
        });
    }

    /// Names what a click selects, with %1 for its number, and opens the group of its quantities.
    /// The member takes the entity's number, unless there is only one. A scenario that declares
    /// no entities is its own only entity.
    template <class Member> [[nodiscard]] auto entity(const Text& name, Member member) {
        scenario_.entityName = name;
        return group(
            Owner::entity,
            [member](const M& model, [[maybe_unused]] std::size_t number) -> decltype(auto) {
                if constexpr (std::invocable<Member, const M&, std::size_t>) {
                    return std::invoke(member, model, number);
                } else {
                    return std::invoke(member, model);
                }
            });
    }

    /// The member takes the stroke.
    template <class Member> void brush(Member member, const Brush& spec) {
        scenario_.brushes.push_back(spec);
        bindings_.brushes.emplace_back([member](Model& model, const Paint& stroke) {
            std::invoke(member, static_cast<M&>(model), stroke);
        });
    }

    using Measure = std::function<double(const M&)>;

    /// Such as momentum, mass, or energy where nothing dissipates.
    void conserved(const Measure& value, const InvariantSpec<M>& spec) {
        invariant(Constraint::conserved, value, spec);
    }
    /// Such as energy under friction.
    void neverRises(const Measure& value, const InvariantSpec<M>& spec) {
        invariant(Constraint::neverRises, value, spec);
    }
    /// Such as an overlap, or the distance from an exact solution.
    void staysZero(const Measure& value, const InvariantSpec<M>& spec) {
        invariant(Constraint::staysZero, value, spec);
    }
    void converges(const ConvergenceSpec<M>& spec) {
        bindings_.convergences.push_back(
            {spec.quantities, ofAnyModel(spec.holds), ofAnyModel(spec.scale), spec.accuracy});
    }
    /// Marks the settings that are there to show a method failing. They are owed a warning, and
    /// no right result. Choosing another integrator than the default always counts as one.
    void mayFailWhen(const std::function<bool(const M&)>& condition) {
        bindings_.mayFail = ofAnyModel(condition);
    }

    [[nodiscard]] Scenario scenario() const { return finish(prototype_); }

private:
    template <class T>
    static std::function<T(const Model&)> ofAnyModel(const std::function<T(const M&)>& function) {
        if (!function) {
            return {};
        }
        return [function](const Model& model) { return function(static_cast<const M&>(model)); };
    }

    void invariant(Constraint constraint, const Measure& value, const InvariantSpec<M>& spec) {
        addInvariant({constraint,
                      ofAnyModel(value),
                      {spec.warning, ofAnyModel(spec.holds), ofAnyModel(spec.scale), spec.tolerance,
                       spec.accuracy, spec.everyStep}});
    }

    template <class T> static T valueAs(const Value& value, const ParameterSpec<T>& spec) {
        if constexpr (std::same_as<ParameterSpec<T>, NumberSpec>) {
            return static_cast<T>(std::get<double>(value));
        } else if constexpr (std::same_as<ParameterSpec<T>, ChoiceSpec<T>>) {
            const auto& name = std::get<std::string>(value);
            return std::ranges::find(spec.options, name, &ChoiceSpec<T>::Option::name)->value;
        } else {
            return std::get<T>(value);
        }
    }

    template <class Function> auto group(Owner owner, Function sourceOf) {
        using Source = std::remove_cvref_t<std::invoke_result_t<Function, const M&, std::size_t>>;
        const auto readers =
            std::make_shared<std::vector<typename QuantityGroup<Source>::Reader>>();
        addMeasurer(owner,
                    [sourceOf, readers](const Model& model, std::size_t entity, Values& values) {
                        const Source& source = sourceOf(static_cast<const M&>(model), entity);
                        for (const auto& [place, read] : *readers) {
                            values[place] = read(source);
                        }
                    });
        return QuantityGroup<Source>(*this, owner, readers);
    }

    std::shared_ptr<const Model> prototype_;
};

} // namespace simcore
