// A load's changes to one table, with the values that they overwrite. It is applied from, and kept as history.
#pragma once

#include "core/base/bytes.h"
#include "core/base/side_task.h"

#include <QFile>
#include <QStringList>

#include <array>
#include <span>
#include <vector>

namespace studio {

// Stored in staged files: never renumber.
enum class ChangeKind : uint8_t { Added = 0, Changed = 1, Deleted = 2 };
inline constexpr std::array allChangeKinds{ChangeKind::Added, ChangeKind::Changed, ChangeKind::Deleted};
QString nameOf(ChangeKind kind);

constexpr int stagedVersion = 2;

// The rows are encoded, and empty where there is none. Under markDeleted, every kind can have both.
struct Change {
    std::string_view key;
    qint64 line = 0;
    qint64 rowNumber = 0;    // orders the file's rows, also those that share a line
    std::string_view before; // a row that is really deleted also has the table's other columns
    std::string_view after;
    std::string_view source; // the file's fields, kept if the database or a processor may ask for them
    std::string_view wanted; // the file's row, if `after` keeps values of the table's in place of the file's
    std::string_view labels; // one for each column with a reference

    std::string_view filesRow() const { return wanted.empty() ? after : wanted; }

    // About as many bytes as it takes encoded.
    size_t size() const {
        return key.size() + before.size() + after.size() + source.size() + wanted.size() + labels.size();
    }
    void encode(ByteWriter& out) const;
    static Change decode(ByteReader& in, int version = stagedVersion);
};

struct StagedLayout {
    QStringList columns;
    QStringList otherColumns;
    std::vector<int> key; // version 1 lacks this and the rest
    std::vector<int> references;
    std::string coverage; // of a keyless file that restates a part
};

struct StagedBlock {
    qint64 firstChange = 0; // among those of its kind
    qint64 changeCount = 0;
    qint64 offset = 0;
    size_t packedSize = 0;
    size_t plainSize = 0;
};

class StagedWriter {
public:
    StagedWriter(const QString& path, StagedLayout layout);

    // Changes of one kind keep their order.
    void add(ChangeKind kind, const Change& change);
    qint64 count(ChangeKind kind) const { return m_streams[size_t(kind)].count; }
    void setCoverage(std::string coverage) { m_layout.coverage = std::move(coverage); }

    // Returns once the file is durable.
    void finish();

private:
    struct Stream {
        ByteWriter open;
        qint64 count = 0;
        qint64 countInBlocks = 0;
        std::vector<StagedBlock> blocks;
    };

    void closeBlock(Stream& stream);

    QFile m_file;
    StagedLayout m_layout;
    std::array<Stream, 3> m_streams;
    ByteWriter m_plain;
    ByteWriter m_packed;
    SideTask m_compressing; // last, so that it ends before what it uses
};

// Fails on a damaged file, and never gives part of one.
class StagedReader {
public:
    // Shown rows and keys have the file's value where a reference stores another.
    enum class View { Stored, Shown };

    explicit StagedReader(const QString& path, View view = View::Stored);

    const StagedLayout& layout() const { return m_layout; }
    qint64 count(ChangeKind kind) const;
    // Visits up to `count` changes from number `first` on, some thousands at a time. The views last for one visit.
    void read(ChangeKind kind, const std::function<void(std::span<const Change>)>& visit, qint64 first = 0,
              qint64 count = INT64_MAX);

private:
    void unpack(const StagedBlock& block, ByteWriter& plain);
    [[noreturn]] void failAsDamaged() const;

    QFile m_file;
    View m_view;
    int m_version = 0;
    StagedLayout m_layout;
    std::array<std::vector<StagedBlock>, 3> m_blocks;
    ByteWriter m_packed;
};

} // namespace studio
