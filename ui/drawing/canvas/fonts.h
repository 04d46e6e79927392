#pragma once

namespace ui {

/// The packages for Windows and for any Linux bring their own fonts.
void loadPackagedFonts();

/// Gives the application the font families of the current language.
/// Returns whether they differ from those that it had.
bool useFontsOfLanguage();

} // namespace ui
