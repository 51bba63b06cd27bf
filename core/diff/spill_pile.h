// Holds any number of byte strings within a memory budget, and the rest of them on disk.
#pragma once

#include "core/base/bytes.h"

#include <QTemporaryFile>

namespace studio {

class SpillPile {
public:
    struct Place {
        uint64_t offset = 0;
        uint64_t size = 0;
        bool isOnDisk = false;
    };

    explicit SpillPile(QString spillFolder, size_t budget = size_t(16) << 20)
        : m_spillFolder(std::move(spillFolder)), m_budget(budget) {}

    Place add(std::string_view bytes);
    // The view lasts until the pile or the buffer changes.
    std::string_view at(const Place& place, ByteWriter& buffer) const;
    void clear();

private:
    QString m_spillFolder;
    size_t m_budget;
    ByteWriter m_inMemory;
    std::unique_ptr<QTemporaryFile> m_file;
    uint64_t m_bytesOnDisk = 0;
};

std::unique_ptr<QTemporaryFile> openSpillFile(const QString& spillFolder);

} // namespace studio
