#include "core/run/apply/change_order.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_main.h"

#include <random>
#include <set>

namespace studio::tests {

class ChangeOrderTest : public QObject {
    Q_OBJECT

    using Numbers = std::vector<int64_t>; // id, mother, father and rank; a negative one is NULL
    using BeforeAndAfter = std::pair<Numbers, Numbers>;

    static std::string encoded(const Numbers& numbers) {
        ByteWriter bytes;
        for (const int64_t number : numbers)
            encodeRow(std::array{number < 0 ? Value() : Value::ofInteger(number)}, bytes);
        return std::string(bytes.view());
    }

    // Stages them shuffled, and returns their indexes in the order of writing.
    static std::vector<qint64> writingOrder(ChangeKind kind, const std::vector<BeforeAndAfter>& changes) {
        std::vector<size_t> shuffled(changes.size());
        std::iota(shuffled.begin(), shuffled.end(), 0);
        std::ranges::shuffle(shuffled, std::mt19937(1));
        const ScratchFolder folder;
        StagedWriter writer(folder.path("staged"), {{"id", "mother", "father", "rank"}});
        for (const size_t index : shuffled)
            writer.add(kind, {.line = qint64(index),
                              .before = encoded(changes[index].first),
                              .after = encoded(changes[index].second)});
        writer.finish();
        StagedReader staged(folder.path("staged"));
        const RowTies ties{{{{"mother"}, "t", {"ID"}}, {{"father"}, "t", {"id"}}}, {{"rank"}}};
        std::vector<qint64> order;
        readInWritingOrder(staged, kind, ties, folder.path(), {}, [&](std::span<const Change> some) {
            std::ranges::transform(some, std::back_inserter(order), &Change::line);
        });
        return order;
    }

private slots:
    void parentsAreAddedFirstAndDeletedLast() {
        std::mt19937 random(2);
        std::vector<BeforeAndAfter> rows;
        for (int64_t id = 0; id < 5000; ++id) {
            const Numbers row{id, id % 1000 == 0 ? -1 : id - 1, int64_t(random() % uint64_t(id + 1)), -1};
            rows.emplace_back(row, row);
        }
        for (const ChangeKind kind : {ChangeKind::Added, ChangeKind::Deleted}) {
            std::vector<qint64> order = writingOrder(kind, rows);
            if (kind == ChangeKind::Deleted)
                std::ranges::reverse(order);
            std::set<int64_t> inTable{-1};
            for (const qint64 id : order) {
                const Numbers& row = rows[size_t(id)].first;
                QVERIFY(inTable.insert(id).second && inTable.contains(row[1]) && inTable.contains(row[2]));
            }
            QCOMPARE(order.size(), rows.size());
        }
    }

    void aUniqueValueIsGivenUpBeforeItIsTaken() {
        std::vector<BeforeAndAfter> changes(1000);
        for (int64_t id = 0; id < std::ssize(changes); ++id)
            changes[size_t(id)] = {{id, -1, -1, id + 1}, {id, -1, -1, id}};
        const std::vector<qint64> order = writingOrder(ChangeKind::Changed, changes);
        QCOMPARE(order.size(), changes.size());
        QVERIFY(std::ranges::is_sorted(order));
    }

    void aCycleLosesNoRow() {
        std::vector<qint64> order =
            writingOrder(ChangeKind::Added, {{{}, {0, 1, -1, -1}}, {{}, {1, 2, 0, -1}}, {{}, {2, 0, 2, -1}}});
        std::ranges::sort(order);
        QCOMPARE(order, (std::vector<qint64>{0, 1, 2}));
    }
};

STUDIO_TEST(ChangeOrderTest)

} // namespace studio::tests

#include "change_order_test.moc"
