#include "saving/paths_by_kind.h"

#include "reading/packed_course.h"
#include "storage/pattern_file.h"
#include "storage/program_file.h"
#include "tables/sheets.h"

namespace ui {

PathsByKind::PathsByKind(const QStringList& paths) {
    for (const QString& path : paths) {
        if (isCourse(path)) {
            courses += path;
        } else if (isProgramFile(path)) {
            programs += path;
        } else if (isPatternFile(path)) {
            patterns += path;
        } else if (isTableFile(path)) {
            tables += path;
        } else {
            documents += path;
        }
    }
}

} // namespace ui
