// Numbers as people spell them. A spelling with two meanings is never guessed.
#pragma once

#include "core/base/decimal.h"

#include <string_view>

namespace studio {

enum class NumberReading { Plain, WithExponent, Ambiguous, NotANumber };

// (12.50) and 12.50- are negative, and 12,- is 12.
// `decimalSeparator` is '.', ',' or 0 when no setting says. `number` is reused, to spare an allocation.
NumberReading parseNumber(std::string_view text, char decimalSeparator, Decimal& number);

} // namespace studio
