#pragma once

namespace ui {

/// Gives the application the font families of the current language.
/// Returns whether they differ from those that it had.
bool useFontsOfLanguage();

} // namespace ui
