// Evaluated rows in a temporary file, so that a preview can jump anywhere without holding them in memory.
#pragma once

#include "core/diff/evaluated_row.h"

#include <mutex>

namespace studio {

// One thread adds, and any can read what has been flushed.
class PreviewSpool {
public:
    void add(const EvaluatedRow& row);
    size_t unflushedBytes() const { return m_open.size(); }
    void flush();
    void visit(qint64 first, qint64 count, const std::function<void(const EvaluatedRow&)>& visit) const;

private:
    struct Page {
        qint64 endRow;
        qint64 offset;
        size_t packedSize;
        size_t plainSize;
    };

    ByteWriter m_row;
    ByteWriter m_open;
    ByteWriter m_packed;
    qint64 m_rowCount = 0;

    mutable std::mutex m_mutex;
    std::unique_ptr<QTemporaryFile> m_file;
    std::vector<Page> m_pages;
};

} // namespace studio
