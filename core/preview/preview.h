// A file as a load would see it, filled by one thread while others read it.
#pragma once

#include "core/definition/workspace.h"
#include "core/preview/preview_spool.h"
#include "core/read/piece.h"

#include <map>

namespace studio {

struct PreviewRequest {
    Workspace workspace;
    QString path;
    QJsonObject definition; // empty to show the file alone, under `format`
    size_t entry = 0;       // of its "files"
    QJsonObject format;
    QStringList earlierPaths; // by entry: samples of the files before this one, which may fill an existence
    qint64 maxRows = 0;       // 0 is all
};

struct PreviewState {
    QJsonObject format; // the settings in force
    QStringList notes;
    QStringList headers;
    Pieces pieces;
    QStringList columns;                 // empty if the rules could not be applied
    std::vector<qsizetype> columnFields; // the field that each column comes from, or -1
    std::optional<Error> ruleError;      // why the rows are shown without the rules
    std::optional<Error> fileError;      // why they end early
    qint64 rows = 0;
    qint64 bad = 0;
    qint64 warned = 0;
    qint64 filtered = 0;
    double fraction = 0;
    bool hasInvalidBytes = false; // for its encoding
    bool isOpen = false;
    bool isComplete = false;
};

struct PreviewRow {
    qint64 line = 0;
    Verdict verdict = Verdict::Good;
    QStringList source;
    std::string values; // encoded; empty unless the row is good and the rules were applied
    std::vector<Finding> findings;

    bool isBad() const { return verdict == Verdict::Bad || verdict == Verdict::Malformed; }
};

// For a format that has not come through a checked definition.
void validateFormatSettings(const QJsonObject& format, const QString& place = "format");

class Preview {
public:
    // Blocks until the file ends. The first rows can be read as soon as the Reader has looked ahead to them.
    void fill(const PreviewRequest& request, const Job& job);

    // These never wait for a file.
    PreviewState state() const;
    // The nearest bad or warned row after, or before, this one; -1 if there is none.
    qint64 nextProblem(qint64 row) const;
    qint64 previousProblem(qint64 row) const;
    qint64 problemsAfter(qint64 row) const;

    // These read from a temporary file.
    std::vector<PreviewRow> rows(qint64 first, qint64 count) const;
    // Only once it is complete, and has columns.
    void visitGoodRows(const std::function<void(Values)>& visit) const;
    // As the rules judged each, before rows that share a key were compared.
    void visitRows(const std::function<void(const EvaluatedRow&)>& visit) const;

private:
    class Filler;
    // What the whole file says of a row that shares its key.
    struct Correction {
        Verdict verdict;
        std::vector<Finding> findings;
    };

    PreviewSpool m_spool;
    mutable std::mutex m_mutex;
    PreviewState m_state;
    std::vector<qint64> m_problems;
    std::map<qint64, Correction> m_corrections;
};

} // namespace studio
