#include "files/output_file.h"
#include "formats/film.h"
#include "task/failure.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace ui {

namespace {

/// ffmpeg works in a scratch folder under a fixed name, so it never sees the user's path.
class Mp4Film final : public Film {
public:
    Mp4Film(const QString& path, QSize size, double framesPerSecond) : file_(path) {
        require(scratch_.isValid());
        const QString input = QString("-f rawvideo -pix_fmt bgr0 -s %1x%2 -framerate %3 -i pipe:0")
                                  .arg(size.width())
                                  .arg(size.height())
                                  .arg(framesPerSecond);
        // Most players take only this pixel format, and it needs even sides.
        // Players guess the colour space of a video that doesn't name it, and not all alike.
        const QString output =
            "-vf "
            "pad=ceil(iw/2)*2:ceil(ih/2)*2:color=white,scale=out_color_matrix=bt709:out_range=tv,"
            "format=yuv420p,setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709 "
            "-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv "
            "-crf 18 -q:v 2 -movflags +faststart film.mp4";
        ffmpeg_.setWorkingDirectory(scratch_.path());
        ffmpeg_.start(findFfmpeg(), ("-v error " + input + ' ' + output).split(' '));
        require(ffmpeg_.waitForStarted(-1));
    }
    ~Mp4Film() override {
        ffmpeg_.kill();
        ffmpeg_.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Mp4Film)

    void add(const QImage& picture) override {
        ffmpeg_.write(reinterpret_cast<const char*>(picture.constBits()), picture.sizeInBytes());
        while (ffmpeg_.bytesToWrite() > 0) {
            require(ffmpeg_.waitForBytesWritten(-1));
        }
    }

    void finish() override {
        ffmpeg_.closeWriteChannel();
        ffmpeg_.waitForFinished(-1);
        QFile made(scratch_.filePath("film.mp4"));
        require(ffmpeg_.exitStatus() == QProcess::NormalExit && ffmpeg_.exitCode() == 0 &&
                made.open(QIODevice::ReadOnly));
        while (!made.atEnd()) {
            file_.write(made.read(1 << 20));
        }
        file_.commit();
    }

private:
    void require(bool succeeded) {
        if (!succeeded) {
            ffmpeg_.waitForFinished(1000);
            const QString said = QString::fromUtf8(ffmpeg_.readAllStandardError()).trimmed();
            throw Failure(
                TR("export", "ffmpeg could not make the video: %1")
                    .with(
                        (said.isEmpty() ? ffmpeg_.errorString() : said.right(300)).toStdString()));
        }
    }

    OutputFile file_;
    QTemporaryDir scratch_;
    QProcess ffmpeg_;
};

} // namespace

QString findFfmpeg() {
    const QString path = QStandardPaths::findExecutable("ffmpeg");
    if (path.isEmpty()) {
        throw Failure(TR("export",
                         "MP4 needs the program ffmpeg. Install it with “sudo apt install "
                         "ffmpeg” or from ffmpeg.org, or export a GIF."));
    }
    return path;
}

std::unique_ptr<Film> startMp4(const QString& path, QSize size, double framesPerSecond) {
    return std::make_unique<Mp4Film>(path, size, framesPerSecond);
}

} // namespace ui
