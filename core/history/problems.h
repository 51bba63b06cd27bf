// Reads a load's bad or warn rows: filtered, sorted, grouped and a page at a time.
#pragma once

#include "core/history/history.h"

#include <span>

namespace studio {

enum class ProblemKind { Bad, Warn };

// One failed check.
struct Problem {
    int fileIndex = 0;
    qint64 line = 0;
    qint64 rowNumber = 0;
    QStringList key; // empty if it is lost
    QString column;
    QString reason;
    QString cause;
    QStringList fields;   // the source row; it may have more or fewer than the file has headers
    qint64 firstLoad = 0; // since when the same source row has had a problem
};

struct ProblemGroup {
    QString cause;
    QString column;
    qint64 count = 0;
    qint64 newCount = 0;

    bool operator==(const ProblemGroup&) const = default;
};

struct ProblemQuery {
    enum class Age { Any, New, Known };
    enum class Order { Line, Reason, Since, Field };

    qint64 load = 0;
    ProblemKind kind = ProblemKind::Bad;
    int fileIndex = -1; // every file
    std::optional<ProblemGroup> group;
    Age age = Age::Any;
    QString key;       // its parts joined by ", "
    QString search;    // in the reason or any field
    QString condition; // SQL over the columns of bad_rows
    Order order = Order::Line;
    int orderField = 0;
    bool isDescending = false;
};

// What to ask problemsById() for, in the query's order. Cancelling the job stops it.
std::vector<qint64> findProblems(const Workspace& workspace, const ProblemQuery& query, const Job& job = {});
std::vector<Problem> problemsById(History& history, ProblemKind kind, std::span<const qint64> ids);
// The largest first. Only the query's load, kind and file count.
std::vector<ProblemGroup> problemGroups(History& history, const ProblemQuery& query);

} // namespace studio
