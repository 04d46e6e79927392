#include "notices/notice_bar.h"

#include "access/painted_widget.h"
#include "controls/controls.h"

#include <QHBoxLayout>
#include <QProgressBar>

namespace ui {

NoticeBar::NoticeBar(Document& document)
    : document_(&document), words_(makeLabel()), progress_(new QProgressBar),
      cancel_(makeButton("cancelSeek", TR("dialogs", "Cancel"),
                         [&document] { document.cancelSeek(); })) {
    setRole(this, "notice");
    words_->setObjectName("notice");
    // A notice may hold a path. It can be copied, and a long one must not widen the window.
    words_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    words_->setFocusPolicy(Qt::NoFocus);
    words_->setMinimumWidth(1);
    progress_->setTextVisible(false);
    identify(progress_, "seekProgress", TR("menus", "Timeline"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 6, 12, 6);
    layout->addWidget(words_, 1);
    layout->addWidget(progress_, 1);
    layout->addWidget(cancel_);

    const auto place = [this] {
        return std::pair(document_->step(), document_->recording().script().fingerprint());
    };
    const auto post = [this, place](const Text& notice) {
        notice_ = notice;
        announce(words_, say(notice));
        noticedAt_ = place();
    };
    connect(&document.frames(), &FrameSource::progressed, this, [this](double share) {
        seeking_ = true;
        progress_->setValue(qRound(share * 100));
        refresh();
    });
    connect(&document.notices(), &Notices::posted, this, [this, post](const Text& remark) {
        post(remark);
        refresh();
    });
    connect(&document.frames(), &FrameSource::failed, this, [this, post](const QString& reason) {
        seeking_ = false;
        post(TR("notices", "This step could not be computed: %1").with(reason.toStdString()));
        refresh();
    });
    connect(document_, &Document::frameArrived, this, [this, post, place] {
        // A frame that blew up never counts as settled: the player pauses on it, and pausing has
        // already asked for another frame.
        const bool blewUp = document_->frame()->stop == Frame::Stop::notFinite &&
                            document_->frame()->now.step == document_->step();
        if (!document_->isSettled() && !blewUp) {
            return;
        }
        seeking_ = false;
        if (const auto& fault = document_->frame()->fault) {
            const std::string line = std::to_string(fault->from.line);
            post(blewUp ? TR("notices", "Step %1 fails in line %2, so the run stops before it.")
                              .with(document_->step() + 1, line)
                        : TR("notices", "The program fails in line %1.").with(line));
        } else if (blewUp) {
            post(simcore::symbols("%1 %2").with(
                TR("notices", "After step %1 the numbers grow beyond all bounds, so the run stops "
                              "here. Go back and "
                              "change a parameter to keep them in check.")
                    .with(document_->step()),
                document_->scenario().instability));
        } else if (noticedAt_ != place()) {
            post({});
        }
        refresh();
    });
    onLanguage(this, [this] { refresh(); });
}

void NoticeBar::refresh() {
    words_->setText(say(seeking_
                            ? TR("notices", "Computing the way to step %1…").with(document_->step())
                            : notice_));
    progress_->setHidden(!seeking_);
    cancel_->setHidden(!seeking_);
    setHidden(words_->text().isEmpty());
}

} // namespace ui
