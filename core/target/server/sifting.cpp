#include "core/target/server/sifting.h"

namespace studio {
namespace {

// With more keys than this in one statement, a planner starts to prefer reading the whole table.
constexpr size_t rowsPerStatement = 1000;
// Halving would take twice as many statements as rows where all are refused; this takes a seventh more.
constexpr size_t partsPerSplit = 8;

std::optional<QString> refusalOf(Server& server, std::span<const Values> rows, const RowWork& work) {
    const auto inTransaction = [&](const char* sql) {
        if (server.isInTransaction())
            server.link().run(sql);
    };
    inTransaction("SAVEPOINT sifting");
    const Result<void> done = attempt([&] { work(rows); });
    if (!done && !isRefusal(done.error()))
        throw Failure(done.error());
    inTransaction(done ? "RELEASE SAVEPOINT sifting" : "ROLLBACK TO SAVEPOINT sifting; RELEASE SAVEPOINT sifting");
    return done ? std::nullopt : std::optional(done.error().cause);
}

} // namespace

std::vector<Refusal> siftRows(Server& server, std::span<const Values> rows, const RowWork& work) {
    std::vector<Refusal> refusals;
    const std::function<void(size_t, size_t, size_t)> sift = [&](size_t first, size_t end, size_t together) {
        for (; first < end; first += together) {
            const size_t count = std::min(together, end - first);
            const auto refusal = refusalOf(server, rows.subspan(first, count), work);
            if (refusal && count == 1)
                refusals.push_back({first, *refusal});
            else if (refusal)
                sift(first, first + count, (count + partsPerSplit - 1) / partsPerSplit);
        }
    };
    sift(0, rows.size(), rowsPerStatement);
    return refusals;
}

} // namespace studio
