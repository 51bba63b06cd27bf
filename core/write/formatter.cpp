#include "core/write/formatter.h"

#include "core/base/error.h"
#include "core/write/csv_formatter.h"

#include <QScopeGuard>

namespace studio {
namespace {

class CountingCursor : public RowCursor {
public:
    CountingCursor(RowCursor& rows, const Job& job) : m_rows(rows), m_job(job) {}

    QStringList columns() const override { return m_rows.columns(); }

    bool next(std::vector<Value>& row) override {
        if (count % 4096 == 0)
            m_job.advance(Text::tr("Writing"), count, 0);
        const bool hasRow = m_rows.next(row);
        count += hasRow ? 1 : 0;
        return hasRow;
    }

    qint64 count = 0;

private:
    RowCursor& m_rows;
    const Job& m_job;
};

} // namespace

void runFormatter(Formatter& formatter, RowCursor& rows, const FileSink& sink, WriteMode mode) {
    formatter.bindInput(rows);
    const auto closing = qScopeGuard([&] { formatter.close(); });
    formatter.writeData(sink, mode);
}

qint64 writeRows(RowCursor& rows, const QString& path, WriteMode mode, const FormatOptions& options, const Job& job) {
    CountingCursor counted(rows, job);
    runFormatter(*makeCsvFormatter(options), counted, FileSink(path), mode);
    return counted.count;
}

} // namespace studio
