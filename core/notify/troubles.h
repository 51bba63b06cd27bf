// An import's troubles since it last worked, so that each is told once and their end is told too.
#pragma once

#include "core/history/history.h"

namespace studio {

// It is a note in history. Change it in the step that makes the notice owed.
class Troubles {
public:
    Troubles(History& history, QString importName);

    bool any() const { return m_any; }
    bool wasTold(const QString& trouble) const { return m_told.contains(trouble); }
    void note(const QString& trouble, bool isTold);
    // Those of this kind are news when they come again.
    void forget(const QString& kind);
    void end();

private:
    void save();

    History& m_history;
    QString m_importName;
    bool m_any = false;
    QStringList m_told;
};

// Equal for another try that goes the same way, and different for another file.
QString troubleOf(const QString& kind, const Load& load);
// Numbers aside, such as those of loads and of milliseconds.
QString troubleOf(const QString& kind, QString reason);

} // namespace studio
