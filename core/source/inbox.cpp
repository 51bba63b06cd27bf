#include "core/source/inbox.h"

#include <QDateTime>

namespace studio {

Arrivals Inbox::look(const WantedFiles& wanted) {
    const std::unique_ptr<Source> source = openSource(wanted.place);
    const bool isAsBefore = std::exchange(m_wanted, wanted) == wanted;
    if (!(isAsBefore && canGoOnWithListing(*source)) && !list(*source))
        return {.state = Arrivals::State::Unreadable, .subject = wanted.patterns.value(0)};
    Arrivals arrivals{.unpaired = m_sets.unpaired, .strays = m_strays};
    if (m_sets.complete.empty()) {
        arrivals.state = Arrivals::State::Missing;
        arrivals.subject = m_sets.missing;
        return arrivals;
    }
    arrivals.files = m_sets.complete.front();
    for (const OfferedFile& file : arrivals.files) {
        if (!isSettled(file)) {
            arrivals.state = Arrivals::State::Settling;
            arrivals.subject = file.name;
        }
    }
    return arrivals;
}

// Listing a backlog anew for each of its loads would take quadratic time.
bool Inbox::canGoOnWithListing(Source& source) {
    if (m_looksLeft == 0 || m_nextListing.hasExpired())
        return false;
    --m_looksLeft;
    for (; !m_sets.complete.empty(); m_sets.complete.pop_front()) {
        size_t gone = 0;
        for (const OfferedFile& file : m_sets.complete.front()) {
            const std::optional<OfferedFile> now = source.find(file.entry);
            if (now && now->stamp() != file.stamp())
                return false;
            gone += !now || isLoaded(file) ? 1 : 0;
        }
        if (gone < m_sets.complete.front().size())
            return gone == 0;
    }
    return false;
}

bool Inbox::list(Source& source) {
    constexpr size_t setsListedPerLook = 16;
    constexpr int millisecondsBetweenListings = 2000;
    m_looksLeft = 0;
    std::optional<std::vector<OfferedFile>> files = source.list();
    if (!files)
        return false;
    const QHash<QString, Sighting> earlier = std::exchange(m_sightings, {});
    for (const OfferedFile& file : *files) {
        Sighting& sighting = m_sightings[file.entry] = earlier.value(file.entry);
        if (const QString stamp = file.stamp(); stamp != sighting.stamp) {
            sighting.wasSeenChanging = !sighting.stamp.isEmpty();
            sighting.stamp = stamp;
            sighting.unchanged.start();
        }
    }
    m_strays = filesMatchingNone(*files, m_wanted.patterns);
    std::erase_if(*files, [this](const OfferedFile& file) {
        return isLoaded(file) || (m_wanted.skipsEmptyFiles && file.size == 0);
    });
    m_sets = sortIntoSets(std::move(*files), m_wanted.patterns, m_known.earlierNames);
    m_looksLeft = m_sets.complete.size() / setsListedPerLook;
    m_nextListing.setRemainingTime(millisecondsBetweenListings);
    return true;
}

bool Inbox::isSettled(const OfferedFile& file) const {
    const Sighting sighting = m_sightings.value(file.entry);
    const double seconds = m_wanted.settleSeconds;
    if (double(sighting.unchanged.elapsed()) >= seconds * 1000)
        return true;
    const auto isOlder = [](qint64 time, double age) {
        return double(QDateTime::currentMSecsSinceEpoch() - time) >= age * 1000;
    };
    return !sighting.wasSeenChanging && isOlder(file.modified, seconds) &&
           isOlder(file.touched, std::min(seconds, 1.0));
}

} // namespace studio
