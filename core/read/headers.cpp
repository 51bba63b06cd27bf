#include "core/read/headers.h"

#include <QSet>

namespace studio {

QString comparableHeader(const QString& header) {
    return header.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
}

qsizetype countWanted(const QStringList& headers, const QList<QStringList>& wanted) {
    QSet<QString> present;
    for (const QString& header : headers)
        present.insert(comparableHeader(header));
    return std::ranges::count_if(wanted, [&](const QStringList& aliases) {
        return std::ranges::any_of(aliases,
                                   [&](const QString& name) { return present.contains(comparableHeader(name)); });
    });
}

QString positionalHeader(qsizetype index) {
    return "column" + QString::number(index + 1);
}

QStringList distinctHeaders(const QStringList& headers, qsizetype count) {
    QStringList names;
    QSet<QString> taken;
    for (qsizetype index = 0; index < std::max(count, headers.size()); ++index) {
        const QString wanted = index < headers.size() ? headers[index] : positionalHeader(index);
        QString name = wanted;
        for (int copy = 2; taken.contains(name); ++copy)
            name = wanted + '_' + QString::number(copy);
        taken.insert(name);
        names << name;
    }
    return names;
}

QStringList comparableHeaders(QStringList headers) {
    std::ranges::transform(headers, headers.begin(), comparableHeader);
    return headers;
}

} // namespace studio
