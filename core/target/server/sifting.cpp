#include "core/target/server/sifting.h"

namespace studio {
namespace {

// With more keys than this in one statement, a planner starts to prefer reading the whole table.
constexpr size_t rowsPerStatement = 1000;
constexpr size_t partsPerSplit = 8;
// After this many refusals in a row, the next row is tried alone at once.
constexpr size_t refusalsOfAStreak = 8;

// One savepoint stands after the last work that was done, so a refusal costs a single round trip.
class Sieve {
public:
    Sieve(Server& server, std::span<const Values> rows, const RowWork& work)
        : m_link(server.link()), m_isInTransaction(server.isInTransaction()), m_rows(rows), m_work(work) {}

    void sift(size_t first, size_t end, size_t together) {
        while (first < end) {
            const size_t count = m_streak >= refusalsOfAStreak ? 1 : std::min(together, end - first);
            if (const std::optional<Error> refusal = refusalOf(m_rows.subspan(first, count)); !refusal) {
                m_streak = 0;
            } else if (count == 1) {
                refusals.push_back({first, refusal->cause, *obstacleOf(*refusal)});
                ++m_streak;
            } else {
                sift(first, first + count, (count + partsPerSplit - 1) / partsPerSplit);
            }
            first += count;
        }
    }

    void finish() {
        if (m_savepoint != Savepoint::Absent)
            m_link.run("RELEASE SAVEPOINT sifting");
    }

    std::vector<Refusal> refusals;

private:
    enum class Savepoint { Absent, Current, Outdated };

    std::optional<Error> refusalOf(std::span<const Values> rows) {
        // It is never postponed: without it, a later refusal would take back rows that count as written.
        if (m_isInTransaction && m_savepoint != Savepoint::Current) {
            m_link.run(m_savepoint == Savepoint::Absent ? "SAVEPOINT sifting"
                                                        : "RELEASE SAVEPOINT sifting; SAVEPOINT sifting");
        }
        const Result<void> done = attempt([&] { m_work(rows); });
        if (!done && !obstacleOf(done.error()))
            throw Failure(done.error());
        if (m_isInTransaction)
            m_savepoint = done ? Savepoint::Outdated : Savepoint::Current;
        if (m_savepoint == Savepoint::Current)
            m_link.runLater("ROLLBACK TO SAVEPOINT sifting");
        return done ? std::nullopt : std::optional(done.error());
    }

    ServerLink& m_link;
    bool m_isInTransaction;
    std::span<const Values> m_rows;
    const RowWork& m_work;
    Savepoint m_savepoint = Savepoint::Absent;
    size_t m_streak = 0;
};

} // namespace

std::vector<Refusal> siftRows(Server& server, std::span<const Values> rows, const RowWork& work) {
    Sieve sieve(server, rows, work);
    sieve.sift(0, rows.size(), rowsPerStatement);
    sieve.finish();
    return std::move(sieve.refusals);
}

std::vector<Refusal> siftByKey(Server& server, std::span<const Values> rows, const RowWork& work) {
    constexpr size_t fewRows = 32; // which any planner looks up
    if (rows.size() <= fewRows)
        return siftRows(server, rows, work);
    server.keepToIndexes(true);
    auto refusals = attempt([&] { return siftRows(server, rows, work); });
    const auto restored = attempt([&] { server.keepToIndexes(false); });
    if (refusals)
        valueOrFail(restored);
    return valueOrFail(std::move(refusals));
}

} // namespace studio
