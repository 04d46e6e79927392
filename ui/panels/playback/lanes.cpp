#include "playback/lanes.h"

#include "canvas/painter_canvas.h"
#include "canvas/ticks.h"
#include "controls/controls.h"
#include "run/branch_names.h"
#include "theme/look.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace ui {
namespace {

using simcore::Branch;

constexpr std::size_t mostLanes = 4;
constexpr std::size_t mostUnnamedLanes = 3;
constexpr double headHeight = 17;

} // namespace

double Lanes::LaneLayout::xOf(Step step) const {
    return track.left() + track.width() * static_cast<double>(std::min(step, extent)) /
                              static_cast<double>(extent);
}

std::optional<double> Lanes::LaneLayout::yOf(std::optional<simcore::BranchId> branch) const {
    const auto found =
        std::ranges::find_if(branches, [branch](const Branch* each) { return each->id == branch; });
    if (found == branches.end()) {
        return {};
    }
    return track.top() + pitch * (static_cast<double>(found - branches.begin()) + 0.5);
}

Step Lanes::LaneLayout::stepAt(double x) const {
    return std::llround(std::clamp((x - track.left()) / track.width(), 0.0, 1.0) *
                        static_cast<double>(extent));
}

const Branch& Lanes::LaneLayout::branchAt(double y) const {
    return *branches[static_cast<std::size_t>(
        std::clamp((y - track.top()) / pitch, 0.0, static_cast<double>(branches.size() - 1)))];
}

Lanes::Lanes(Document& document, Player& player, double magnification)
    : PaintedWidget(QAccessible::Graphic), document_(&document), player_(&player) {
    onLook(this, [this, magnification] {
        size_ = magnification * textScale();
        setMinimumSize(260, qRound(72 * size_));
    });
    setFocusPolicy(Qt::StrongFocus);
    identify(this, "lanes", TR("menus", "Timeline"));
    connect(document_, &Document::changed, this, qOverload<>(&QWidget::update));
    connect(document_, &Document::frameArrived, this, qOverload<>(&QWidget::update));
    connect(document_, &Document::changed, this, &Lanes::describeAgain);
    onLanguage(this, [this] { update(); });
}

std::vector<const Branch*> Lanes::shown() const {
    const Run& run = document_->run();
    const auto rank = [&](const Branch* branch) {
        const bool marked = std::ranges::any_of(document_->bookmarks(), [&](const Bookmark& each) {
            return document_->isInShownRun(each) && each.branch == branch->id;
        });
        return std::tuple(branch == &run.recording.current(), branch == run.other(),
                          !branch->name.empty() || marked,
                          branch == run.recording.branches().data(), branch->id);
    };
    std::vector<const Branch*> all;
    for (const Branch& branch : run.recording.branches()) {
        all.push_back(&branch);
    }
    std::ranges::sort(all, std::greater(), rank);
    const bool anyNamed =
        std::ranges::any_of(all, [&](const Branch* branch) { return std::get<2>(rank(branch)); });
    all.resize(std::min(all.size(), anyNamed ? mostLanes : mostUnnamedLanes));
    std::ranges::sort(all, {}, &Branch::id);
    return all;
}

Lanes::LaneLayout Lanes::plan() const {
    LaneLayout plan{shown()};
    double names = 90 * size_;
    for (const Branch* branch : plan.branches) {
        plan.extent =
            std::max(plan.extent, roundedAxisLength(branch->length, document_->scenario()));
        names =
            std::max(names, Caption{titleOf(*branch, document_->recording()), {}, 12 * size_, true}
                                .extent()
                                .width());
    }
    plan.extent = heldExtent_.value_or(plan.extent);
    // Round the width up to 60 pixels, so that the track doesn't shift with every digit of a label.
    names = std::min(std::ceil(names / 60) * 60, width() * 0.28);
    plan.track = QRectF(rect()) - QMarginsF(names + 14, headHeight * size_, 22 * size_, 2);
    plan.pitch =
        plan.track.height() / static_cast<double>(std::max<std::size_t>(2, plan.branches.size()));
    return plan;
}

QPointF Lanes::placeOf(Step step, simcore::BranchId branch) const {
    const LaneLayout now = plan();
    return {now.xOf(step), now.yOf(branch).value_or(0)};
}

