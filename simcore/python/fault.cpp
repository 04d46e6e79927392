#include "python/fault.h"

#include "engine/edit_distance.h"
#include "engine/lower_case.h"

#include <algorithm>
#include <array>

namespace simcore::python {

const char* nameOf(Error error) {
    static constexpr std::array names{"BaseException",
                                      "Exception",
                                      "ArithmeticError",
                                      "ZeroDivisionError",
                                      "OverflowError",
                                      "LookupError",
                                      "IndexError",
                                      "KeyError",
                                      "NameError",
                                      "UnboundLocalError",
                                      "TypeError",
                                      "ValueError",
                                      "AttributeError",
                                      "AssertionError",
                                      "RuntimeError",
                                      "NotImplementedError",
                                      "RecursionError",
                                      "StopIteration",
                                      "KeyboardInterrupt",
                                      "SyntaxError",
                                      "IndentationError",
                                      "TabError",
                                      "Refused"};
    return names.at(static_cast<std::size_t>(error));
}

Error baseOf(Error error) {
    switch (error) {
    case Error::Exception:
    case Error::KeyboardInterrupt:
        return Error::BaseException;
    case Error::ZeroDivisionError:
    case Error::OverflowError:
        return Error::ArithmeticError;
    case Error::IndexError:
    case Error::KeyError:
        return Error::LookupError;
    case Error::UnboundLocalError:
        return Error::NameError;
    case Error::NotImplementedError:
    case Error::RecursionError:
        return Error::RuntimeError;
    default:
        return Error::Exception;
    }
}

void fail(Error error, const Text& message, std::string words) {
    Fault fault(error, message);
    fault.words = std::move(words);
    throw Fault(std::move(fault));
}

void failAt(Span span, const Text& message, Error error) { throw Fault(error, message, span); }

void refuse(std::string_view feature, Span span) {
    failAt(span,
           TR("python", "Passo's Python has no `%1`. Try to write this in another way.")
               .with(std::string(feature)),
           Error::Refused);
}

void refuseLargeSource(Span span) {
    failAt(span,
           TR("python",
              "The program is too long or too deeply nested here. Split it into smaller parts."),
           Error::Refused);
}

void refuseLargeInteger(Span span) {
    failAt(span,
           TR("python",
              "This whole number needs more than 64 bits. Use a float, such as 2.0 in place of 2."),
           Error::Refused);
}

std::string nearestName(std::string_view name, const std::vector<std::string>& candidates) {
    constexpr std::size_t longest = 40;
    const std::string wanted = lowerCase(std::string(name));
    std::string nearest;
    std::size_t best = 1 + (name.size() + 1) / 3;
    for (const std::string& candidate : candidates) {
        if (name.size() > longest || candidate.size() > longest || candidate == name) {
            continue;
        }
        if (const std::size_t distance = editDistance(wanted, lowerCase(candidate));
            distance < best) {
            best = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

std::vector<std::string> wordsOf(std::string_view list) {
    std::vector<std::string> words;
    for (std::size_t from = 0; from < list.size();) {
        const std::size_t to = std::min(list.find(' ', from), list.size());
        words.emplace_back(list.substr(from, to - from));
        from = to + 1;
    }
    return words;
}

bool isAmong(std::string_view word, std::string_view list) {
    for (std::size_t from = 0; from < list.size();) {
        const std::size_t to = std::min(list.find(' ', from), list.size());
        if (list.substr(from, to - from) == word) {
            return true;
        }
        from = to + 1;
    }
    return false;
}

} // namespace simcore::python
