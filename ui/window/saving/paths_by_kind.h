#pragma once

#include <QStringList>

namespace ui {

/// The files that a user opens at once, sorted by what becomes of them.
struct PathsByKind {
    explicit PathsByKind(const QStringList& paths);

    QStringList courses;
    QStringList programs;
    QStringList patterns;
    QStringList tables;
    QStringList documents; ///< Whatever is none of the others.
};

} // namespace ui
