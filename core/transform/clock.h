#pragma once

#include "core/base/moment.h"
#include "core/transform/date_parser.h"

#include <QTimeZone>
#include <unordered_map>

namespace studio {

// Times of day as people spell them, and the clocks of a time zone.

class TimeParser {
public:
    // The usual spellings are read besides the formats.
    explicit TimeParser(const QStringList& formats = {}, const QString& place = {});

    DateReading parse(std::string_view text, Moment& moment) const;

private:
    std::vector<DatePattern> m_patterns;
};

class ZoneClock {
public:
    enum class Shows { Once, Never, Twice };

    explicit ZoneClock(const QString& zone);

    // If the clocks showed this time once, it becomes UTC.
    Shows toUtc(Moment& moment);

private:
    int offsetAt(qint64 utcSeconds) const;

    QTimeZone m_zone;
    std::unordered_map<qint64, std::pair<int, int>> m_offsetsAround; // by day: a day before it, and a day after
};

} // namespace studio
