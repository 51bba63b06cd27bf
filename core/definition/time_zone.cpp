#include "core/definition/time_zone.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>
#include <QTimeZone>

#include <numeric>

namespace studio {
namespace {

QString zoneOfAbbreviation(const QString& name) {
    static const QHash<QString, QStringList> abbreviations{{"Europe/London", {"BST"}},
                                                           {"Europe/Lisbon", {"WET", "WEST"}},
                                                           {"Europe/Berlin", {"CET", "CEST", "MEZ", "MESZ"}},
                                                           {"Europe/Athens", {"EET", "EEST"}},
                                                           {"America/New_York", {"ET", "EST", "EDT"}},
                                                           {"America/Chicago", {"CT", "CST", "CDT"}},
                                                           {"America/Denver", {"MT", "MST", "MDT"}},
                                                           {"America/Los_Angeles", {"PT", "PST", "PDT"}},
                                                           {"Asia/Kolkata", {"IST"}},
                                                           {"Asia/Tokyo", {"JST"}},
                                                           {"Australia/Sydney", {"AEST", "AEDT"}},
                                                           {"UTC", {"UTC", "GMT", "Z"}}};
    for (auto zone = abbreviations.begin(); zone != abbreviations.end(); ++zone) {
        if (zone->contains(name, Qt::CaseInsensitive))
            return zone.key();
    }
    return {};
}

QString zoneOfOffset(const QString& name) {
    static const QRegularExpression offset(R"(\A(?:GMT|UTC)? *([+-]) *(\d\d?)(?::?(\d\d))?\z)",
                                           QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = offset.match(name);
    return match.hasMatch() ? "UTC" + match.captured(1) + match.captured(2).rightJustified(2, '0') + ':' +
                                  match.captured(3).rightJustified(2, '0')
                            : QString();
}

// The fewest letters to add, drop or replace.
int typosBetween(const QString& one, const QString& other) {
    std::vector<int> costs(size_t(other.size()) + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const QChar letter : one) {
        int diagonal = costs[0]++;
        for (size_t end = 1; end < costs.size(); ++end) {
            const int replacing = diagonal + (letter == other[qsizetype(end) - 1] ? 0 : 1);
            diagonal = std::exchange(costs[end], std::min({replacing, costs[end] + 1, costs[end - 1] + 1}));
        }
    }
    return costs.back();
}

QString zoneOfCity(const QString& name) {
    const auto cityOf = [](const QString& zone) { return zone.section('/', -1).toLower().replace(' ', '_'); };
    const QString city = cityOf(name);
    QString nearest;
    int fewest = std::min(2, int(city.size()) / 5) + 1;
    for (const QByteArray& id : QTimeZone::availableTimeZoneIds()) {
        const QString zone = QString::fromUtf8(id);
        if (const int typos = typosBetween(city, cityOf(zone)); typos < fewest && zone.contains('/')) {
            nearest = zone;
            fewest = typos;
        }
    }
    return nearest;
}

} // namespace

// Qt 6.4 takes any other word for a POSIX rule, so Berlin would be UTC and GMT+2 two hours behind it. Its own list of
// zones lacks names such as US/Eastern and Etc/UTC, so this looks where Qt reads them from.
bool isTimeZone(const QString& name) {
    static const QRegularExpression offset(R"(\AUTC([+-](0?\d|1[0-4])(:[0-5]\d)?)?\z)");
    return (offset.match(name).hasMatch() || QFileInfo("/usr/share/zoneinfo/" + name).isFile()) &&
           QTimeZone(name.toUtf8()).isValid();
}

QString timeZoneMeantBy(const QString& name) {
    const QString text = name.trimmed();
    for (const QString& zone :
         {text, zoneOfAbbreviation(text), zoneOfOffset(text),
          QString::fromUtf8(QTimeZone::windowsIdToDefaultIanaId(text.toUtf8())), zoneOfCity(text)}) {
        if (isTimeZone(zone))
            return zone;
    }
    return {};
}

QString describeUnknownTimeZone(const QString& name) {
    const QString meant = timeZoneMeantBy(name);
    return meant.isEmpty() ? Text::tr("%1 is not a time zone such as Europe/Berlin.").arg(quoted(name))
                           : Text::tr("%1 is not a time zone. Did you mean %2?").arg(quoted(name), meant);
}

} // namespace studio
