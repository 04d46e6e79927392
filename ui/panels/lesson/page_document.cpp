#include "lesson/page_document.h"

#include "lesson/formula_object.h"
#include "reading/markdown.h"
#include "theme/look.h"

#include <QAbstractTextDocumentLayout>
#include <QImage>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QUrl>

namespace ui {

namespace {

/// A character for private use holds a formula's place while Qt reads the Markdown.
constexpr QChar formulaMarker(0xe000);

struct Formula {
    QString tex;
    bool displayed = false;
};

QString withFormulaMarkers(QString markdown, std::vector<Formula>& formulas) {
    const auto withoutHtml = [](QString prose) {
        return prose.replace(foreignTagPattern(), R"(\\1)");
    };
    markdown.remove(formulaMarker);
    QString result;
    qsizetype done = 0;
    for (const auto& match : codeOrFormulaPattern().globalMatch(markdown)) {
        result += withoutHtml(markdown.mid(done, match.capturedStart() - done));
        done = match.capturedEnd();
        if (match.hasCaptured("code")) {
            result += match.captured();
        } else {
            formulas.push_back({match.captured("display") + match.captured("inline"),
                                match.hasCaptured("display")});
            result += formulaMarker;
        }
    }
    return result + withoutHtml(markdown.mid(done));
}

/// Left to itself, a QTextDocument would open any file that a page names.
class SandboxedDocument final : public QTextDocument {
protected:
    QVariant loadResource(int /*type*/, const QUrl& /*name*/) override {
        QImage nothing(16, 16, QImage::Format_RGB32);
        nothing.fill(colours().rule);
        return nothing;
    }
};

void styleBlock(const QTextBlock& block, double pointSize) {
    QTextCursor cursor(block);
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    QTextBlockFormat format = block.blockFormat();
    const int level = format.headingLevel();
    const bool code = format.hasProperty(QTextFormat::BlockCodeLanguage);
    format.setTopMargin(level > 0 && block.blockNumber() > 0 ? 12 : 0);
    format.setBottomMargin(
        code && block.next().blockFormat().hasProperty(QTextFormat::BlockCodeLanguage) ? 0 : 8);
    format.setLineHeight(code || level > 0 ? 0 : 2, QTextBlockFormat::LineDistanceHeight);
    format.setNonBreakableLines(false);
    QTextCharFormat letters;
    if (code) {
        format.setBackground(colours().panel);
        letters.setFontFamilies({"Noto Sans Mono", "monospace"});
        letters.setFontPointSize(pointSize * 0.85);
    } else if (level > 0) {
        letters.setProperty(QTextFormat::FontSizeAdjustment, level == 1 ? 1 : 0);
        letters.setForeground(level == 1 ? colours().ink : colours().muted);
    }
    cursor.setBlockFormat(format);
    cursor.mergeCharFormat(letters);
}

QTextCharFormat withImage(QTextImageFormat format, QTextDocument& document,
                          const std::function<QImage(const QString&)>& load, int width) {
    const QImage image = load(QUrl(format.name()).path());
    format.setName("image:" + QString::number(image.cacheKey()));
    if (!image.isNull()) {
        document.addResource(QTextDocument::ImageResource, format.name(), image);
        format.setWidth(std::min(image.width(), std::max(100, width - 36)));
    }
    return format;
}

void placeFormulas(QTextDocument& document, std::span<const Formula> formulas) {
    QTextCursor cursor(&document);
    for (const auto& [tex, displayed] : formulas) {
        cursor = document.find(QString(formulaMarker), cursor);
        if (cursor.isNull()) {
            return;
        }
        cursor.insertText(QString(QChar::ObjectReplacementCharacter),
                          FormulaObject::formatFor(tex, displayed, cursor.charFormat()));
        if (displayed && cursor.block().length() == 2) {
            QTextBlockFormat centred;
            centred.setAlignment(Qt::AlignHCenter);
            centred.setBottomMargin(10);
            cursor.mergeBlockFormat(centred);
        }
    }
}

} // namespace

QTextDocument* makePageDocument(const QString& markdown, const Course& course, const Lesson* lesson,
                                const QFont& font, int width) {
    auto* document = new SandboxedDocument;
    std::vector<Formula> formulas;
    document->setDefaultFont(font);
    document->setMarkdown(
        withFormulaMarkers(lesson != nullptr ? lesson->filled(markdown) : markdown, formulas));
    document->setDocumentMargin(12);

    const auto load = [&](const QString& name) {
        try {
            return lesson != nullptr ? QImage::fromData(course.bytesOf(lesson->id + '/' + name))
                                     : QImage();
        } catch (const simcore::BadInput&) {
            return QImage(); // checkPage reports the faulty image.
        }
    };
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        styleBlock(block, font.pointSizeF());
        for (auto [start, length, format] : block.textFormats()) {
            if (format.isImageFormat()) {
                format = withImage(format.toImageFormat(), *document, load, width);
            } else if (format.isAnchor()) {
                format.setForeground(colours().accent);
                format.setFontUnderline(true);
            } else if (format.fontFixedPitch() ||
                       format.fontFamilies().toStringList().contains("monospace")) {
                format.setFontFamilies({"Noto Sans Mono", "monospace"});
                format.setFontPointSize(font.pointSizeF() * 0.85);
            }
            QTextCursor cursor(block);
            cursor.setPosition(block.position() + start);
            cursor.setPosition(block.position() + start + length, QTextCursor::KeepAnchor);
            cursor.setCharFormat(format);
        }
    }
    placeFormulas(*document, formulas);
    document->documentLayout()->registerHandler(FormulaObject::type, new FormulaObject(document));
    return document;
}

} // namespace ui
