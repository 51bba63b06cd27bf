// A Scheduled Import as plain values. Each part knows its place in the JSON, for messages.
#pragma once

#include "core/definition/descriptor.h"
#include "core/definition/operation.h"
#include "core/definition/write_policy.h"

#include <optional>

namespace studio {

constexpr int definitionVersion = 1;

// The enumerators follow the order of their setting's choices.
enum class ColumnType { Text, Integer, Decimal, Real, Boolean, Date, DateTime };
enum class Duplicates { Reject, First, Last };
enum class OnMiss { Reject, Keep, Null };
enum class OnFinding { Warn, Hold, Ignore };

const QStringList& columnTypeNames();
inline QString nameOf(ColumnType type) {
    return columnTypeNames()[int(type)];
}

// Where in the file a value comes from: the first of these headers that is present, or a position from 1.
struct FieldSource {
    QStringList headers;
    int position = 0;

    bool operator==(const FieldSource&) const = default;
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
    QString place;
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

struct FilePlan {
    size_t entry = 0; // its index in the JSON's "files"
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
    std::vector<Step> manipulators;
    std::vector<RowTest> litmusTests;
    std::vector<RowTest> warningTests;
    std::vector<RowTest> changeTests;
    std::vector<ControlTotal> controlTotals;
    std::vector<Step> postRowProcessors;
    QString place;

    WritePolicy policy() const { return {mode, markDeleted}; }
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
    std::vector<FilePlan> files;
    std::vector<FilePlan> tablelessFiles; // they only prepare a file and hand it on
    std::vector<CodeSource> lookups;
    std::vector<CodeSource> existences;
    std::vector<Step> postProcessors;
    Guards guards;
    Operation operation;

    // The files with and without a table, as they are written.
    std::vector<const FilePlan*> entries() const;
};

// Validates and reads a definition. `subPlan` is the JSON of the sub-plan that it names, if any.
Definition readDefinition(const QJsonObject& json, const QJsonObject& subPlan, const Descriptors& extensions);
// Adds the workspace's lookups and existences, except those that the import's own hide.
void addSharedCodes(Definition& definition, const QJsonObject& shared);
// Fails unless the name can be a file's name on any system.
void validateImportName(const QString& name, const QString& place);

} // namespace studio
