#include "programs/words.h"

#include <simcore/program.h>

#include <algorithm>
#include <mutex>
#include <set>

namespace simcore {
namespace {

/// A Text only points at its words, so they are kept for as long as the process lives.
const char* keptForGood(const std::string& words) {
    static std::mutex guard;
    static std::set<std::string> kept;
    const std::scoped_lock lock(guard);
    return kept.insert(words).first->c_str();
}

} // namespace

Text programWords(const std::string& words, bool isBuiltIn, const std::optional<Text>& number) {
    if (!number) {
        return isBuiltIn ? Text(programWordsContext, keptForGood(words))
                         : symbols("%1").with(words);
    }
    const std::size_t gap = std::min(words.find("{}"), words.size());
    const std::string before = words.substr(0, gap);
    const std::string after = words.substr(std::min(gap + 2, words.size()));
    return isBuiltIn ? Text(programWordsContext, keptForGood(before + "%1" + after)).with(*number)
                     : symbols("%1%2%3").with(before, *number, after);
}

} // namespace simcore
