#pragma once

#include <QHash>
#include <QStringList>
#include <string>

namespace studio {

// Puts a date's words into English, from the language of a locale.
class MonthNames {
public:
    explicit MonthNames(const QString& locale);

    // Both are empty if the text names no month in that language.
    struct English {
        std::string whole; // with only the names of the month and the weekday replaced
        std::string plain; // without the weekday, and without words such as "de"
    };
    English translated(std::string_view text) const;

private:
    // From 1, or 0. Three or more first letters will do, if only one month has them.
    int monthOf(const QString& word) const;

    QHash<QString, int> m_months;
    QHash<QString, int> m_weekdays;
};

// The languages that a proposal tries, in order.
const QStringList& commonLocales();

} // namespace studio
