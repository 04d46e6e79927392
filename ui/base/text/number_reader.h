#pragma once

#include <simcore/script.h>

#include <QString>

#include <array>

// The one reader of typed numbers, for forms and for the command line. All of these throw
// simcore::BadInput with the reason.
namespace ui {

/// Takes 0.5, 0,5, 1e-3, 2×10³, 1/60 and ０．５, and the parameter's unit or one that
/// converts to it. In a whole-number field, 1.000 and 1,000 mean a thousand. A formula
/// comes back in ASCII. This is for the command line, and works alike in every language.
[[nodiscard]] simcore::Value readValue(const simcore::Parameter& parameter, const QString& typed);

/// A number such as 1.000, whose mark may be a decimal mark or may group the thousands.
class AmbiguousNumber : public simcore::BadInput {
public:
    AmbiguousNumber(const QString& typed, std::array<double, 2> readings);
    [[nodiscard]] const std::array<double, 2>& readings() const { return readings_; }

private:
    std::array<double, 2> readings_;
};

/// Reads a field of a form, where an error names the label and not the identifier. A name may come
/// first, as in "g = 9.8". A lone mark before three digits is a decimal mark if it is the
/// language's. Otherwise the range decides, and if both readings fit, it throws AmbiguousNumber.
[[nodiscard]] simcore::Value readLabelled(simcore::Parameter parameter, const QString& typed);

/// The declaration for a number that is not a scenario's parameter.
[[nodiscard]] simcore::Parameter wholeNumber(const std::string& name, double min, double max);
[[nodiscard]] simcore::Parameter realNumber(const std::string& name,
                                            const simcore::Text& unit = {});

[[nodiscard]] std::int64_t readWhole(const std::string& name, const QString& typed,
                                     std::int64_t min, std::int64_t max);

} // namespace ui
