#pragma once

#include "markup/markdown.h"

#include <span>

namespace ui {

/// Pairs the marks of a paragraph, such as ** or <b>, which are the spans at the given places.
/// A pair styles what lies between, and its text is removed. Any other mark stays as typed.
///
/// Unlike in CommonMark, the asterisks of 2*3*4 and x**2 + y**2 are no marks, and punctuation may
/// stand just inside a mark, as in **「運動」**です.
void applyEmphasis(std::vector<MarkdownSpan>& spans, std::span<const std::size_t> marks);

} // namespace ui
