#pragma once

#include "composing/slide_parts.h"
#include "workbench.h"

#include <QWidget>

namespace ui {

class SlidePart;

/// Puts the current slide's heading above a scene, and its text and image beside it.
class SlideFrame : public QWidget {
    Q_OBJECT
public:
    /// The audience always gets a heading, and a question only when it is due. The author sees
    /// what has been written, with the right choice marked.
    enum class Viewer : std::uint8_t { audience, author };

    SlideFrame(Workbench& bench, QWidget* scene, Viewer viewer);

    /// While it is off, there is only the scene.
    void setOn(bool on);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Content {
        Slide slide;
        SlideHeading::Shows shows = SlideHeading::Shows::title;

        bool operator==(const Content&) const = default;
    };

    [[nodiscard]] Content content() const;
    void refresh();
    void arrange();

    Workbench* bench_;
    Viewer viewer_;
    bool isOn_;
    QWidget* scene_;
    SlidePart* heading_;
    SlidePart* page_;
    Content shown_;
};

} // namespace ui
