#include "core/run/inbox.h"

#include "core/history/source_files.h"

#include <QDir>

namespace studio {
namespace {

// What upload programs and editors call a file that is not the real one. Hidden files are never listed.
bool isPartialUpload(const QString& name, const QString& pattern) {
    const QStringList suffixes{".part", ".partial", ".filepart", ".crdownload", ".tmp"};
    return name.startsWith("~$") || std::ranges::any_of(suffixes, [&](const QString& suffix) {
               return name.endsWith(suffix, Qt::CaseInsensitive) && !pattern.endsWith(suffix, Qt::CaseInsensitive);
           });
}

} // namespace

QStringList filesMatchingNone(const QString& folder, const QStringList& patterns) {
    QStringList names = QDir(folder).entryList(QDir::Files);
    names.removeIf([&](const QString& name) { return QDir::match(patterns, name) || isPartialUpload(name, {}); });
    return names;
}

Arrivals Inbox::look(const QString& folder, const QStringList& patterns, double settleSeconds, bool skipsEmptyFiles) {
    QFileInfoList files = QDir(folder).entryInfoList(QDir::Files, QDir::Unsorted);
    std::ranges::sort(files, {}, [](const QFileInfo& file) {
        return std::pair(file.lastModified().toMSecsSinceEpoch(), file.fileName());
    });
    const QHash<QString, Sighting> earlier = std::exchange(m_sightings, {});
    for (const QFileInfo& file : files) {
        Sighting& sighting = m_sightings[file.filePath()] = earlier.value(file.filePath());
        if (const QString stamp = stampOf(file); stamp != sighting.stamp) {
            sighting.wasSeenChanging = !sighting.stamp.isEmpty();
            sighting.stamp = stamp;
            sighting.unchanged.start();
        }
    }

    Arrivals arrivals;
    for (const QString& pattern : patterns) {
        const auto oldest = std::ranges::find_if(files, [&](const QFileInfo& file) {
            return !(skipsEmptyFiles && file.size() == 0) && !arrivals.files.contains(file.filePath()) &&
                   QDir::match(QStringList{pattern}, file.fileName()) && !isPartialUpload(file.fileName(), pattern);
        });
        if (oldest == files.end())
            return {.state = Arrivals::State::Missing, .subject = pattern};
        arrivals.files << oldest->filePath();
        if (!isSettled(*oldest, settleSeconds)) {
            arrivals.state = Arrivals::State::Settling;
            arrivals.subject = oldest->fileName();
        }
    }
    return arrivals;
}

bool Inbox::isSettled(const QFileInfo& file, double settleSeconds) const {
    const Sighting sighting = m_sightings.value(file.filePath());
    if (double(sighting.unchanged.elapsed()) >= settleSeconds * 1000)
        return true;
    const auto isOlder = [](const QDateTime& time, double seconds) {
        return double(time.msecsTo(QDateTime::currentDateTimeUtc())) >= seconds * 1000;
    };
    // A copy may be given an old time while it is still being written, so its status must have rested too.
    return !sighting.wasSeenChanging && isOlder(file.lastModified(), settleSeconds) &&
           isOlder(file.metadataChangeTime(), std::min(settleSeconds, 1.0));
}

} // namespace studio
