#include "core/schedule/presence.h"

#include "core/base/error.h"

#include <QFileInfo>

namespace studio {
namespace {

constexpr int secondsBetweenNotes = 5;

// Its time is the note.
QString lastSeenFile(const Workspace& workspace) {
    return workspace.path("cache/runner-seen");
}

} // namespace

bool RunnerPresence::renew(const QDateTime& now) {
    if (m_isService && !m_service)
        m_service = FileLock::tryToTake(m_workspace.lockFile("service"));
    if (!m_jobs)
        m_jobs = FileLock::tryToTake(m_workspace.lockFile("runner"));
    if (m_jobs && (!m_lastNote.isValid() || std::abs(m_lastNote.secsTo(now)) >= secondsBetweenNotes)) {
        // Only the overview reads it, so failing to write it must stop no run.
        if (QFile note(lastSeenFile(m_workspace)); note.open(QIODevice::WriteOnly))
            note.setFileTime(now, QFile::FileModificationTime);
        m_lastNote = now;
    }
    return m_jobs.has_value();
}

QDateTime runnerLastSeen(const Workspace& workspace) {
    return QFileInfo(lastSeenFile(workspace)).lastModified().toUTC();
}

bool isServiceAlive(const Workspace& workspace) {
    // Two who ask at once must not take each other for the service.
    const FileLock asking = FileLock::take(workspace.lockFile("asking for the service"), {}, {});
    return !FileLock::tryToTake(workspace.lockFile("service"));
}

} // namespace studio
