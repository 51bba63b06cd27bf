#include "core/history/unread_findings.h"

namespace studio {
namespace {

// It lists the numbers of loads.
const char* const readFindingsNote = "read findings";

std::vector<Load> appliedLoadsWithFindings(History& history, const QString& importName) {
    return history.select(
        {.importName = importName, .statuses = {LoadStatus::Applied}, .hasFindings = true, .oldestFirst = true});
}

QStringList readLoadsOf(History& history, const QString& importName) {
    return history.store().note(importName, readFindingsNote).split(' ');
}

} // namespace

std::vector<Load> loadsWithUnreadFindings(History& history, const QString& importName) {
    std::vector<Load> loads = appliedLoadsWithFindings(history, importName);
    const QStringList read = loads.empty() ? QStringList() : readLoadsOf(history, importName);
    std::erase_if(loads, [&](const Load& load) {
        return read.contains(QString::number(load.id)) ||
               std::ranges::any_of(load.files, [](const LoadFile& file) { return file.heldBy.has_value(); });
    });
    return loads;
}

// Loads that were removed meanwhile leave the note, so it stays small.
void markFindingsRead(History& history, const Load& load) {
    history.inOneStep([&] {
        const QStringList earlier = readLoadsOf(history, load.importName);
        QStringList read;
        for (const Load& one : appliedLoadsWithFindings(history, load.importName)) {
            if (one.id == load.id || earlier.contains(QString::number(one.id)))
                read << QString::number(one.id);
        }
        history.store().setNote(load.importName, readFindingsNote, read.join(' '));
    });
}

} // namespace studio
