// The cores that one scan may use. Scans that run at once share them, and with them the memory for sorting.
#pragma once

#include <QtGlobal>

namespace studio {

class CoreShare {
public:
    // Takes those that are free, up to `wanted`, but at least one.
    explicit CoreShare(int wanted);
    ~CoreShare();
    Q_DISABLE_COPY_MOVE(CoreShare)

    int cores() const { return m_cores; }
    // IMPORT_STUDIO_CORES, or else the machine's, up to 8.
    static int allCores();

private:
    int m_cores;
};

} // namespace studio
