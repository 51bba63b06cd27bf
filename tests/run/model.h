// The rules of a load, stated as plainly as possible and with no thought for speed.
#pragma once

#include "core/history/load.h"

#include <map>
#include <set>

namespace studio::tests {

struct FeedRow {
    QString id;
    QString name;
    QString qty;
    QString country;
    bool isRemove = false;
    bool isRagged = false;

    // Without the status, which does not count in knowing a bad row again.
    QString source() const { return QStringList{id, name, qty, country, isRagged ? "ragged" : ""}.join(','); }
};

enum class Restates { Nothing, Names, RangeOfQty };

// A qty of 13 fails a litmus test, and one of 90 or more a warning test.
struct FeedRules {
    Mode mode = Mode::Sync;
    Duplicates duplicates = Duplicates::Reject;
    bool marksDeletes = false;
    bool mapsCountry = false;
    bool hasScope = false;       // which a qty of 80 or more does not meet
    bool testsChanges = false;   // a qty may not rise by more than 30, and a new name is warned of
    std::optional<int> leastQty; // a filter
    QMap<QString, QString> countries;
    bool refersToCountries = false; // in a table, in place of the lookup
    bool filtersUnknownKeys = false;
    Owner ownerOfName = Owner::File;
    Restates restates = Restates::Nothing; // in the modes that can
    bool keepsHistory = false;
    bool hasStamps = false;
    bool hasConstant = false;

    ModePolicy policy() const { return ModePolicy(mode, restates != Restates::Nothing && ModePolicy(mode).mirrors()); }
};

struct ModelRow {
    QString name;
    QString qty;
    QString country;
    bool isMarked = false;
    int writtenBy = 0; // a load's serial, which makes no change

    bool operator==(const ModelRow& other) const {
        return std::tie(name, qty, country, isMarked) == std::tie(other.name, other.qty, other.country, other.isMarked);
    }
};

struct ModelState {
    std::multimap<QString, ModelRow> table;
    std::set<QString> knownBadRows;
    std::set<QString> appendedFiles;
    QStringList endedVersions;
};

struct ModelLoad {
    ModelState after;
    LoadCounts counts;
    QList<int> badLines;
    QList<int> warnLines;
    bool isHeld = false;
};

QString csvOf(const std::vector<FeedRow>& rows);
ModelLoad modelLoad(const ModelState& before, const FeedRules& rules, const std::vector<FeedRow>& rows, bool deletes,
                    int serial);

} // namespace studio::tests