void Lanes::paintLane(Canvas& canvas, const LaneLayout& plan, const Branch& branch) const {
    const bool current = &branch == &document_->recording().current();
    const double y = *plan.yOf(branch.id);
    const QColor colour = colourOf(branch, colours());
    const Caption title{titleOf(branch, document_->recording()),
                        current ? colours().ink : colours().muted, 12 * size_, current};
    canvas.write(title.inLines(plan.track.left() - 10, 1, elisionOf(title.text)).front(), {0, y},
                 Qt::AlignLeft);
    canvas.segment({plan.track.left(), y}, {plan.track.right(), y}, {colours().rule, 2 * size_});
    const QPointF fork(plan.xOf(branch.fork), y);
    if (const std::optional<double> parent = plan.yOf(branch.parent)) {
        canvas.segment({fork.x(), *parent}, fork, {colour, 2 * size_});
    }
    canvas.segment(fork, {plan.xOf(branch.length) + 0.1, y}, {colour, (current ? 6 : 3.5) * size_});

    double lastMark = -100;
    for (const simcore::Edit& edit : branch.script->edits()) {
        // A brush stroke is hundreds of edits, so skip marks that would overlap.
        if (const double x = plan.xOf(edit.step); x - lastMark >= 9 * size_) {
            canvas.disc({x, y}, 3.5 * size_, colours().paper, {colour, 1.6 * size_});
            lastMark = x;
        }
    }
}

void Lanes::paintBookmarks(Canvas& canvas, const LaneLayout& plan) const {
    const std::vector<Bookmark>& bookmarks = document_->bookmarks();
    // Several slides may show one moment.
    std::map<std::pair<simcore::BranchId, Step>, QStringList> numbers;
    for (std::size_t i = 0; i < bookmarks.size(); ++i) {
        if (document_->isInShownRun(bookmarks[i])) {
            numbers[{bookmarks[i].branch, bookmarks[i].step}] << QString::number(i + 1);
        }
    }
    for (const auto& [moment, slides] : numbers) {
        if (const std::optional<double> y = plan.yOf(moment.first)) {
            const QColor colour = colours().third;
            const QPointF tip(plan.xOf(moment.second), *y - 2 * size_);
            canvas.triangle(tip, tip + QPointF(-5, -9) * size_, tip + QPointF(5, -9) * size_,
                            colour);
            canvas.write(
                {slides.first() + (slides.size() > 1 ? "+" : ""), colour, 10.5 * size_, true},
                tip + QPointF(4, -7) * size_, Qt::AlignLeft);
        }
    }
}

void Lanes::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    PainterCanvas canvas(painter);
    const LaneLayout now = plan();
    const auto extent = static_cast<double>(now.extent);
    for (const double step : ticksBetween(0, extent, extent * 70 * size_ / now.track.width())) {
        const Caption number{sayNumber(step, 9), colours().muted, 10.5 * size_};
        canvas.write(
            number,
            {std::min(now.xOf(std::llround(step)), width() - number.extent().width() / 2), 0},
            Qt::AlignTop);
    }
    for (const Branch* branch : now.branches) {
        paintLane(canvas, now, *branch);
    }
    paintBookmarks(canvas, now);
    if (const std::size_t folded = document_->recording().branches().size() - now.branches.size();
        folded > 0) {
        canvas.write({say(TR("branches", "%1 more").with(folded)) + " ▾", colours().accent,
                      11.5 * size_, true},
                     {0, 0}, Qt::AlignLeft | Qt::AlignTop);
    }
    const double x = now.xOf(document_->step());
    canvas.segment({x, now.track.top() - 2}, {x, now.track.bottom()}, {colours().ink, 1.5 * size_});
    canvas.disc({x, *now.yOf(document_->recording().current().id)}, 6.5 * size_, colours().paper,
                {colours().ink, 1.8 * size_});
}

void Lanes::mousePressEvent(QMouseEvent* event) {
    const LaneLayout now = plan();
    const QPointF at = event->position();
    const bool onName = at.x() < now.track.left() - 10;
    const bool onHead = at.y() < now.track.top();
    if (onName && onHead) {
        emit foldedClicked(event->globalPosition().toPoint());
        return;
    }
    const bool seeks = !onName && event->button() == Qt::LeftButton;
    heldExtent_ = seeks ? std::optional(now.extent) : std::nullopt;
    player_->pause();
    document_->switchTo(onHead ? document_->recording().current().id : now.branchAt(at.y()).id,
                        seeks ? now.stepAt(at.x()) : document_->step());
}

void Lanes::mouseMoveEvent(QMouseEvent* event) {
    if (heldExtent_) {
        player_->goTo(plan().stepAt(event->position().x()));
    }
}

void Lanes::mouseReleaseEvent(QMouseEvent* /*event*/) {
    heldExtent_.reset();
    update();
}

bool Lanes::event(QEvent* event) {
    if (const auto* help = dynamic_cast<QHelpEvent*>(event)) {
        const Branch& branch = plan().branchAt(help->y());
        QToolTip::showText(
            help->globalPos(),
            asRichText(letterOf(branch) + "  " + labelOf(branch, document_->recording())), this);
        return true;
    }
    return QWidget::event(event);
}

QString Lanes::description() const {
    const simcore::Recording& recording = document_->recording();
    return say(TR("description", "Step %1 of %2 on branch %3. Branches in all: %4.")
                   .with(document_->step(), recording.current().length,
                         titleOf(recording.current(), recording).simplified().toStdString(),
                         recording.branches().size()));
}

} // namespace ui
