// What a mode and "markDeleted" mean for a table. Nothing else compares modes: it asks here.
#pragma once

#include <QStringList>

namespace studio {

// The enumerators follow the table of modes in write_policy.cpp.
enum class Mode { Sync, Upsert, Delta, Append, Replace };

const QStringList& modeNames();
inline QString nameOf(Mode mode) {
    return modeNames()[int(mode)];
}
// An empty or unknown name is the default mode.
Mode modeNamed(const QString& name);

// The questions that the mode answers alone. A stored load can ask them too.
class ModePolicy {
public:
    enum class Deletes { Nothing, AbsentKeys, RemovedKeys, EveryRow };

    explicit ModePolicy(Mode mode);

    bool isKeyed() const { return m_isKeyed; }
    // A key goes when no row of the file claims it.
    bool absenceDeletes() const { return m_deletes == Deletes::AbsentKeys; }
    // The file's status field marks the keys that go.
    bool hasRemoveRows() const { return m_deletes == Deletes::RemovedKeys; }
    bool deletesKeys() const { return absenceDeletes() || hasRemoveRows(); }
    // Every old row goes, and every good one is added.
    bool replaces() const { return m_deletes == Deletes::EveryRow; }
    // Each file stands for the whole table, so the rows of a load that is dropped come again with the next.
    bool isWholeTruth() const { return absenceDeletes() || replaces(); }
    // Rows only pile up, so a file with the bytes of an earlier one must add nothing.
    bool appliesAFileOnce() const { return !isKeyed() && !replaces(); }
    bool canLeaveOutDeletes() const { return !replaces(); }
    bool canBeUndone() const { return isKeyed(); }
    // Whether this setting of a file has any effect in the mode.
    bool usesSetting(const QString& key) const;

private:
    bool m_isKeyed;
    Deletes m_deletes;
};

// How one file of a definition writes its table.
class WritePolicy : public ModePolicy {
public:
    WritePolicy(Mode mode, QString markColumn) : ModePolicy(mode), m_markColumn(std::move(markColumn)) {}

    // If so, a deleted row stays, and has the time of its deletion in one more column after the mapped ones.
    bool marksDeletes() const { return !m_markColumn.isEmpty(); }
    const QString& markColumn() const { return m_markColumn; }

private:
    QString m_markColumn;
};

} // namespace studio
