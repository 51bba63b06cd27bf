// Where a workspace keeps the bad and warn rows of its loads.
#pragma once

#include "core/base/job.h"

#include <QStringList>

#include <QSet>
#include <memory>
#include <optional>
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
    enum class Order { Line, Reason, Since };

    qint64 load = 0;
    ProblemKind kind = ProblemKind::Bad;
    int fileIndex = -1; // every file
    std::optional<ProblemGroup> group;
    Age age = Age::Any;
    QString key;       // its parts joined by ", "
    QString search;    // in the reason or any field
    QString condition; // SQL over the columns of bad_rows
    Order order = Order::Line;

    bool isDescending = false;
};

// One generation of one file of a load.
struct ProblemOrigin {
    qint64 load = 0;
    QString importName;
    int fileIndex = 0;
    int generation = 0;
};

// A Problem on its way in. It does not own its text.
struct ProblemEntry {
    qint64 line = 0;
    qint64 rowNumber = 0;
    qint64 sourceHash = 0; // knows the source row again in a later load
    qint64 firstLoad = 0;
    std::optional<std::string_view> key; // its parts joined by ", "
    std::string_view keyParts;           // a JSON list
    std::string_view data;               // a JSON object
    std::string_view file;               // with its member or sheet, if it has several
    std::string_view column;
    std::string_view reason;
    std::string_view cause;
};

// What it was given since the last flush is dropped with it. Until then, the stores are for nothing else.
class ProblemSink {
public:
    virtual ~ProblemSink() = default;
    virtual void add(ProblemKind kind, const ProblemEntry& entry) = 0;
    virtual void flush() = 0;
};

// Belongs to the thread that opened it.
class ProblemStore {
public:
    virtual ~ProblemStore() = default;

    virtual std::unique_ptr<ProblemSink> open(const ProblemOrigin& origin) = 0;
    // Removes the entries of later generations, and the warnings of the rows that turned out bad up to this one.
    virtual void settle(const ProblemOrigin& origin) = 0;
    virtual void setImport(qint64 load, const QString& importName) = 0;
    virtual void remove(qint64 load) = 0;

    // What to ask byId() for, in the query's order. Cancelling the job stops it.
    virtual std::vector<qint64> find(const ProblemQuery& query, const Job& job) = 0;
    virtual std::vector<Problem> byId(ProblemKind kind, std::span<const qint64> ids) = 0;
    // The largest first. Only the query's load, kind and file count.
    virtual std::vector<ProblemGroup> groups(const ProblemQuery& query) = 0;
    // Each entry's first load, once under its source hash and once under its faultIdentity().
    using FirstLoadVisit = std::function<void(qint64 identity, qint64 firstLoad)>;
    virtual void visitFirstLoads(ProblemKind kind, qint64 load, int fileIndex, const FirstLoadVisit& visit) = 0;
    virtual QSet<qint64> badLines(qint64 load, int fileIndex) = 0;
    // Of the rows that turned out bad in this generation.
    virtual qint64 countWarnedOf(const ProblemOrigin& origin) = 0;
};

} // namespace studio
