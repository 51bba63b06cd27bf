#include "core/base/typed_date.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QLocale>
#include <QRegularExpression>

namespace studio {

QDate typedDate(const QString& typed) {
    static const QRegularExpression yearFirst(R"(\A(\d{4})([-/.])(\d\d?)\2(\d\d?)\z)");
    static const QRegularExpression yearLast(R"(\A(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4})\z)");
    static const QRegularExpression marks(R"([-.,\s]+)");
    if (const auto parts = yearFirst.match(typed); parts.hasMatch())
        return {parts.captured(1).toInt(), parts.captured(3).toInt(), parts.captured(4).toInt()};
    if (const auto parts = yearLast.match(typed); parts.hasMatch()) {
        const QDate dayFirst(parts.captured(4).toInt(), parts.captured(3).toInt(), parts.captured(1).toInt());
        const QDate monthFirst(parts.captured(4).toInt(), parts.captured(1).toInt(), parts.captured(3).toInt());
        // Whoever writes points puts the day first.
        if (parts.captured(2) == "." || !monthFirst.isValid())
            return dayFirst;
        if (dayFirst.isValid() && dayFirst != monthFirst)
            fail(ErrorKind::Usage, {},
                 Text::tr("%1 could mean two different dates. Write %2 or %3.")
                     .arg(quoted(typed), dayFirst.toString(Qt::ISODate), monthFirst.toString(Qt::ISODate)));
        return monthFirst;
    }
    const QString words = QString(typed).replace(marks, " ");
    for (const QLocale& locale : {QLocale(), QLocale::c()}) {
        for (const char* pattern : {"d MMM yyyy", "d MMMM yyyy", "MMM d yyyy", "MMMM d yyyy"}) {
            if (const QDate day = locale.toDate(words, pattern); day.isValid())
                return day;
        }
    }
    return {};
}

} // namespace studio
