// Turns a field into its column's type. Nothing is rounded, cut or guessed unless the column asks for it.
#pragma once

#include "core/base/decimal.h"
#include "core/base/value.h"
#include "core/definition/definition.h"
#include "core/read/record.h"
#include "core/transform/affixes.h"
#include "core/transform/clock.h"
#include "core/transform/date_parser.h"

namespace studio {

enum class Misfit {
    None,
    NotANumber,
    AmbiguousNumber,
    AmbiguousInExport,
    LacksPercentSign,
    HasSeparator,
    NotWhole,
    CutBySpreadsheet,
    OutOfRange,
    TooManyDecimals,
    TooManyDigits,
    NotABoolean,
    NotADate,
    NoSuchDay,
    AmbiguousDate,
    HasTimeOfDay,
    NotATime,
    SkippedByClocks,
    RepeatedByClocks,
    NotJson,
    ErrorCell,
};

// What the file and the database add to a column's own settings.
struct ValueRules {
    char decimalSeparator = 0;
    int maxDecimalDigits = realDigits;
    QString locale;
};

class ValueConverter {
public:
    explicit ValueConverter(const Column& column, ValueRules rules = {});

    // After trimming, nullValues, strip and normalize. Empty text means NULL. It lasts until the next call.
    Field cleaned(Field field) const;
    // Takes a cleaned field that is not empty. The value may point into the field or the arena.
    Misfit convert(Field field, Value& value, Arena& arena);
    FaultText describe(Misfit misfit, std::string_view text) const;

private:
    Field respelled(Field field) const;
    Misfit convertBoolean(std::string_view text, Value& value);
    Misfit scaleNumber(Field field, bool hasPercentSign);
    FaultText describeNoNumber(std::string_view text) const;
    FaultText describeNoDate(std::string_view text) const;
    Misfit convertNumber(Field field, Value& value, Arena& arena);
    Misfit convertDate(Field field, Value& value, Arena& arena);
    Misfit convertTime(std::string_view text, Value& value, Arena& arena);

    Column m_column;
    ValueRules m_rules;
    DateParser m_dates;
    std::optional<TimeParser> m_times;
    std::optional<ZoneClock> m_zone;
    std::vector<std::string> m_nullValues;
    Affixes m_affixes;
    std::vector<std::pair<std::string, bool>> m_truthValues; // its own, in one letter case
    bool m_respells;
    mutable std::string m_respelled;
    Decimal m_number;
    std::string m_text;
};

// A computed or stored value as a field, so that it passes through a column's type like any other.
Field fieldOf(const Value& value, Arena& arena);
Value valueOf(const QJsonValue& scalar, Arena& arena);

// The column's "value" in its type. Fails if it does not fit.
Value constantOf(const Column& column, Arena& arena);

} // namespace studio
