#include "files/zip_archive.h"

#include <zip.h>

namespace ui {

simcore::BadInput damagedFile() {
    return simcore::BadInput(
        TR("measurements", "It is damaged, or was not saved or copied to its end."));
}

simcore::BadInput lockedFile() {
    return simcore::BadInput(
        TR("measurements", "It is protected by a password. Save it again without one."));
}

ZipArchive::ZipArchive(const QByteArray& bytes) {
    zip_source_t* source = zip_source_buffer_create(
        bytes.constData(), static_cast<zip_uint64_t>(bytes.size()), 0, nullptr);
    zip_t* opened = zip_open_from_source(source, ZIP_RDONLY, nullptr);
    if (opened == nullptr) {
        zip_source_free(source);
        throw damagedFile();
    }
    // The copy of the bytes keeps them alive for as long as libzip reads them.
    archive_.reset(opened, [bytes](zip_t* archive) { zip_discard(archive); });
    constexpr zip_int64_t mostFiles = 10'000;
    if (zip_get_num_entries(opened, 0) > mostFiles) {
        throw simcore::BadInput(TR("measurements", "It holds more than %1 files.").with(mostFiles));
    }
}

QStringList ZipArchive::paths() const {
    QStringList all;
    for (zip_int64_t i = 0; i < zip_get_num_entries(archive_.get(), 0); ++i) {
        all << QString::fromUtf8(zip_get_name(archive_.get(), static_cast<zip_uint64_t>(i), 0));
    }
    return all;
}

QByteArray ZipArchive::read(const QString& path, qint64 mostMegabytes) const {
    const auto index = static_cast<zip_uint64_t>(paths().indexOf(path));
    zip_stat_t claimed;
    if (zip_stat_index(archive_.get(), index, 0, &claimed) != 0) {
        throw damagedFile();
    }
    if (claimed.encryption_method != ZIP_EM_NONE) {
        throw lockedFile();
    }
    if (claimed.size > static_cast<zip_uint64_t>(mostMegabytes) << 20U) {
        throw simcore::BadInput(TR("measurements", "Unpacked, “%1” in it is larger than %2 MB.")
                                    .with(path.toStdString(), mostMegabytes));
    }
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(archive_.get(), index, 0), zip_fclose);
    if (!file) {
        throw simcore::BadInput(
            TR("measurements", "It is packed in a way that Passo doesn't read. Unpack it first."));
    }
    QByteArray bytes(static_cast<qsizetype>(claimed.size), Qt::Uninitialized);
    char beyond = 0; // Reading past the end checks the checksum, and that the claim was true.
    if (zip_fread(file.get(), bytes.data(), claimed.size) != bytes.size() ||
        zip_fread(file.get(), &beyond, 1) != 0) {
        throw damagedFile();
    }
    return bytes;
}

} // namespace ui
