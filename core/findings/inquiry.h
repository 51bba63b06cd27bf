// One file of a load beside the recent ones, as the kinds of finding question it.
#pragma once

#include "core/findings/file_signs.h"
#include "core/findings/measures.h"
#include "core/findings/sample.h"
#include "core/history/history.h"

namespace studio {

// With fewer loads to learn from, only the glaring counts.
constexpr qsizetype loadsToLearnFrom = 3;
// The figure of a column that counts its changed cells.
inline const QString changedFigure = QStringLiteral("changed");

// How large a count must be, as a share of the rows, besides being well above the usual.
struct Bar {
    static constexpr double never = 2;

    double least = 0;
    double glaring = never; // while there is too little to learn from
    double leastRows = 5;
};

struct Count {
    double count = 0;
    qint64 rows = 0;
};

bool isUnusual(Count now, const QList<Count>& past, Bar bar);

struct MeasuredFile {
    const LoadFile& file;
    const FileSigns& signs;
    const Sample& changed;
    const Sample& added;
    const std::vector<Measures>& past; // oldest first
};

// One column of the changed rows, or of the added ones.
class ColumnInquiry {
public:
    ColumnInquiry(const Sample& sample, size_t index, const Measures& now, const std::vector<Measures>& past);

    const Sample& sample() const { return m_sample; }
    size_t index() const { return m_index; }
    QString name() const { return m_sample.columns()[qsizetype(m_index)]; }
    const std::vector<Move>& moves() const { return m_sample.moves(m_index); }
    qint64 rows() const { return m_rows; }
    qsizetype pastLoads() const { return m_past.size(); }

    double figure(const QString& name) const { return m_now.value(name); }
    QList<Count> past(const QString& name) const;
    bool isUnusual(const QString& name, Bar bar) const;
    // A finding about the rows whose cell has this shape, or changed at all. It still needs its message.
    LoadFinding finding(const QString& shape = {}) const;

private:
    const Sample& m_sample;
    size_t m_index;
    qint64 m_rows;
    Figures m_now;
    QList<std::pair<Figures, qint64>> m_past;
};

struct Inquiry : MeasuredFile {
    const Workspace& workspace;
    History& history;
    const Job& job;
    const Load& load;
    size_t fileIndex;
    const FilePlan& plan;
    const Measures& now;

    QString kind;                    // of the one that is judging
    std::vector<LoadFinding> found;  // the ignored ones too
    QStringList explainedColumns;    // by the findings so far
    QList<ChangeKind> explainedRows; // the kinds of change whose number they account for
    bool isAllExplained = false;

    ColumnInquiry changesIn(size_t column) const { return {changed, column, now, past}; }
    bool isExplained(const ColumnInquiry& column) const { return explainedColumns.contains(column.name()); }
    // A figure of the file, in the recent loads that have it.
    QList<Count> pastOf(const QString& figure, const QString& outOf) const;

    void tell(LoadFinding finding);
    // Counts the finding's rows, and words it: "price: 8 of 9 rows WHAT (A-17: 5.4 → 540). In the last 20 loads ..."
    void tell(LoadFinding finding, const QString& what, qint64 rows, const QList<Count>& usual);
    void tell(const ColumnInquiry& column, const QString& shape, const QString& what) {
        tell(column.finding(shape), what, column.rows(), column.past(shape.isEmpty() ? changedFigure : shape));
    }
};

// A value as a message shows it.
QString shownValue(const Value& value);
QList<qint64> countsOf(const QList<Count>& past);

} // namespace studio
