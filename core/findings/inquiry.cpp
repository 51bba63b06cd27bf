#include "core/findings/inquiry.h"

#include "core/base/text.h"
#include "core/findings/findings.h"

#include <cmath>

namespace studio {
namespace {

QString exampleOf(const ChangedRow& row, const LoadFinding& finding, const QStringList& names) {
    QString place =
        row.key.empty() ? Text::tr("line %1").arg(lineInPiece(row.line)) : keyTexts(row.key).join(", ").left(60);
    for (const QString& name : finding.columns) {
        const auto column = size_t(names.indexOf(name));
        if (finding.rowsAre == ChangeKind::Added)
            return place + ": " + shownValue(row.after[column]);
        if (row.before[column] != row.after[column])
            return place + ": " + shownValue(row.before[column]) + " → " + shownValue(row.after[column]);
    }
    return place;
}

QString usualSentence(const QList<qint64>& usual) {
    if (usual.isEmpty())
        return Text::tr("There is no earlier load to compare with.");
    const qint64 most = std::ranges::max(usual);
    if (usual.size() == 1)
        return most == 0 ? Text::tr("In the last load none did.")
                         : Text::tr("In the last load %1 did.").arg(grouped(most));
    return most == 0 ? Text::tr("In the last %1 loads none did.").arg(usual.size())
                     : Text::tr("In the last %1 loads at most %2 did.").arg(usual.size()).arg(grouped(most));
}

} // namespace

bool isUnusual(Count now, const QList<Count>& past, Bar bar) {
    const auto rows = double(now.rows);
    if (now.count < bar.leastRows || now.count < rows * (past.size() < loadsToLearnFrom ? bar.glaring : bar.least))
        return false;
    // One row of a file with two says little about a file with thousands.
    constexpr double fewRows = 30;
    double usual = 0;
    for (const Count& earlier : past)
        usual = std::max(usual, earlier.count / std::max({1.0, double(earlier.rows), std::min(rows, fewRows)}));
    usual = std::min(usual, 1.0);
    // Three times the most that was seen, or halfway from there to all rows; and more than chance would give.
    const double chance = 3 * std::sqrt(rows * usual * (1 - usual));
    return now.count > rows * std::min(3 * usual, (1 + usual) / 2) && now.count > rows * usual + chance && usual < 0.75;
}

ColumnInquiry::ColumnInquiry(const Sample& sample, size_t index, const Measures& now, const std::vector<Measures>& past)
    : m_sample(sample), m_index(index), m_rows(now.of(sample.kind()).rows) {
    const QString key = name().toLower();
    m_now = now.of(sample.kind()).columns.value(key);
    for (const Measures& earlier : past) {
        const ColumnMeasures& measures = earlier.of(sample.kind());
        if (const auto figures = measures.columns.find(key); figures != measures.columns.end())
            m_past.emplace_back(*figures, measures.rows);
    }
}

QList<Count> ColumnInquiry::past(const QString& name) const {
    QList<Count> counts;
    for (const auto& [figures, rows] : m_past)
        counts << Count{figures.value(name), rows};
    return counts;
}

bool ColumnInquiry::isUnusual(const QString& name, Bar bar) const {
    return figure(name) > 0 && studio::isUnusual({figure(name), m_rows}, past(name), bar);
}

LoadFinding ColumnInquiry::finding(const QString& shape) const {
    return {.column = name(), .rowsAre = m_sample.kind(), .columns = {name()}, .shape = shape};
}

QList<Count> Inquiry::pastOf(const QString& figure, const QString& outOf) const {
    QList<Count> counts;
    for (const Measures& earlier : past) {
        if (const double rows = earlier.file.value(outOf); rows > 0)
            counts << Count{earlier.file.value(figure), qint64(rows)};
    }
    return counts;
}

void Inquiry::tell(LoadFinding finding) {
    finding.kind = kind;
    finding.fileIndex = fileIndex;
    explainedColumns << finding.columns;
    if (finding.rowsAre == ChangeKind::Changed)
        explainedRows << ChangeKind::Changed;
    found.push_back(std::move(finding));
}

void Inquiry::tell(LoadFinding finding, const QString& what, qint64 rows, const QList<Count>& usual) {
    Changes changes(workspace, load, fileIndex);
    const auto isOfFinding = rowsOfFinding(finding, changes.layout().columns);
    QString example;
    changes.visit(finding.rowsAre.value_or(ChangeKind::Changed), [&](const ChangedRow& row) {
        job.stopIfCancelled();
        if (isOfFinding(row) && finding.rows++ == 0)
            example = exampleOf(row, finding, changes.layout().columns);
    });
    finding.usual = countsOf(usual);
    finding.message =
        (finding.columns.isEmpty() ? QString() : finding.columns.join(", ") + ": ") +
        (finding.rowsAre == ChangeKind::Added && !finding.columns.isEmpty() ? Text::tr("%1 of %2 new rows %3 (%4). %5")
                                                                            : Text::tr("%1 of %2 rows %3 (%4). %5"))
            .arg(grouped(finding.rows), grouped(rows), what, example, usualSentence(finding.usual));
    tell(std::move(finding));
}

QString shownValue(const Value& value) {
    if (value.isNull())
        return Text::tr("empty");
    return value.isNumber() ? value.toQString() : quoted(value.toQString());
}

QList<qint64> countsOf(const QList<Count>& past) {
    QList<qint64> counts;
    for (const Count& earlier : past)
        counts << std::llround(earlier.count);
    return counts;
}

} // namespace studio
