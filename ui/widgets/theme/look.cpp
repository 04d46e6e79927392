#include "theme/look.h"
#include "canvas/fonts.h"
#include "text/language.h"
#include "theme/style.h"

#include <QApplication>
#include <QFile>
#include <QFontInfo>

#include <QRegularExpression>
#include <QToolTip>
#include <QWidget>

namespace ui {

namespace {

ThemeManager& themeManager() {
    auto* found = qApp->findChild<ThemeManager*>({}, Qt::FindDirectChildrenOnly);
    return found != nullptr ? *found : *new ThemeManager(qApp);
}

QPalette widgetPaletteOf(const Palette& own) {
    QPalette palette(own.panel, own.panel);
    palette.setColor(QPalette::Base, own.paper);
    palette.setColor(QPalette::AlternateBase, own.panel);
    palette.setColor(QPalette::Highlight, own.accent);
    palette.setColor(QPalette::HighlightedText, own.paper);
    palette.setColor(QPalette::PlaceholderText, own.muted);
    palette.setColor(QPalette::ToolTipBase, own.marker);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, own.ink);
        palette.setColor(QPalette::Disabled, role, blend(own.muted, own.panel, 0.4));
    }
    return palette;
}

QString styleSheetOf(const Palette& own, double scale) {
    QFile file(":/theme/widgets.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"$paper", own.paper},
        {"$panel", own.panel},
        {"$rule", own.rule},
        {"$ink", own.ink},
        {"$muted", own.muted},
        {"$accent", own.accent},
        {"$selection", own.selection},
        {"$warning", own.warning},
        {"$marker", own.marker},
        {"$thumb", blend(own.muted, own.paper, 0.5)},
        {"$result", blend(own.third, own.ink, 0.25)}};
    for (const auto& [name, colour] : names) {
        sheet.replace(name, colour.name());
    }
    static const QRegularExpression pointSize(R"(([\d.]+)(?=pt;))");
    for (auto size = pointSize.match(sheet); size.hasMatch();) {
        const QString scaled = QString::number(size.captured().toDouble() * scale);
        sheet.replace(size.capturedStart(), size.capturedLength(), scaled);
        size = pointSize.match(sheet, size.capturedStart() + scaled.size());
    }
    return sheet;
}

void adaptWidgetsToLanguage() {
    if (useFontsOfLanguage()) {
        // Widgets under a style sheet take a new font only when the sheet is set again.
        QApplication::setFont(QGuiApplication::font());
        qApp->setStyleSheet(qApp->styleSheet());
    }
    for (QWidget* window : QApplication::topLevelWidgets()) {
        window->setLocale(QLocale());
    }
}

} // namespace

ThemeManager::ThemeManager(QObject* parent)
    : QObject(parent), systemPointSize_(QApplication::font().pointSizeF()) {
    if (systemPointSize_ <= 0) { // The system gave it in pixels.
        systemPointSize_ = QFontInfo(QApplication::font()).pointSizeF();
    }
    QApplication::setStyle(new Style);
    // The first sheet brings back the system's own fonts for lists and menus, so it precedes ours.
    qApp->setStyleSheet("* {}");
    onLanguage(this, adaptWidgetsToLanguage);
}

void ThemeManager::apply(Look look) {
    look_ = look;
    QFont font = QApplication::font();
    font.setPointSizeF(systemPointSize_ * textScale());
    QApplication::setFont(font);
    QApplication::setPalette(widgetPaletteOf(colours()));
    QToolTip::setPalette(QApplication::palette());
    qApp->setStyleSheet(styleSheetOf(colours(), textScale()));
    emit changed();
}

void applyLook(Look look) { themeManager().apply(look); }

Look currentLook() { return themeManager().look(); }

void resizeWithText(QWidget& dialog, QSize atNormalText) {
    dialog.resize((atNormalText * textScale()).boundedTo(dialog.parentWidget()->size() * 0.9));
}

void onLook(QObject* owner, const std::function<void()>& restyle) {
    QObject::connect(&themeManager(), &ThemeManager::changed, owner, restyle);
    restyle();
}

} // namespace ui
