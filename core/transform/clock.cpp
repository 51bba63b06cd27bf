#include "core/transform/clock.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QDateTime>

namespace studio {

TimeParser::TimeParser(const QStringList& formats, const QString& place) {
    for (const QString& format : formats) {
        if (!m_patterns.emplace_back(format).namesOnlyATime())
            fail(ErrorKind::Definition, place,
                 Text::tr("%1 is not a format for a time of day. Write the hour as HH and the minute as mm.")
                     .arg(quoted(format)),
                 "format");
    }
    for (const QString clock : {"h:mm:ss", "h:mm", "h:mm:ss.z", "h:mm:ss,z"}) {
        for (const char* halfOfDay : {"", " AP", "AP"})
            m_patterns.emplace_back(clock + halfOfDay);
    }
    m_patterns.emplace_back("h AP");
    m_patterns.emplace_back("hAP");
}

DateReading TimeParser::parse(std::string_view text, Moment& moment) const {
    for (const DatePattern& pattern : m_patterns) {
        if (pattern.match(text, moment)) {
            moment.year = 2000;
            return moment.isValid() ? DateReading::Read : DateReading::NoSuchDay;
        }
    }
    return DateReading::NotADate;
}

ZoneClock::ZoneClock(const QString& zone) : m_zone(zone.toUtf8()) {}

int ZoneClock::offsetAt(qint64 utcSeconds) const {
    return m_zone.offsetFromUtc(QDateTime::fromSecsSinceEpoch(utcSeconds, Qt::UTC));
}

// Asking the zone takes microseconds, so it is asked twice for each day, and more only when the clocks change.
ZoneClock::Shows ZoneClock::toUtc(Moment& moment) {
    constexpr qint64 secondsADay = 86'400;
    const qint64 day = QDate(1970, 1, 1).daysTo({moment.year, moment.month, moment.day});
    const auto [known, isNew] = m_offsetsAround.try_emplace(day);
    if (isNew)
        known->second = {offsetAt((day - 1) * secondsADay), offsetAt((day + 2) * secondsADay)};
    auto [offset, later] = known->second;
    const qint64 local = day * secondsADay + (qint64(moment.hour) * 60 + moment.minute) * 60 + moment.second;
    if (offset != later) {
        const bool isBefore = offsetAt(local - offset) == offset;
        if (isBefore == (offsetAt(local - later) == later))
            return isBefore ? Shows::Twice : Shows::Never;
        offset = isBefore ? offset : later;
    }
    const QDateTime utc = QDateTime::fromSecsSinceEpoch(local - offset, Qt::UTC);
    const QDate date = utc.date();
    const QTime time = utc.time();
    moment = {date.year(), date.month(), date.day(), time.hour(), time.minute(), time.second(), moment.nanosecond};
    return Shows::Once;
}

} // namespace studio
