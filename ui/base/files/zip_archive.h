#pragma once

#include <simcore/text.h>

#include <QStringList>

#include <memory>

struct zip;

namespace ui {

/// A zip archive in memory. Nothing of it is ever written to disk. Everything here throws BadInput.
class ZipArchive {
public:
    explicit ZipArchive(const QByteArray& bytes);

    [[nodiscard]] QStringList paths() const;
    /// Refuses a file that would unpack to more than the limit, whatever size it claims to have.
    [[nodiscard]] QByteArray read(const QString& path, qint64 mostMegabytes) const;

private:
    std::shared_ptr<zip> archive_;
};

[[nodiscard]] simcore::BadInput damagedFile();
[[nodiscard]] simcore::BadInput lockedFile();

} // namespace ui
