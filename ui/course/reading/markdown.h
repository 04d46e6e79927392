#pragma once

class QRegularExpression;

namespace ui {

/// Finds what Markdown would take for HTML, other than the four tags that a lesson may use.
[[nodiscard]] const QRegularExpression& foreignTagPattern();
/// Finds code, which it captures as "code", and formulas: "display" for $$…$$, "inline" for $…$.
[[nodiscard]] const QRegularExpression& codeOrFormulaPattern();

} // namespace ui
