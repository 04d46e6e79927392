#include "programs/drawing_call.h"

#include "programs/words.h"
#include "python/operations/iterators.h"
#include "python/operations/mistakes.h"
#include "python/operations/printing.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace simcore::drawing {
namespace {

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

} // namespace

Colour colourNamed(python::Machine& m, python::Value name) {
    const auto found =
        std::ranges::find(colours, textOf(m, name), &std::pair<std::string_view, Colour>::first);
    if (found == colours.end()) {
        std::string all;
        for (const auto& [each, colour] : colours) {
            all += (all.empty() ? "" : ", ") + std::string(each);
        }
        fail(python::Error::ValueError,
             TR("python", "There is no colour %1. These exist: %2.").with(brief(m, name), all));
    }
    return found->second;
}

Call::Call(python::Machine& m, const python::Arguments& arguments, const char* usage)
    : m_(m), arguments_(arguments), usage_(usage), sketch_(hostOf(m).sketch) {
    if (sketch_ == nullptr) {
        fail(python::Error::RuntimeError,
             TR("python",
                "Drawing works only while `draw()` runs. Move this line into `def draw():`."));
    }
}

python::Value Call::any() {
    if (next_ == arguments_.size()) {
        failUsage();
    }
    return arguments_[next_++];
}

double Call::number() { return checked(realOf(m_, any())); }

Vec3 Call::point() {
    if (!arguments_[next_].isNumber()) {
        return pointIn(any());
    }
    const double x = number();
    count(1);
    return {x, number()};
}

std::vector<Vec3> Call::points() {
    std::vector<Vec3> all;
    forEach(m_, any(), [&](python::Value each) { all.push_back(pointIn(each)); });
    return all;
}

Colour Call::colour(Colour otherwise) {
    const python::Value name =
        arguments_.either(next_, arguments_.keyword("colour").isSet() ? "colour" : "color");
    next_ = std::min(next_ + 1, arguments_.size());
    const Colour chosen = name.isGiven() ? colourNamed(m_, name) : otherwise;
    // Whoever picks these tells things apart by them.
    if (chosen > Colour::first && chosen <= Colour::fourth) {
        sketch().scene.keepsColours = true;
    }
    return chosen;
}

double Call::option(const char* keyword, double otherwise, Range range) {
    const python::Value given = arguments_.keyword(keyword);
    return given.isGiven() ? std::clamp(checked(realOf(m_, given)), range.min, range.max)
                           : otherwise;
}

bool Call::isOn(const char* keyword, bool otherwise) {
    const python::Value given = arguments_.keyword(keyword);
    return given.isSet() ? wholeOf(m_, given) != 0 : otherwise;
}

Text Call::words(python::Value value) {
    constexpr std::size_t longest = 1000;
    const std::string text = str(m_, value);
    if (text.size() > longest) {
        failValue(m_, "text", value);
    }
    count(100); // Placing words is that slow.
    std::optional<Text> number;
    if (const python::Value given = arguments_.keyword("value"); given.isGiven()) {
        number = symbols("%1").with(realOf(m_, given));
    }
    return programWords(text, hostOf(m_).definition->isBuiltIn, number);
}

Text Call::wordsOf(const char* keyword) {
    const python::Value given = arguments_.keyword(keyword);
    return given.isGiven() ? words(given) : Text();
}

Entity Call::owner(Vec3 place) {
    const python::Value object = arguments_.keyword("of");
    if (!object.isGiven()) {
        return noEntity;
    }
    if (!object.is(python::Kind::Instance)) {
        fail(python::Error::TypeError,
             TR("python", "`of=` takes an object of one of your own classes, not `%1`.")
                 .with(brief(m_, object)));
    }
    const std::int64_t entity = sketch_->firstObject + m_[object].count;
    const bool isInDiagram = !sketch_->scene.insets.empty();
    if (entity >= std::numeric_limits<Entity>::max() || !isDrawable_ || isInDiagram) {
        return noEntity;
    }
    return sketch_->places.emplace_back(static_cast<Entity>(entity), place).first;
}

Vec3 Call::pointIn(python::Value value) {
    count(1);
    if (!value.is(python::Kind::Vec) && !value.isListOrTuple()) {
        failUsage();
    }
    const std::vector<python::Value>& parts = m_[value].items;
    if (parts.size() != 2 && parts.size() != 3) {
        failUsage();
    }
    return {checked(realOf(m_, parts[0])), checked(realOf(m_, parts[1])),
            parts.size() == 3 ? checked(realOf(m_, parts[2])) : 0};
}

void Call::count(std::int64_t points) {
    m_.spend(20 * points);
    sketch_->points += points;
    if (sketch_->points > mostPoints) {
        fail(python::Error::Refused,
             TR("python",
                "The picture has too many shapes. Draw fewer, or use `cells` for a grid."));
    }
}

bool Call::finish() {
    if (next_ != arguments_.size()) {
        failUsage();
    }
    if (!isDrawable_) {
        sketch_->scene.remark =
            TR("python", "Some shapes are left out, because their numbers are huge or `nan`.");
    }
    return isDrawable_;
}

void Call::failUsage() const {
    fail(python::Error::TypeError,
         TR("python", "The arguments don't fit. Write `%1`.").with(std::string(usage_)));
}

double Call::checked(double number) {
    const bool isOrdinary = std::abs(number) < 1e30;
    isDrawable_ = isDrawable_ && isOrdinary;
    return isOrdinary ? number : 0;
}

} // namespace simcore::drawing
