// Counts what a reader passes over between two values, since a small archive can hold no end of it.
#pragma once

#include "core/read/record.h"

namespace studio {

class EmptyStretch {
public:
    EmptyStretch(QString path, size_t mostBytes) : m_path(std::move(path)), m_mostBytes(mostBytes) {}

    // A value came.
    void end() { m_rows = m_bytes = 0; }
    // Each of these fails past a limit.
    void addBytes(size_t bytes, qint64 line);
    void addRow(size_t bytes, qint64 line);
    // Looks only at the two ends of the batch, which holds too few rows to hide a long stretch.
    void addRowsOf(const Batch& batch);

private:
    QString m_path;
    size_t m_mostBytes;
    size_t m_rows = 0;
    size_t m_bytes = 0;
    qint64 m_firstLine = 0;
};

} // namespace studio
