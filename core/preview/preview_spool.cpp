#include "core/preview/preview_spool.h"

#include "core/base/compression.h"
#include "core/base/files.h"

namespace studio {

void PreviewSpool::add(const EvaluatedRow& row) {
    m_row.clear();
    row.encode(m_row);
    m_open.putString(m_row.view());
    ++m_rowCount;
}

void PreviewSpool::flush() {
    if (m_open.size() == 0)
        return;
    compressBlock(m_open.view(), m_packed);
    const std::scoped_lock lock(m_mutex);
    if (!m_file) {
        m_file = std::make_unique<QTemporaryFile>();
        openFile(*m_file, QIODevice::ReadWrite);
    }
    const qint64 offset = m_file->size();
    m_file->seek(offset);
    writeBytes(*m_file, m_packed.view());
    m_pages.push_back({m_rowCount, offset, m_packed.size(), m_open.size()});
    m_open.clear();
}

void PreviewSpool::visit(qint64 first, qint64 count, const std::function<void(const EvaluatedRow&)>& visit) const {
    const std::scoped_lock lock(m_mutex);
    ByteWriter packed;
    ByteWriter plain;
    for (auto page = std::ranges::upper_bound(m_pages, first, {}, &Page::endRow); page != m_pages.end(); ++page) {
        packed.clear();
        readBytes(*m_file, page->offset, packed.extend(page->packedSize), page->packedSize);
        if (!decompressBlock(packed.view(), page->plainSize, plain))
            ByteReader::failAsDamaged();
        for (ByteReader in(plain.view()); !in.atEnd();) {
            const EvaluatedRow row = EvaluatedRow::decode(in.string());
            if (row.rowNumber >= first + count)
                return;
            if (row.rowNumber >= first)
                visit(row);
        }
    }
}

} // namespace studio
