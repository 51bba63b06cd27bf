// The benchmark's made-up parts list, which is the same for the same settings.
#pragma once

#include <QDir>
#include <QJsonObject>

namespace studio::bench {

// What a file holds. The others are told by how they differ from the first.
enum class Edition {
    First,
    Nightly, // 1% of the rows changed, 0.5% added and 0.5% gone
    AllChanged,
    AllBad,
    AllWarned,
};

struct Feed {
    qint64 rows = 0;
    QString suffix = "csv";
    int columns = 12;
    int wordsOfNotes = 8; // on average
    bool quotesEveryField = false;
    QStringList key{"code"};
    QJsonObject fileSettings; // besides the plain ones
    bool refersToMakers = false;

    QStringList headers() const;
    QJsonObject definition(const QString& name) const;
    // What a rival loads into.
    QString createTableStatement(const QString& table) const;
    // The counts that a load of this edition must report, where the table holds the first.
    QJsonObject countsOf(Edition edition) const;
    // Writes the file, in a shuffled order of its own, unless the folder has it already. Returns its path.
    QString file(Edition edition, const QDir& folder) const;
};

} // namespace studio::bench
