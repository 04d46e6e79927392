#pragma once

#include <simcore/script.h>

#include <QString>

// The one reader of typed numbers, for forms and for the command line. It works alike
// in every language. All of these throw simcore::BadInput with the reason.
namespace ui {

/// Takes 0.5, 0,5, 1e-3, 2×10³, 1/60 and ０．５, and the parameter's unit or one that
/// converts to it. In a whole-number field, 1.000 and 1,000 mean a thousand. A formula
/// comes back in ASCII.
[[nodiscard]] simcore::Value readValue(const simcore::Parameter& parameter, const QString& typed);

/// The same for a form, where an error names the label and not the identifier.
[[nodiscard]] simcore::Value readLabelled(simcore::Parameter parameter, const QString& typed);

/// The declaration for a number that is not a scenario's parameter.
[[nodiscard]] simcore::Parameter wholeNumber(const std::string& name, double min, double max);
[[nodiscard]] simcore::Parameter realNumber(const std::string& name,
                                            const simcore::Text& unit = {});

[[nodiscard]] std::int64_t readWhole(const std::string& name, const QString& typed,
                                     std::int64_t min, std::int64_t max);

} // namespace ui
