#include "core/transform/month_names.h"

#include "core/base/text.h"

#include <QLocale>
#include <QRegularExpression>

namespace studio {

namespace {

// People leave out accents, and write ae for ä.
QString comparableName(const QString& name) {
    static const QRegularExpression noLetter(R"(\P{L})");
    return name.normalized(QString::NormalizationForm_D).remove(noLetter).toCaseFolded().replace("aerz", "arz");
}

} // namespace

MonthNames::MonthNames(const QString& locale) {
    const QLocale language(locale);
    for (const QLocale::FormatType length : {QLocale::LongFormat, QLocale::ShortFormat}) {
        for (int month = 1; month <= 12; ++month) {
            // In some languages the name within a date starts with "de".
            for (const QString& name : {language.monthName(month, length), language.standaloneMonthName(month, length)})
                m_months[comparableName(name.section(' ', -1))] = month;
        }
        for (int day = 1; day <= 7; ++day)
            m_weekdays[comparableName(language.dayName(day, length))] = day;
    }
    if (language.language() == QLocale::German)
        m_months.insert({{"mrz", 3}, {"janner", 1}});
}

int MonthNames::monthOf(const QString& word) const {
    if (const int exact = m_months.value(word); exact > 0 || word.size() < 3)
        return exact;
    int found = 0;
    for (auto name = m_months.begin(); name != m_months.end(); ++name) {
        if (!name.key().startsWith(word))
            continue;
        if (found != 0 && found != name.value())
            return 0;
        found = name.value();
    }
    return found;
}

MonthNames::English MonthNames::translated(std::string_view text) const {
    static const QRegularExpression word(R"(([\p{L}\p{M}]+(?:-feira)?)\.?)");
    static const QStringList fillers{"de",   "del", "den", "der", "le", "er",  "o",    "r",  "г",
                                     "года", "um",  "uhr", "a",   "as", "las", "alle", "om", "kl"};
    const QString whole = toQString(text);
    QList<QRegularExpressionMatch> words;
    for (const QRegularExpressionMatch& match : word.globalMatch(whole))
        words << match;
    // "mar." may be a Tuesday, which stands before the month.
    qsizetype month = words.size() - 1;
    while (month >= 0 && monthOf(comparableName(words[month].captured(1))) == 0)
        --month;
    if (month < 0)
        return {};

    QString kept = whole;
    QString plain = whole;
    for (qsizetype index = words.size(); index-- > 0;) {
        const QRegularExpressionMatch& match = words[index];
        const QString name = comparableName(match.captured(1));
        const int weekday = index == 0 && index != month ? m_weekdays.value(name) : 0;
        const QString english = index == month ? QLocale::c().monthName(monthOf(name))
                                : weekday > 0  ? QLocale::c().dayName(weekday)
                                               : QString();
        if (!english.isEmpty())
            kept.replace(match.capturedStart(1), match.capturedLength(1), english);
        if (index == month || weekday > 0 || fillers.contains(name))
            plain.replace(match.capturedStart(), match.capturedLength(), index == month ? english : QString());
    }
    plain = plain.simplified();
    return {kept.toStdString(), plain.sliced(plain.startsWith(',') ? 1 : 0).trimmed().toStdString()};
}

const QStringList& commonLocales() {
    static const QStringList locales{"de", "fr", "es", "it", "nl", "pt", "pl", "sv",
                                     "da", "nb", "cs", "tr", "ro", "ru", "fi"};
    return locales;
}

} // namespace studio
