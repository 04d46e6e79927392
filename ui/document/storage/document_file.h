#pragma once

#include "run/contents.h"

// Reading and writing .passo files. docs/recordings.md has the format.
namespace ui {

/// A recording holds one run. A document has the same keys for its open run, and may hold others.
enum class FileFormat : std::uint8_t { recording, document };

struct DocumentFile {
    Contents contents;
    FileFormat format = FileFormat::document;
    /// Says which results have been corrected between the file's Passo and this one. May be empty.
    simcore::Text corrections;
    QString path;
    QByteArray digest;
};

/// The state of each run at its step, by the id of its scenario.
using States = std::map<std::string, simcore::Simulation>;

/// The contents must have a run. Without states the file gets no hashes. With them it gets a hash
/// and a cached state for each run: from the states, or else from the file that the run came from.
[[nodiscard]] QByteArray writeDocument(const Contents& contents, FileFormat format,
                                       const States* states = nullptr);
/// Throws BadInput, naming the field.
[[nodiscard]] DocumentFile readDocument(const QByteArray& bytes);

/// Throws BadInput, naming the file and the field.
[[nodiscard]] DocumentFile openDocument(const QString& path);
/// Returns the file's digest. Throws Failure, and then leaves an older file as it was.
QByteArray saveDocument(const QString& path, const Contents& contents, FileFormat format,
                        const States& states);

} // namespace ui
