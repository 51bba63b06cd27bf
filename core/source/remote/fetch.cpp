#include "core/source/remote/fetch.h"

#include "core/base/name_order.h"
#include "core/source/file_sets.h"
#include "core/source/remote/arrival_batch.h"

#include <QDeadlineTimer>

namespace studio {
namespace {

class Fetch {
public:
    Fetch(const Workspace& workspace, History& history, const Definition& definition, const Job& job)
        : m_batch(workspace, history, definition, job),
          m_access(workspace, *definition.operation.remote, definition.operation.schedule.timeZone, job),
          m_patterns(patternsToFetch(definition)), m_takesNewest(m_access.settings.isOn("newestOnly")),
          m_takesSets(!definition.operation.readyFile.isEmpty() ||
                      std::ranges::any_of(definition.sources(), &FilePlan::hasParts)) {
        m_access.settleSeconds = definition.operation.settleSeconds;
    }

    FetchOutcome run() {
        m_remote = openRemote(m_access);
        std::vector<RemoteFile> offers = newOffers();
        if (!offers.empty() && (m_takesSets || m_remote->listsUnfinishedFiles()))
            offers = thoseThatSettle(offers);
        // Some parts of a set would pass for all of it.
        const bool isAllOrNothing = m_takesSets || m_takesNewest;
        const Result<void> done = attempt([&] {
            if (m_takesSets && !m_unsettled.isEmpty())
                return;
            m_takesNewest ? takeNewest(offers) : takeAll(offers, isAllOrNothing);
        });
        if (done ? !m_takesSets || m_unsettled.isEmpty() : !isAllOrNothing)
            m_batch.deliver();
        valueOrFail(done);
        return {m_batch.delivered(), m_unsettled};
    }

private:
    // Oldest first.
    std::vector<RemoteFile> newOffers() {
        const auto isKnown = [this](const RemoteFile& offer) {
            return !offer.version.isEmpty() && offer.version == m_batch.knownVersionOf(offer);
        };
        std::vector<RemoteFile> offers = m_remote->list({m_patterns, isKnown});
        std::erase_if(offers, [this](const RemoteFile& offer) {
            return offer.isFolder || (!offer.name.isEmpty() && !isTakenByAny(m_patterns, offer.name));
        });
        m_batch.noteListing(offers);
        std::erase_if(offers, isKnown);
        const NameOrder byName;
        std::ranges::sort(offers, [&](const RemoteFile& one, const RemoteFile& other) {
            return one.modified != other.modified ? one.modified < other.modified : byName(one.entry, other.entry);
        });
        return offers;
    }

    // The server's clock may be hours off, so only a second look can tell.
    std::vector<RemoteFile> thoseThatSettle(const std::vector<RemoteFile>& first) {
        constexpr double idleSecondsAllowed = 10;
        // Times come in whole seconds, within which a file could change unnoticed.
        const bool isOfThisSecond = std::ranges::any_of(first, [](const RemoteFile& offer) {
            return std::abs(QDateTime::currentMSecsSinceEpoch() - offer.modified) < 1050;
        });
        const double seconds = std::max(m_access.settleSeconds, isOfThisSecond ? 1.05 : 0);
        if (seconds == 0 && !m_takesSets)
            return first;
        if (seconds > idleSecondsAllowed)
            m_remote.reset();
        m_access.wait(seconds);
        if (!m_remote)
            m_remote = openRemote(m_access);
        QHash<QString, QString> versions;
        for (const RemoteFile& offer : first)
            versions[offer.entry] = offer.version;
        std::vector<RemoteFile> settled;
        for (const RemoteFile& offer : newOffers()) {
            if (versions.contains(offer.entry) && versions[offer.entry] == offer.version)
                settled.push_back(offer);
            else
                noteUnsettled(offer);
        }
        return settled;
    }

    void noteUnsettled(const RemoteFile& offer) { m_unsettled = offer.name.isEmpty() ? m_access.place : offer.name; }

    Downloaded download(const RemoteFile& offer, const QStringList& patterns) {
        m_access.job.reach("download a file");
        Downloaded result = m_remote->download({offer, m_batch.knownVersionOf(offer), patterns, m_batch.downloads()});
        if (result.isStillChanging)
            noteUnsettled(offer);
        return result;
    }

    void takeAll(const std::vector<RemoteFile>& offers, bool isAllOrNothing) {
        // Noting each of thousands of files by itself would take quadratic time.
        constexpr int millisecondsBetweenDeliveries = 2000;
        QDeadlineTimer nextDelivery(millisecondsBetweenDeliveries);
        for (const RemoteFile& offer : offers) {
            m_batch.add(offer, download(offer, m_patterns));
            if (!isAllOrNothing && nextDelivery.hasExpired()) {
                m_batch.deliver();
                nextDelivery.setRemainingTime(millisecondsBetweenDeliveries);
            }
        }
    }

    // One for each pattern.
    void takeNewest(const std::vector<RemoteFile>& offers) {
        QStringList open = m_patterns;
        std::vector<std::pair<RemoteFile, Downloaded>> taken;
        for (auto offer = offers.rbegin(); offer != offers.rend(); ++offer) {
            const bool isWanted = offer->name.isEmpty() ? !open.isEmpty() : isTakenByAny(open, offer->name);
            taken.emplace_back(*offer, isWanted ? download(*offer, open) : Downloaded{.version = offer->version});
            for (const DownloadedFile& file : taken.back().second.files) {
                const auto takesIt = [&](const QString& pattern) { return isTakenBy(pattern, file.name); };
                if (const auto pattern = std::ranges::find_if(open, takesIt); pattern != open.end())
                    open.erase(pattern);
            }
        }
        for (auto one = taken.rbegin(); one != taken.rend(); ++one)
            m_batch.add(one->first, one->second);
    }

    ArrivalBatch m_batch;
    RemoteAccess m_access;
    QStringList m_patterns;
    bool m_takesNewest;
    bool m_takesSets;
    std::unique_ptr<Remote> m_remote;
    QString m_unsettled;
};

} // namespace

QStringList patternsToFetch(const Definition& definition) {
    QStringList patterns;
    for (const FilePlan* file : definition.sources())
        patterns << file->pattern;
    if (!definition.operation.readyFile.isEmpty())
        patterns << definition.operation.readyFile;
    return patterns;
}

FetchOutcome fetchNewFiles(const Workspace& workspace, History& history, const Definition& definition, const Job& job) {
    return Fetch(workspace, history, definition, job).run();
}

} // namespace studio
