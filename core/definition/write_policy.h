// What a mode and "markDeleted" mean for a table. Nothing else compares modes: it asks here.
#pragma once

#include <QStringList>

namespace studio {

// The enumerators follow the table of modes in write_policy.cpp.
enum class Mode { Sync, Upsert, Delta, Append, Replace, Update };

// Who has the last word on a column of a row that the table already has.
enum class Owner {
    File,
    FileUnlessEmpty,
    Table,
    // The stamps, which never make a row count as changed.
    AddedAt,
    ChangedAt,
    LoadNumber,
};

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

    explicit ModePolicy(Mode mode, bool restatesAPart = false);

    bool isKeyed() const { return m_isKeyed; }
    bool addsRows() const { return m_addsRows; }
    // A key goes when no row of the file claims it.
    bool absenceDeletes() const { return m_deletes == Deletes::AbsentKeys; }
    // The file's status field marks the keys that go.
    bool hasRemoveRows() const { return m_deletes == Deletes::RemovedKeys; }
    bool deletesKeys() const { return absenceDeletes() || hasRemoveRows(); }
    // Every old row goes, and every good one is added.
    bool replaces() const { return m_deletes == Deletes::EveryRow; }
    // The table, or the part of it that the file covers, ends up equal to the file.
    bool mirrors() const { return absenceDeletes() || replaces(); }
    bool restatesAPart() const { return m_restatesAPart; }
    // Each file stands for the whole table, so the rows of a load that is dropped come again with the next.
    bool isWholeTruth() const { return mirrors() && !restatesAPart(); }
    // Rows only pile up, so a file with the bytes of an earlier one must add nothing.
    bool appliesAFileOnce() const { return !isKeyed() && !replaces(); }
    bool canLeaveOutDeletes() const { return !replaces(); }

    // Whether this setting of a file, or of its columns, has any effect in the mode.
    bool usesSetting(const QString& key) const;

private:
    bool m_isKeyed;
    bool m_addsRows;
    Deletes m_deletes;
    bool m_restatesAPart;
};

// How one file of a definition writes its table.
class WritePolicy : public ModePolicy {
public:
    WritePolicy(ModePolicy mode, QString markColumn, QList<Owner> owners = {})
        : ModePolicy(mode), m_markColumn(std::move(markColumn)), m_owners(std::move(owners)) {}

    // Of the mapped columns and then the stamps. Empty if the file owns them all.
    const QList<Owner>& owners() const { return m_owners; }

    // If so, a deleted row stays, and has the time of its deletion in one more column after all others.
    bool marksDeletes() const { return !m_markColumn.isEmpty(); }
    const QString& markColumn() const { return m_markColumn; }

private:
    QString m_markColumn;
    QList<Owner> m_owners;
};

} // namespace studio
