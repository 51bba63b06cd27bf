#include "core/infer/names.h"

#include "core/infer/proposal.h"
#include "core/read/headers.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace studio {

QString snakeCase(const QString& header) {
    static const QRegularExpression wordStart(R"((?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2}))");
    static const QRegularExpression gap(R"([^\p{L}\p{M}\p{N}]+)");
    QString words = header.normalized(QString::NormalizationForm_C);
    words.replace('%', " percent ").replace(wordStart, " ");
    return words.toLower().split(gap, Qt::SkipEmptyParts).join('_');
}

QStringList columnNamesFor(const QStringList& headers) {
    QStringList names;
    for (const QString& header : headers) {
        const QString name = snakeCase(header);
        names << (name.isEmpty() ? positionalHeader(names.size()) : name);
    }
    return distinctHeaders(names, names.size());
}

QString patternFor(const QString& path) {
    static const QRegularExpression suffixes(R"((\.[A-Za-z][A-Za-z0-9]{0,5}){1,2}$)");
    static const QRegularExpression wildcard(R"([\[\]*])");
    static const QRegularExpression digits(R"(\d+([-_.:T ]\d+)*)");
    const QString name = QFileInfo(path).fileName();
    const QString suffix = suffixes.match(name).captured();
    return name.chopped(suffix.size()).replace(wildcard, "?").replace(digits, "*") + suffix;
}

QString singularOf(const QString& name) {
    if (name.endsWith("ies"))
        return name.chopped(3) + 'y';
    if (name.endsWith("sses") || name.endsWith("xes") || name.endsWith("ches"))
        return name.chopped(2);
    return name.size() > 3 && name.endsWith('s') && !name.endsWith("ss") && !name.endsWith("us") ? name.chopped(1)
                                                                                                 : name;
}

} // namespace studio
