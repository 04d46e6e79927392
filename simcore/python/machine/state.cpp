#include "python/machine/state.h"

#include "python/operations/attributes.h"
#include "python/syntax/characters.h"

#include <algorithm>
#include <map>

namespace simcore::python {
namespace {

/// Numbers objects in the order in which they are first met.
class Numbering {
public:
    explicit Numbering(const Heap& heap) : numbers_(heap.size(), unseen) {}

    std::uint32_t of(std::uint32_t index) {
        if (numbers_[index] == unseen) {
            numbers_[index] = static_cast<std::uint32_t>(met_.size());
            met_.push_back(index);
        }
        return numbers_[index];
    }
    Value of(Value value) {
        return value.isObject() ? Value{value.kind, of(value.index())} : value;
    }

    /// Visits each object that was met, and those that the visits meet in turn.
    void forEach(const auto& visit) {
        for (std::size_t visited = 0; visited < met_.size();) {
            visit(met_[visited++]);
        }
    }

private:
    static constexpr std::uint32_t unseen = UINT32_MAX;
    std::vector<std::uint32_t> numbers_;
    std::vector<std::uint32_t> met_;
};

class Describer {
public:
    Describer(const State& state, Writer& writer)
        : state_(state), writer_(writer), numbering_(state.heap) {}

    void run() {
        Members globals;
        for (std::size_t i = 0; i < state_.globals.size(); ++i) {
            globals.emplace_back(state_.program->globals[i].name, state_.globals[i]);
        }
        write(globals);
        numbering_.forEach([this](std::uint32_t index) { write(state_.heap.at(index)); });
    }

private:
    using Members = std::vector<std::pair<NameId, Value>>;

    void write(Value value) {
        if (value.is(Kind::Builtin)) {
            writer_(state_.program->library->all()[value.index()].fullName());
        }
        // Processors differ in the bits that they give to a NaN.
        else if (value.is(Kind::Float) && std::isnan(value.real())) {
            writer_(Kind::Unset);
        } else {
            writer_(value.kind, numbering_.of(value).bits);
        }
    }

    void write(Members members) {
        const std::vector<std::string>& names = state_.program->names;
        std::erase_if(members, [](const auto& member) { return !member.second.isSet(); });
        std::ranges::sort(
            members, [&](const auto& a, const auto& b) { return names[a.first] < names[b.first]; });
        writer_(std::uint64_t{members.size()});
        for (const auto& [name, value] : members) {
            writer_(names[name]);
            write(value);
        }
    }

    void write(const Object& object) {
        writer_(object.text);
        if (object.hasClass()) {
            write(Value{Kind::Class, object.tag});
        }
        if (object.kind == Kind::Class || object.kind == Kind::Instance) {
            write(attributesOf(object));
            return;
        }
        const bool isTable = object.kind == Kind::Dict || object.kind == Kind::Set;
        writer_(object.count, isTable ? 0U : object.tag);
        for (std::size_t i = 0; i < object.items.size(); ++i) {
            // A table's entry is a key, a value and a hash.
            if (!isTable || (i % 3 != 2 && object.items[i].isSet())) {
                write(object.items[i]);
            }
        }
        writer_(Kind::Unset);
    }

    Members attributesOf(const Object& object) {
        Members members;
        if (object.kind == Kind::Class) {
            for (std::size_t name = 0; name < object.items.size(); ++name) {
                members.emplace_back(name, object.items[name]);
            }
            return members;
        }
        const auto [names, isNew] = slotNames_.try_emplace(object.tag);
        if (isNew) {
            const Object& type = state_.heap.at(object.tag);
            names->second.resize(type.count + 1);
            for (std::size_t name = 0; name < type.lookup.size(); ++name) {
                names->second[type.lookup[name]] = static_cast<NameId>(name);
            }
        }
        for (std::size_t slot = 0; slot < object.items.size(); ++slot) {
            members.emplace_back(names->second[slot + 1], object.items[slot]);
        }
        return members;
    }

    const State& state_;
    Writer& writer_;
    Numbering numbering_;
    std::map<std::uint32_t, std::vector<NameId>> slotNames_; ///< For each class.
};

/// Gives a list or a string the length that a writer has noted before it.
void readLength(Reader& reader, auto& list) {
    std::uint64_t length = 0;
    reader(length);
    list.resize(length);
}

} // namespace

State::State(std::shared_ptr<const Program> compiled)
    : program(std::move(compiled)), globals(program->globals.size()) {
    for (std::uint32_t i = 0; i < catchableErrors; ++i) {
        const auto error = static_cast<Error>(i);
        Object& type = heap[heap.make(Kind::Class)];
        type.text = nameOf(error);
        type.tag =
            error == Error::BaseException ? noClass : static_cast<std::uint32_t>(baseOf(error));
    }
    for (const std::string& text : program->strings) {
        Object& string = heap[heap.make(Kind::Str)];
        string.text = text;
        string.count = static_cast<std::int64_t>(countCharacters(text));
    }
}

std::vector<Value> State::roots() const {
    std::vector<Value> all;
    all.reserve(catchableErrors + program->strings.size() + globals.size());
    for (std::uint32_t i = 0; i < catchableErrors + program->strings.size(); ++i) {
        all.emplace_back(heap.at(i).kind, i);
    }
    all.insert(all.end(), globals.begin(), globals.end());
    return all;
}

Value State::global(std::string_view name) const {
    const std::optional<std::size_t> index = program->findGlobal(name);
    return index ? globals[*index] : Value{};
}

std::vector<Value> State::instances() const {
    std::vector<Value> found;
    Numbering numbering(heap);
    for (const Value& value : globals) {
        numbering.of(value);
    }
    numbering.forEach([&](std::uint32_t index) {
        const Object& object = heap.at(index);
        for (const Value& item : object.items) {
            numbering.of(item);
        }
        if (object.kind == Kind::Instance && !errorOf(heap, object.tag)) {
            found.emplace_back(Kind::Instance, index);
        }
    });
    std::ranges::sort(found, {}, [this](Value instance) { return heap[instance].count; });
    return found;
}

void State::describe(Writer& writer) const { Describer(*this, writer).run(); }

void State::save(Writer& writer) const {
    Numbering numbering(heap);
    const auto write = [&](Value value) { writer(value.kind, numbering.of(value).bits); };
    for (const Value& root : roots()) {
        numbering.of(root); // The classes and strings keep their places.
    }
    std::ranges::for_each(globals, write);
    numbering.forEach([&](std::uint32_t index) {
        const Object& object = heap.at(index);
        writer(object.kind, object.hasClass() ? numbering.of(object.tag) : object.tag,
               object.count);
        writer(std::uint64_t{object.items.size()});
        std::ranges::for_each(object.items, write);
        writer(std::uint64_t{object.lookup.size()}, object.lookup);
        writer(std::uint64_t{object.text.size()});
        writer.append(std::as_bytes(std::span(object.text)));
    });
    writer(Kind::Unset, heap, instancesMade);
}

void State::load(Reader& reader) {
    const auto read = [&](Value& value) { reader(value.kind, value.bits); };
    heap = {};
    std::ranges::for_each(globals, read);
    Kind kind = Kind::Unset;
    for (reader(kind); kind != Kind::Unset; reader(kind)) {
        Object& object = heap[heap.make(kind)];
        reader(object.tag, object.count);
        readLength(reader, object.items);
        std::ranges::for_each(object.items, read);
        readLength(reader, object.lookup);
        reader(object.lookup);
        readLength(reader, object.text);
        reader.fill(std::as_writable_bytes(std::span(object.text)));
    }
    reader(heap, instancesMade);
}

} // namespace simcore::python
