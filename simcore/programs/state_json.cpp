#include "programs/state_json.h"

#include "programs/viewing.h"
#include "python/operations/attributes.h"
#include "python/operations/digits.h"
#include "python/operations/mistakes.h"
#include "python/operations/tables.h"

#include <algorithm>

namespace simcore {
namespace {

using python::Kind;

class JsonWriter {
public:
    explicit JsonWriter(const python::State& state) : state_(state) {}

    std::string operator()(python::Value value) {
        text_.clear();
        write(value);
        room_ -= std::ssize(text_);
        return text_;
    }

private:
    void write(python::Value value) {
        constexpr std::size_t deepest = 50;
        // Data that contains itself, or goes beyond the limits, becomes null.
        const bool fits = std::ssize(text_) < room_ && open_.size() < deepest &&
                          std::ranges::count(open_, value) == 0;
        if (value.is(Kind::Bool)) {
            text_ += value.bits != 0 ? "true" : "false";
        } else if (value.is(Kind::Int)) {
            text_ += std::to_string(value.bits);
        } else if (value.is(Kind::Float) && std::isfinite(value.real())) {
            text_ += python::floatText(value.real());
        } else if (!fits || !value.isObject() || !isData(value)) {
            text_ += "null";
        } else {
            open_.push_back(value);
            writeObject(value, state_.heap[value]);
            open_.pop_back();
        }
    }

    void writeObject(python::Value value, const python::Object& object) {
        if (value.isListOrTuple() || value.is(Kind::Vec)) {
            writeEach("[]", object.items.size(), [&](std::size_t i) { write(object.items[i]); });
        } else if (value.is(Kind::Dict) || value.is(Kind::Set)) {
            writeTable(object);
        } else if (value.is(Kind::Grid)) {
            writeEach("[]", object.count, [&](std::size_t y) {
                writeEach("[]", object.tag, [&](std::size_t x) {
                    text_ +=
                        std::to_string(static_cast<unsigned char>(object.text[y * object.tag + x]));
                });
            });
        } else if (value.is(Kind::Instance)) {
            const auto members = attributesOf(state_, value);
            writeEach("{}", members.size(), [&](std::size_t i) {
                writeMember(state_.program->names[members[i].first], members[i].second);
            });
        } else {
            writeString(value.is(Kind::Str) ? object.text : brief(state_, value));
        }
    }

    /// JSON's keys are strings, so a dict with other keys becomes a list of pairs.
    void writeTable(const python::Object& table) {
        std::vector<const python::Value*> entries;
        for (std::size_t i = 0; i < table.items.size(); i += python::entrySize) {
            if (table.items[i].isSet()) {
                entries.push_back(&table.items[i]);
            }
        }
        const bool hasNames = table.kind == Kind::Dict &&
                              std::ranges::all_of(entries, [](const python::Value* entry) {
                                  return entry->is(Kind::Str);
                              });
        writeEach(hasNames ? "{}" : "[]", entries.size(), [&](std::size_t i) {
            if (hasNames) {
                writeMember(state_.heap[entries[i][0]].text, entries[i][1]);
            } else if (table.kind == Kind::Set) {
                write(entries[i][0]);
            } else {
                writeEach("[]", 2, [&](std::size_t part) { write(entries[i][part]); });
            }
        });
    }

    void writeEach(std::string_view brackets, std::size_t count,
                   const std::function<void(std::size_t)>& writeOne) {
        text_ += brackets[0];
        for (std::size_t i = 0; i < count; ++i) {
            text_ += i > 0 ? "," : "";
            writeOne(i);
        }
        text_ += brackets[1];
    }

    void writeMember(const std::string& name, python::Value value) {
        writeString(name);
        text_ += ':';
        write(value);
    }

    void writeString(const std::string& string) {
        text_ += '"';
        for (const char c : string) {
            const bool isPlain = static_cast<unsigned char>(c) >= ' ' && c != '"' && c != '\\';
            text_ += isPlain ? std::string(1, c)
                             : (c < 16 ? "\\u000" : "\\u00") + python::digitsOf(c, 16);
        }
        text_ += '"';
    }

    const python::State& state_;
    std::string text_;
    std::vector<python::Value> open_;
    std::int64_t room_ = 64'000'000;
};

} // namespace

std::vector<StatePart> globalsAsJson(const python::State& state) {
    std::vector<StatePart> parts;
    JsonWriter jsonOf(state);
    for (std::size_t i = 0; i < state.globals.size(); ++i) {
        if (isData(state.globals[i])) {
            parts.push_back({state.program->names[state.program->globals[i].name],
                             JsonText{jsonOf(state.globals[i])}});
        }
    }
    return parts;
}

} // namespace simcore
