#include "core/diff/spill_pile.h"

#include "core/base/files.h"

namespace studio {

SpillPile::Place SpillPile::add(std::string_view bytes) {
    if (m_inMemory.size() + bytes.size() <= m_budget) {
        m_inMemory.putRaw(bytes);
        return {m_inMemory.size() - bytes.size(), bytes.size()};
    }
    if (!m_file)
        m_file = openSpillFile(m_spillFolder);
    if (!m_file->seek(qint64(m_bytesOnDisk)))
        failOnFile(*m_file);
    writeBytes(*m_file, bytes);
    m_bytesOnDisk += bytes.size();
    return {m_bytesOnDisk - bytes.size(), bytes.size(), true};
}

std::string_view SpillPile::at(const Place& place, ByteWriter& buffer) const {
    if (!place.isOnDisk)
        return m_inMemory.view().substr(place.offset, place.size);
    buffer.clear();
    buffer.reserve(place.size);
    readBytes(*m_file, qint64(place.offset), buffer.extend(place.size), place.size);
    return buffer.view();
}

void SpillPile::clear() {
    m_inMemory.clear();
    m_bytesOnDisk = 0;
}

std::unique_ptr<QTemporaryFile> openSpillFile(const QString& spillFolder) {
    makeFolder(spillFolder);
    auto file = std::make_unique<QTemporaryFile>(spillFolder + "/spill");
    openFile(*file, QIODevice::ReadWrite | QIODevice::Unbuffered);
    return file;
}

} // namespace studio
