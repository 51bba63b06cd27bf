// Files whose checksums are right and whose numbers are wrong, as the fuzzers made them.
#include "core/base/compression.h"
#include "core/diff/baseline.h"
#include "core/diff/staged_file.h"
#include "tests/support/forged_files.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_main.h"

namespace studio::tests {

class StoredFilesTest : public QObject {
    Q_OBJECT

    static bool readsBaseline(uint64_t count, size_t bytesCut = 0) {
        ByteWriter bytes;
        for (const char* key : {"a", "b", "c"}) {
            bytes.putRaw(std::string(17, '\0'));
            bytes.putString(key);
        }
        bytes.truncate(bytes.size() - bytesCut);
        bytes.putFixed(count);
        const ScratchFolder folder;
        auto baseline = Baseline::read(folder.write("baseline", forgedBaseline(bytes.view(), "seal")), "seal");
        return baseline && baseline->indexRecords();
    }

    // Two blocks of two changes, with the second as given. Returns how many were read, or the refusal.
    static QString readStaged(ForgedBlock second) {
        ByteWriter changes;
        Change{.key = "a"}.encode(changes);
        Change{.key = "b"}.encode(changes);
        second.plain = changes.view();
        const ScratchFolder folder;
        const std::array blocks{ForgedBlock{.plain = changes.view(), .changeCount = 2}, second};
        const QString path = folder.write("staged", forgedStagedFile(std::string(5, '\0'), blocks));
        size_t count = 0;
        const Error error = errorOf([&] {
            StagedReader(path).read(ChangeKind::Added, [&](std::span<const Change> some) { count += some.size(); });
        });
        return error.cause.isEmpty() ? QString::number(count) : error.cause;
    }

private slots:
    void aBaselineMustHoldWhatItCounts() {
        QVERIFY(readsBaseline(3));
        for (const uint64_t count : {uint64_t(0), uint64_t(2), uint64_t(4), uint64_t(1) << 54, UINT64_MAX})
            QVERIFY(!readsBaseline(count));
        QVERIFY(!readsBaseline(3, 1));
    }

    void aStagedBlockMustHoldWhatTheIndexCounts() {
        QCOMPARE(readStaged({.changeCount = 2}), "4");
        for (const uint64_t count : {uint64_t(0), uint64_t(1), uint64_t(3), uint64_t(INT64_MAX), UINT64_MAX})
            QCOMPARE(readStaged({.changeCount = count}), "The staged file is damaged.");
    }

    void aStagedBlockMustBeWhereAndAsLargeAsTheIndexSays() {
        for (const auto error :
             {&ForgedBlock::offsetError, &ForgedBlock::packedSizeError, &ForgedBlock::plainSizeError}) {
            for (const int bit : {0, 50, 63}) {
                ForgedBlock block{.changeCount = 2};
                block.*error = uint64_t(1) << bit;
                QCOMPARE(readStaged(block), "The staged file is damaged.");
            }
        }
    }

    void theBestCompressionIsNotTakenForDamage() {
        const std::string zeros(size_t(32) << 20, '\0');
        ByteWriter packed;
        ByteWriter plain;
        compressBlock(zeros, packed);
        QVERIFY(decompressBlock(packed.view(), zeros.size(), plain));
    }
};

STUDIO_TEST(StoredFilesTest)

} // namespace studio::tests

#include "stored_files_test.moc"
