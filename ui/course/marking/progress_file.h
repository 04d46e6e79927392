#pragma once

#include "marking/hand_in.h"

#include <QLockFile>

namespace ui {

/// What a student has done in a course. It lies in Passo's data folder, in a file for each pair
/// of them, so that several can share a computer. Other Passos wait while this object lives.
class ProgressFile {
public:
    /// Keeps what can be read of a damaged file. Throws BadInput if the file can't be opened.
    ProgressFile(const QString& course, const QString& student);

    [[nodiscard]] static QString pathFor(const QString& course, const QString& student);

    [[nodiscard]] const std::vector<Attempt>& attempts() const { return attempts_; }
    [[nodiscard]] bool isDamaged() const { return damaged_.has_value(); }
    [[nodiscard]] const QString& path() const { return path_; }
    /// Where replace() keeps a damaged file as it was, under the student's name.
    [[nodiscard]] QString pathOfCopy() const;

    /// Throws Failure.
    void replace(const HandIn& work) const;

private:
    QString student_;
    QString path_;
    QLockFile lock_;
    std::vector<Attempt> attempts_;
    std::optional<QByteArray> damaged_;
};

} // namespace ui
