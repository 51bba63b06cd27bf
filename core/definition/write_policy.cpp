#include "core/definition/write_policy.h"

#include <algorithm>
#include <array>

namespace studio {
namespace {

struct ModeRow {
    const char* name; // in definitions and in stored loads
    bool isKeyed;
    ModePolicy::Deletes deletes;
    bool addsRows = true;
};

constexpr std::array modeTable{
    ModeRow{.name = "sync", .isKeyed = true, .deletes = ModePolicy::Deletes::AbsentKeys},
    ModeRow{.name = "upsert", .isKeyed = true, .deletes = ModePolicy::Deletes::Nothing},
    ModeRow{.name = "delta", .isKeyed = true, .deletes = ModePolicy::Deletes::RemovedKeys},
    ModeRow{.name = "append", .isKeyed = false, .deletes = ModePolicy::Deletes::Nothing},
    ModeRow{.name = "replace", .isKeyed = false, .deletes = ModePolicy::Deletes::EveryRow},
    ModeRow{.name = "update", .isKeyed = true, .deletes = ModePolicy::Deletes::Nothing, .addsRows = false},
};

} // namespace

const QStringList& modeNames() {
    static const QStringList names = [] {
        QStringList all;
        for (const ModeRow& mode : modeTable)
            all << mode.name;
        return all;
    }();
    return names;
}

Mode modeNamed(const QString& name) {
    return Mode(std::max<qsizetype>(0, modeNames().indexOf(name)));
}

ModePolicy::ModePolicy(Mode mode, bool restatesAPart)
    : m_isKeyed(modeTable.at(size_t(mode)).isKeyed), m_addsRows(modeTable.at(size_t(mode)).addsRows),
      m_deletes(modeTable.at(size_t(mode)).deletes), m_restatesAPart(restatesAPart) {}

bool ModePolicy::usesSetting(const QString& key) const {
    if (key == "key" || key == "duplicates" || key == "history" || key == "onUpdate")
        return isKeyed();
    if (key == "unknownKeys")
        return !addsRows();
    if (key == "addedAt")
        return addsRows();
    if (key == "scopeFromFile")
        return mirrors();
    if (key == "markDeleted")
        return deletesKeys();
    return key != "statusColumn" || hasRemoveRows();
}

} // namespace studio
