#include "core/infer/date_guess.h"

#include "core/infer/proposal.h"

#include <QRegularExpression>

namespace studio {

DateGuess::DateGuess(const QString& header) {
    static const QRegularExpression speaksOfDate("(^|_)(date|day|dt|dob|fecha)($|_)|datum");
    QStringList formats{"",         "dd/MM/yyyy", "MM/dd/yyyy", "dd-MM-yyyy", "MM-dd-yyyy", "MM.dd.yyyy",
                        "dd/MM/yy", "MM/dd/yy",   "dd.MM.yy",   "dd-MMM-yy",  "dd MMM yy",  "MMM d, yy"};
    // These shapes are also those of article numbers and sort codes.
    if (snakeCase(header).contains(speaksOfDate))
        formats << "yyyyMMdd" << "dd-MM-yy" << "MM-dd-yy";
    for (const QString& format : formats) {
        const QStringList given = format.isEmpty() ? QStringList() : QStringList{format};
        m_readings.push_back({format, ValueConverter({.type = ColumnType::Date, .formats = given})});
    }
}

void DateGuess::observe(Field field, Arena& arena) {
    // An ISO date fits every format, so one reading can answer for all.
    const bool isIso = field.text().size() >= 10 && field.text()[4] == '-' && field.text()[7] == '-';
    for (auto reading = m_readings.begin(); reading != m_readings.end();) {
        Value value;
        const Misfit misfit = reading->converter.convert(field, value, arena);
        const bool isVersionNumber = field.text().size() < 8 && reading->format == u"dd.MM.yy";
        m_hasTime = m_hasTime || misfit == Misfit::HasTimeOfDay;
        if ((misfit != Misfit::None && misfit != Misfit::HasTimeOfDay) || isVersionNumber)
            reading = m_readings.erase(reading);
        else if (isIso)
            return;
        else
            ++reading;
    }
}

QStringList DateGuess::formats() const {
    QStringList all;
    for (const Reading& reading : m_readings) {
        if (reading.format.isEmpty())
            return {QString()};
        all << reading.format;
    }
    return all;
}

} // namespace studio
