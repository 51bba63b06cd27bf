// A Scheduled Import as plain values. Each part knows its place in the JSON, for messages.
#pragma once

#include "core/definition/descriptor.h"
#include "core/definition/operation.h"
#include "core/definition/write_policy.h"

#include <optional>

namespace studio {

constexpr int definitionVersion = 1;

// The enumerators follow the order of their setting's choices.
enum class ColumnType { Text, Integer, Decimal, Real, Boolean, Date, DateTime, Time, Json };
enum class Duplicates { Reject, First, Last };
enum class OnMiss { Reject, Keep, Null };
enum class OnUpdate { Overwrite, Keep, KeepIfEmpty };
enum class OnFinding { Warn, Hold, Ignore };

const QStringList& columnTypeNames();
inline QString nameOf(ColumnType type) {
    return columnTypeNames()[int(type)];
}

inline bool isNumeric(ColumnType type) {
    return type == ColumnType::Integer || type == ColumnType::Decimal || type == ColumnType::Real;
}

inline bool isTemporal(ColumnType type) {
    return type == ColumnType::Date || type == ColumnType::DateTime || type == ColumnType::Time;
}

// Where in the file a value comes from: the first of these headers that is present, or a position from 1.
struct FieldSource {
    QStringList headers;
    int position = 0;

    bool operator==(const FieldSource&) const = default;
};

// The row of another table that a column's value names.
struct Reference {
    QString table;
    QStringList match;
    QString take;
    QString where;
    bool creates = false;
    std::vector<FieldSource> laterParts; // for each of `match` after the first, which is the column's own value
    QString place;
};

struct Column {
    QString name;
    FieldSource from;
    QString expression;
    ColumnType type = ColumnType::Text;
    std::optional<int> scale;
    bool required = false;
    bool trim = true;
    bool round = false;
    QStringList formats;
    QStringList nullValues;
    QStringList strip;
    QJsonValue defaultValue = QJsonValue::Undefined;
    QString lookup;
    OnMiss onMiss = OnMiss::Reject;
    QJsonValue constant = QJsonValue::Undefined;
    QString timeZone;
    QStringList negativeMarks;
    bool isPercent = false;
    int impliedDecimals = 0;
    QStringList trueValues;
    QStringList falseValues;
    bool normalizes = false;
    OnUpdate onUpdate = OnUpdate::Overwrite;
    bool takesTableDefault = false;
    std::optional<Reference> reference;
    QString place;

    bool isConstant() const { return !constant.isUndefined(); }
    // Whether a field of the file gives it.
    bool isRead() const { return expression.isEmpty() && !isConstant(); }
    // That of the file's value, which previews and changes show.
    ColumnType shownType() const { return reference ? ColumnType::Text : type; }
};

struct RowTest {
    QString expression;
    QString reason;
    QString place;
    bool onlyWarns = false; // of a change test
};

// A figure that the supplier states, and that the file's records must add up to.
struct ControlTotal {
    QString pattern; // its first group is the figure; empty if `field` says where that is
    QString field;
    bool isInName = false;
    QString sum; // a column; empty for the number of records
    QString place;
};

// The use of an extension, with every argument that has a fallback filled in.
struct Step {
    QString type;
    QJsonObject arguments;
    QString place;
};

// A lookup or an existence; one of values, sql and file is set.
struct CodeSource {
    QString name;
    QJsonValue values = QJsonValue::Undefined;
    QString sql;
    QString file;
    QString place;
};

// A column that the load fills in by itself.
struct Stamp {
    QString column;
    Owner owner;
};

// How a file says which rows of the table it restates.
struct RestatedPart {
    std::vector<int> columns;
    bool isRange = false; // of its one column
    int parent = -1;      // the index in Definition::files of the entry whose rows name values too
};

// A second table, with a row for each version of each row.
struct VersionTable {
    static inline const QString validFrom = QStringLiteral("valid_from");
    static inline const QString validTo = QStringLiteral("valid_to");
    static inline const QString load = QStringLiteral("load");

    QString table;
    std::vector<int> columns; // in their order, and with the key
    QString place;
};

struct FilePlan {
    size_t entry = 0;  // its index in the JSON's "files"
    size_t source = 0; // its index among Definition::sources()
    size_t sourceCount = 0;
    bool sameFile = false;
    bool hasParts = false;
    QString pattern;
    QJsonObject format;
    std::vector<Step> preProcessors;
    QString table;
    Mode mode = Mode::Sync;
    std::vector<Column> columns;
    std::vector<int> key; // indexes into columns
    Duplicates duplicates = Duplicates::Reject;
    QString scope;
    QString markDeleted;
    QString statusColumn;
    bool filtersUnknownKeys = false;
    std::vector<Stamp> stamps;
    std::optional<RestatedPart> restated;
    std::optional<VersionTable> history;
    std::vector<Step> manipulators;
    std::vector<RowTest> litmusTests;
    std::vector<RowTest> warningTests;
    std::vector<RowTest> changeTests;
    std::vector<ControlTotal> controlTotals;
    std::vector<Step> postRowProcessors;
    QString place;

    WritePolicy policy() const;
    bool hasReferences() const;
    // Which of a load's files it reads. A load may also be given one for every entry, as mended rows need.
    size_t sourceAmong(size_t files) const { return files > sourceCount ? entry : source; }
    // The columns of the key that are constants. They confine the import to its own rows.
    std::vector<int> keyConstants() const;
    // Ignores letter case, as databases do. -1 if there is none.
    int columnIndex(const QString& name) const;
};

struct Guards {
    QJsonObject settings; // with their fallbacks

    // Null if the guard is off.
    std::optional<double> limit(const QString& setting) const {
        return settings[setting].isDouble() ? std::optional(settings[setting].toDouble()) : std::nullopt;
    }
    OnFinding onFinding() const;
    // Whether "ignoreFindings" names a finding of this kind about these columns.
    bool ignores(const QString& kind, const QStringList& columns) const;
};

struct Definition {
    QJsonObject json;    // as written
    QJsonObject subPlan; // as written; empty if it names none
    QString name;
    QString connection;
    bool isAlwaysFull = false;
    bool altersTables = true;
    std::vector<FilePlan> files;
    std::vector<FilePlan> tablelessFiles; // they only prepare a file and hand it on
    std::vector<CodeSource> lookups;
    std::vector<CodeSource> existences;
    std::vector<Step> postProcessors;
    Guards guards;
    Operation operation;

    // The files with and without a table, as they are written.
    std::vector<const FilePlan*> entries() const;
    // For each file that a load takes, the first entry that reads it.
    std::vector<const FilePlan*> sources() const;
    // The index in `files` of the entry that loads a table, or -1.
    int indexOfTable(const QString& table) const;
};

// Validates and reads a definition. `subPlan` is the JSON of the sub-plan that it names, if any.
Definition readDefinition(const QJsonObject& json, const QJsonObject& subPlan, const Descriptors& extensions);
// Adds the workspace's lookups and existences, except those that the import's own hide.
void addSharedCodes(Definition& definition, const QJsonObject& shared);
// Fails unless the name can be a file's name on any system.
void validateImportName(const QString& name, const QString& place);

} // namespace studio
