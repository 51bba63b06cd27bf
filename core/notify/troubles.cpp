#include "core/notify/troubles.h"

#include "core/base/hash.h"
#include "core/base/json.h"

#include <QRegularExpression>

namespace studio {
namespace {

const QString troublesNote = QStringLiteral("troubles");
constexpr qsizetype mostTroublesKept = 50;

} // namespace

Troubles::Troubles(History& history, QString importName) : m_history(history), m_importName(std::move(importName)) {
    const QString stored = history.store().note(m_importName, troublesNote);
    m_any = !stored.isEmpty();
    m_told = textsOf(storedJsonObject(stored).value("told"));
}

void Troubles::note(const QString& trouble, bool isTold) {
    m_any = true;
    if (isTold)
        m_told = (QStringList{trouble} + m_told).mid(0, mostTroublesKept);
    save();
}

void Troubles::forget(const QString& kind) {
    if (m_told.removeIf([&](const QString& trouble) { return trouble.startsWith(kind + ' '); }) > 0)
        save();
}

void Troubles::end() {
    m_any = false;
    m_told.clear();
    save();
}

void Troubles::save() {
    const QJsonObject stored{{"version", 1}, {"told", QJsonArray::fromStringList(m_told)}};
    m_history.store().setNote(m_importName, troublesNote, m_any ? compactJson(stored) : QString());
}

QString troubleOf(const QString& kind, const Load& load) {
    QString reason = load.reason;
    QString files;
    for (const LoadSource& source : load.sources) {
        reason.remove(source.path).remove(source.arrivalPath());
        // A database that is down is one trouble, whichever file meets it.
        if (!load.deservesRetry())
            files += source.hash;
    }
    return troubleOf(kind, reason) + ' ' + hashOf(files.toStdString()).toHex();
}

QString troubleOf(const QString& kind, QString reason) {
    static const QRegularExpression number(R"(\d[\d,.]*)");
    return kind + ' ' + hashOf(reason.remove(number).toStdString()).toHex();
}

} // namespace studio
