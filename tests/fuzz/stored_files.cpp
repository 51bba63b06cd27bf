// The engine's own binary files. Their checksums are made right, so that damage reaches what lies behind them.
#include "core/base/text.h"
#include "core/base/value.h"
#include "core/diff/baseline.h"
#include "core/diff/staged_file.h"
#include "tests/fuzz/target.h"
#include "tests/support/forged_files.h"

namespace studio::fuzz {
namespace {

using tests::bytesOf;

// The input is the file without its checksum.
std::optional<Baseline> sealedBaseline(const QByteArray& input) {
    return Baseline::read(scratch().write("in", tests::forgedBaseline(viewOf(input), "seal")), "seal");
}

// A baseline is only a cache, so a damaged one must be dropped, and never fail a load.
void runBaseline(const QByteArray& input) {
    std::optional<Baseline> baseline = sealedBaseline(input);
    if (!baseline || !baseline->indexRecords())
        return;
    std::vector<Hash> records;
    for (Baseline::Cursor entries(*baseline); entries.current() != nullptr; entries.advance())
        records.push_back(entries.current()->record);
    require(qint64(records.size()) == baseline->size(), "the size is the number of entries");

    std::vector<bool> known;
    baseline->claim(records, known);
    for (size_t index = 0; index < records.size(); ++index) {
        const bool isFirst = std::ranges::find(records, records[index]) == records.begin() + qsizetype(index);
        require(known[index] == (isFirst && !records[index].isNull()), "each record is known once");
    }
    qint64 claimed = 0;
    for (Baseline::Cursor entries(*baseline); entries.current() != nullptr; entries.advance()) {
        claimed += entries.current()->isClaimed ? 1 : 0;
        baseline->forgetRecord(*entries.current());
    }
    require(claimed == std::ranges::count(known, true), "each claim marks one entry");
}

QByteArrayList baselineSeeds() {
    QByteArrayList seeds;
    for (const int count : {0, 1, 3, 40}) {
        BaselineWriter writer(scratch().path("seed"), "seal");
        for (int number = 10; number < 10 + count; ++number)
            writer.add(std::to_string(number), number % 7 == 0 ? Hash() : hashOf(std::to_string(number)));
        writer.finish();
        seeds << scratch().read("seed").chopped(16);
        require(sealedBaseline(seeds.back()).has_value(), "the checksum made here is the engine's");
    }
    return seeds;
}

// The input is the layout, then the members of each block.
QByteArray stagedFileOf(const QByteArray& input) {
    std::string_view layout;
    std::vector<tests::ForgedBlock> blocks;
    std::ignore = attempt([&] {
        ByteReader in(viewOf(input));
        for (layout = in.string(); !in.atEnd();)
            blocks.push_back({ChangeKind(in.byte() % allChangeKinds.size()), in.string(), in.number(), in.number(),
                              in.number(), in.number()});
    });
    return tests::forgedStagedFile(layout, blocks);
}

qint64 readChanges(StagedReader& staged, ChangeKind kind, qint64 first, qint64 count) {
    qint64 seen = 0;
    const auto decode = [&](std::span<const Change> changes) {
        for (const Change& change : changes) {
            std::vector<Value> values;
            for (const std::string_view row : {change.before, change.after, change.source})
                decodeRow(row, values);
            for (const Value& value : values)
                value.toText();
            keyTexts(change.key);
            ++seen;
        }
    };
    staged.read(kind, decode, first, count);
    return seen;
}

bool readStaged(const QByteArray& file) {
    return succeeds(ErrorKind::Environment, [&] {
        StagedReader staged(scratch().write("in", file), StagedReader::View::Shown);
        for (const ChangeKind kind : allChangeKinds) {
            const qint64 count = staged.count(kind);
            require(readChanges(staged, kind, 0, INT64_MAX) == count, "all changes are given, or the reading fails");
            require(readChanges(staged, kind, count / 2, 1) == std::min<qint64>(count, 1), "a page has its size");
        }
    });
}

void runStaged(const QByteArray& input) {
    // Inputs with the signature try the frame itself.
    readStaged(input.startsWith("ISSTAGE") ? input : stagedFileOf(input));
}

QByteArrayList stagedSeeds() {
    const std::array values{Value::ofInteger(-7), Value::ofReal(0.5), Value::ofDecimal("1.5"),
                            Value::ofText("a\1"), Value::ofBlob("b"), Value()};
    ByteWriter key;
    ByteWriter row;
    for (const Value& value : values)
        encodeKeyPart(value, key);
    encodeRow(values, row);
    ByteWriter changes;
    Change{.key = key.view(), .line = 2, .before = row.view()}.encode(changes);
    Change{.line = 3, .after = row.view()}.encode(changes);

    ByteWriter input;
    input.putString({"\1\2id\1\1n\1\0\1\0\0", 12});
    QByteArrayList seeds;
    for (const uint8_t kind : {0, 0, 1, 2}) {
        input.putByte(kind);
        input.putString(changes.view());
        for (const uint64_t number : {2, 0, 0, 0})
            input.putNumber(number);
        seeds << bytesOf(input) << stagedFileOf(bytesOf(input));
        require(readStaged(seeds.back()), "the frame made here is the engine's");
    }
    return seeds;
}

// Numbers at the edges of 32, 63 and 64 bits.
QByteArrayList numberWords() {
    QByteArrayList words;
    for (const uint64_t number : {uint64_t(UINT32_MAX), uint64_t(INT64_MAX), uint64_t(INT64_MAX) + 9, UINT64_MAX}) {
        ByteWriter out;
        out.putNumber(number);
        words << bytesOf(out);
    }
    return words;
}

} // namespace

Target baselineTarget() {
    return {"baseline", runBaseline, baselineSeeds, numberWords};
}

Target stagedTarget() {
    return {"staged", runStaged, stagedSeeds, numberWords};
}

} // namespace studio::fuzz
