// Rows copied to a temporary file, where any of them can be read at once. Several threads may read.
#pragma once

#include "core/base/job.h"
#include "core/base/sql_session.h"

#include <QTemporaryFile>
#include <memory>

namespace studio {

class RowSpool {
public:
    // Whichever thread lets go of it last does not wait for the file to be removed.
    static std::shared_ptr<const RowSpool> of(RowCursor& rows, const Job& job);

    qint64 count() const { return qint64(m_starts.size()) - 1; }
    // Encoded.
    std::string_view row(qint64 number) const {
        return m_bytes.substr(m_starts[size_t(number)], m_starts[size_t(number) + 1] - m_starts[size_t(number)]);
    }

private:
    void fill(RowCursor& rows, const Job& job);

    QTemporaryFile m_file;
    std::string_view m_bytes;
    std::vector<size_t> m_starts{0};
};

} // namespace studio
