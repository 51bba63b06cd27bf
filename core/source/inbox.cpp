#include "core/source/inbox.h"

#include <QDateTime>
#include <ranges>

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
    arrivals.furtherParts = m_furtherParts;
    arrivals.readyFiles = m_readyFiles;
    std::vector<OfferedFile> all = arrivals.files;
    for (const std::vector<OfferedFile>& parts : m_furtherParts)
        all.insert(all.end(), parts.begin(), parts.end());
    all.insert(all.end(), m_readyFiles.begin(), m_readyFiles.end());
    for (const OfferedFile& file : all) {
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
    // A listing is not made at one instant, so only a second one is sure to have all that came before the ready file.
    if (files && !m_wanted.readyFile.isEmpty()) {
        const std::vector<OfferedFile> ready = takeMatching(*files, m_wanted.readyFile);
        if (!ready.empty())
            files = source.list();
        if (!ready.empty() && files) {
            takeMatching(*files, m_wanted.readyFile);
            files->insert(files->end(), ready.begin(), ready.end());
        }
    }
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
    m_strays = filesMatchingNone(*files, m_wanted.patterns + QStringList{m_wanted.readyFile});
    std::erase_if(*files, [this](const OfferedFile& file) { return isLoaded(file); });
    sortFiles(std::move(*files));
    m_looksLeft = m_sets.complete.size() / setsListedPerLook;
    m_nextListing.setRemainingTime(millisecondsBetweenListings);
    return true;
}

void Inbox::sortFiles(std::vector<OfferedFile> files) {
    const bool needsReadyFile = !m_wanted.readyFile.isEmpty();
    m_readyFiles = needsReadyFile ? takeMatching(files, m_wanted.readyFile) : std::vector<OfferedFile>();
    m_furtherParts.assign(size_t(m_wanted.patterns.size()), {});
    // The patterns of whole files choose first, since that of the parts may be as wide as *.
    QStringList whole;
    for (qsizetype entry = 0; entry < m_wanted.patterns.size(); ++entry) {
        if (!m_wanted.inParts.contains(entry))
            whole << m_wanted.patterns[entry];
    }
    std::vector<OfferedFile> others;
    for (const QString& pattern : m_wanted.inParts.isEmpty() ? QStringList() : whole)
        std::ranges::move(takeMatching(files, pattern), std::back_inserter(others));
    for (const qsizetype entry : m_wanted.inParts)
        m_furtherParts[size_t(entry)] = takeMatching(files, m_wanted.patterns[entry]);
    std::ranges::move(others, std::back_inserter(files));

    const auto isSkipped = [this](const OfferedFile& file) { return m_wanted.skipsEmptyFiles && file.size == 0; };
    std::erase_if(files, isSkipped);
    QList<QStringList> earlierNames = m_known.earlierNames;
    for (QStringList& names : earlierNames) {
        for (const qsizetype entry : std::views::reverse(m_wanted.inParts))
            names = names.mid(0, entry) + names.mid(entry + 1);
    }
    m_sets = whole.isEmpty() ? FileSets{.complete = {FileSet()}} : sortIntoSets(std::move(files), whole, earlierNames);
    if (!needsReadyFile && m_wanted.inParts.isEmpty())
        return;

    m_sets.complete.resize(std::min<size_t>(1, m_sets.complete.size()));
    const auto lack = [this](const QString& pattern) {
        if (!std::exchange(m_sets.complete, {}).empty())
            m_sets.missing = pattern;
    };
    for (const qsizetype entry : m_wanted.inParts) {
        // An empty part among others is not passed over, since its rows would be missing unnoticed.
        std::vector<OfferedFile>& parts = m_furtherParts[size_t(entry)];
        if (std::ranges::all_of(parts, isSkipped))
            lack(m_wanted.patterns[entry]);
        if (m_sets.complete.empty())
            continue;
        FileSet& set = m_sets.complete.front();
        set.insert(set.begin() + entry, parts.front());
        parts.erase(parts.begin());
    }
    if (needsReadyFile && m_readyFiles.empty())
        lack(m_wanted.readyFile);
    // A load of all parts uses up every ready file, or one would let the next parts go before they are complete.
    if (m_wanted.inParts.isEmpty() && !m_readyFiles.empty())
        m_readyFiles = {std::ranges::min(m_readyFiles, {}, &OfferedFile::modified)};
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
