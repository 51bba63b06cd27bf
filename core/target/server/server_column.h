// A real column on a server: which types it can take, and which values it would alter without a word.
#pragma once

#include "core/target/server/link.h"
#include "core/target/table_description.h"

namespace studio {

struct ServerColumn {
    QString name;
    QString declaredType;
    ServerKind kind = ServerKind::Other;
    bool isRequired = false;
    bool isComputed = false;
    bool isFilledIn = false;
    bool isFixed = false; // it can be given to a new row, and never changed
    // SQL for its value, with %1 for its name; and the same for a value that must come back bit for bit.
    QString reading = QStringLiteral("%1");
    QString exactReading;
    QString conversion; // the end of the cast that makes a value comparable with it

    // SQL, with %1 for a text, that gives the value which it would store. Then the same before its limits apply.
    QString respelling;
    QString unlimitedRespelling;
    QString sequence; // that gives its default, as a literal
    bool maySetSequence = false;
    bool isArray = false;
    bool roundsJsonNumbers = false;

    std::optional<int> length;          // of text, in characters
    std::optional<size_t> byteLimit;    // of text, in the column's character set
    std::optional<int> widestCharacter; // in bytes, unless that set is UTF-8
    std::optional<int> wholeDigits;     // of a number
    std::optional<int> scale;           // of a number, or of the seconds; -2 means whole hundreds
    bool isSinglePrecision = false;
    bool showsTiesInFull = false; // numbers that lie halfway between two floats
    bool isPadded = false;
    bool isUuid = false;
    bool refusesNulCharacter = false;
    bool refusesNegatives = false;
    bool replacesNull = false;
    std::optional<QStringList> labels; // of an enumeration

    // Takes the limits from a type such as varchar(20) or decimal(8,2). The kind must be set.
    void readLimits(const QString& type);
    bool canHold(ColumnType type) const;
    // Whether it gives values of that type back in a spelling of its own.
    bool respells(ColumnType type) const;
    // SQL for its value, with %1 for its name. Without a type, it is not mapped.
    QString readingAs(std::optional<ColumnType> type) const;
    // Why the column would not give the value back as it is; null if it would.
    QString misfitOf(const Value& value) const;
    // A server reads a long decimal as far as its decimals go, whatever column it is meant for.
    Value asSent(const Value& value) const {
        return kind == ServerKind::Real && value.kind == Value::Kind::Decimal ? Value::ofReal(value.toReal()) : value;
    }
    DescribedColumn described() const;
};

// A stored value in the form that its mapped type gives equal values.
Value asMapped(const Value& stored, ColumnType type, Arena& arena);

// A JSON list as PostgreSQL spells an array. Null if it is no list.
std::optional<std::string> arrayLiteralOf(std::string_view json);

} // namespace studio
