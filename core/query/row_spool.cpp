#include "core/query/row_spool.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <QDir>
#include <QThreadPool>

namespace studio {

std::shared_ptr<const RowSpool> RowSpool::of(RowCursor& rows, const Job& job) {
    auto spool = std::make_shared<RowSpool>();
    spool->fill(rows, job);
    const RowSpool* const filled = spool.get();
    return {filled, [spool = std::move(spool)](const RowSpool*) mutable {
                if (QThreadPool* pool = QThreadPool::globalInstance())
                    pool->start([last = std::move(spool)]() mutable { last.reset(); });
            }};
}

void RowSpool::fill(RowCursor& rows, const Job& job) {
    constexpr size_t bytesPerWrite = size_t(256) << 10;
    const auto failOnFile = [this] { fail(ErrorKind::Environment, QDir::tempPath(), m_file.errorString()); };
    if (!m_file.open())
        failOnFile();
    ByteWriter pending;
    size_t written = 0;
    const auto write = [&] {
        job.stopIfCancelled();
        writeBytes(m_file, pending.view());
        written += pending.size();
        pending.clear();
    };
    for (std::vector<Value> row; rows.next(row);) {
        encodeRow(row, pending);
        m_starts.push_back(written + pending.size());
        if (pending.size() >= bytesPerWrite)
            write();
    }
    if (pending.size() > 0)
        write();
    if (written == 0)
        return;
    const void* const bytes = m_file.flush() ? m_file.map(0, qint64(written)) : nullptr;
    if (bytes == nullptr)
        failOnFile();
    m_bytes = {static_cast<const char*>(bytes), written};
}

} // namespace studio
