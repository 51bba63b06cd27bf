#include "core/read/empty_stretch.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/read/limits.h"

namespace studio {

void EmptyStretch::addBytes(size_t bytes, qint64 line) {
    if (m_bytes == 0)
        m_firstLine = line;
    m_bytes += bytes;
    if (m_bytes > m_mostBytes)
        fail(ErrorKind::Input, placeInFile(m_path, m_firstLine),
             Text::tr("More than the limit of %1 MB follow here without one value.")
                 .arg(grouped(qint64(m_mostBytes >> 20))));
}

void EmptyStretch::addRow(size_t bytes, qint64 line) {
    addBytes(bytes + 1, line);
    if (++m_rows > maxEmptyRows)
        fail(ErrorKind::Input, placeInFile(m_path, m_firstLine),
             Text::tr("More than the limit of %1 empty rows follow here.").arg(grouped(maxEmptyRows)));
}

void EmptyStretch::addRowsOf(const Batch& batch) {
    size_t first = 0;
    for (; first < batch.size() && isEmptyRow(batch[first].fields); ++first)
        addRow(batch[first].raw.size(), batch[first].line);
    if (first == batch.size())
        return;
    end();
    size_t last = batch.size();
    while (isEmptyRow(batch[last - 1].fields))
        --last;
    for (; last < batch.size(); ++last)
        addRow(batch[last].raw.size(), batch[last].line);
}

} // namespace studio
