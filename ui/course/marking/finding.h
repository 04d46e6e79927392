#pragma once

#include <QStringList>

namespace ui {

/// The files in a folder and below it, as a learning platform unpacks them.
struct FoundFiles {
    QStringList handIns;
    QStringList passedOver; ///< All others, and any folder that couldn't be searched.
};

/// Knows a hand-in by its content, whatever its name, and reads only the two ends of each file.
/// A file that is named as a hand-in counts too, so that marking says what is wrong with it.
[[nodiscard]] FoundFiles findHandIns(const QString& folder);

/// Whether a file seems to be a hand-in, whole or damaged, to judge by its two ends.
[[nodiscard]] bool looksLikeHandIn(const QString& path);

} // namespace ui
