#include "core/infer/date_guess.h"

#include "core/infer/proposal.h"

#include <QRegularExpression>

namespace studio {

DateGuess::DateGuess(const QString& header, const QString& locale) {
    static const QRegularExpression speaksOfDate("(^|_)(date|day|dt|dob|fecha)($|_)|datum");
    QStringList formats{"",         "dd/MM/yyyy", "MM/dd/yyyy", "dd-MM-yyyy", "MM-dd-yyyy", "MM.dd.yyyy",
                        "dd/MM/yy", "MM/dd/yy",   "dd.MM.yy",   "dd-MMM-yy",  "dd MMM yy",  "MMM d, yy"};
    // These shapes are also those of article numbers and sort codes.
    if (snakeCase(header).contains(speaksOfDate))
        formats << "yyyyMMdd" << "dd-MM-yy" << "MM-dd-yy";
    for (const QString& format : formats)
        m_readings.push_back({format, ValueConverter({})});
    if (!locale.isEmpty())
        m_locales = {locale};
    setLocale(locale);
}

void DateGuess::setLocale(const QString& locale) {
    for (Reading& reading : m_readings) {
        const QStringList given = reading.format.isEmpty() ? QStringList() : QStringList{reading.format};
        reading.converter = ValueConverter({.type = ColumnType::Date, .formats = given}, {.locale = locale});
    }
}

void DateGuess::observe(Field field, Arena& arena) {
    if (m_readings.empty())
        return;
    followLanguage(field, arena);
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

// Languages share some names, so each value that English cannot read narrows them down.
void DateGuess::followLanguage(Field field, Arena& arena) {
    constexpr size_t mostValuesAsked = 400;
    static const QStringList shortYears{"dd-MMM-yy", "dd MMM yy"};
    if (m_askedValues.size() > mostValuesAsked || m_askedValues.contains(std::string(field.text())))
        return;
    if (Value value; m_english.convert(field, value, arena) != Misfit::NotADate)
        return;
    m_askedValues.emplace(field.text());
    QStringList locales = localesOfDate(field.text()) + localesOfDate(field.text(), shortYears);
    locales.removeIf([this](const QString& one) { return m_locales && !m_locales->contains(one); });
    if (!locales.isEmpty() && locales != m_locales) {
        m_locales = locales;
        setLocale(locales.front());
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
