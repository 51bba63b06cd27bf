#include "core/diff/staged_file.h"

#include "core/base/compression.h"
#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/diff/labels.h"

#include <QFileInfo>

// The file is: a name and version, compressed blocks, an index, and the index's offset and checksum.

namespace studio {
namespace {

constexpr std::string_view stagedMagic = "ISSTAGE";

constexpr size_t stagedBlockSize = size_t(512) << 10;
constexpr size_t hugeChangeSize = size_t(8) << 20;
constexpr size_t trailerSize = 16;

void putNames(ByteWriter& out, const QStringList& names) {
    out.putNumber(uint64_t(names.size()));
    for (const QString& name : names)
        out.putString(name.toStdString());
}

void putColumns(ByteWriter& out, const std::vector<int>& columns) {
    out.putNumber(columns.size());
    for (const int column : columns)
        out.putNumber(uint64_t(column));
}

std::vector<int> takeColumns(ByteReader& in, qsizetype width) {
    std::vector<int> columns;
    for (uint64_t count = in.number(); count > 0; --count) {
        const uint64_t column = in.number();
        if (column >= uint64_t(width))
            ByteReader::failAsDamaged();
        columns.push_back(int(column));
    }
    return columns;
}

QStringList takeNames(ByteReader& in) {
    QStringList names;
    for (uint64_t count = in.number(); count > 0; --count)
        names << toQString(in.string());
    return names;
}

} // namespace

QString nameOf(ChangeKind kind) {
    static const std::array names{"added", "changed", "deleted"};
    return names.at(size_t(kind));
}

void Change::encode(ByteWriter& out) const {
    out.putNumber(uint64_t(line));
    out.putNumber(uint64_t(rowNumber));
    for (const std::string_view part : {key, before, after, source, wanted, labels})
        out.putString(part);
}

Change Change::decode(ByteReader& in, int version) {
    Change change;
    change.line = qint64(in.number());
    change.rowNumber = qint64(in.number());
    for (std::string_view* part : {&change.key, &change.before, &change.after, &change.source})
        *part = in.string();
    if (version > 1) {
        change.wanted = in.string();
        change.labels = in.string();
    }
    return change;
}

StagedWriter::StagedWriter(const QString& path, StagedLayout layout) : m_file(path), m_layout(std::move(layout)) {
    openFile(m_file, QIODevice::WriteOnly | QIODevice::Unbuffered);
    writeBytes(m_file, std::string(stagedMagic) + char(stagedVersion));
}

void StagedWriter::add(ChangeKind kind, const Change& change) {
    Stream& stream = m_streams[size_t(kind)];
    // A buffer that grows by itself takes twice what it needs.
    const bool isHuge = change.size() > hugeChangeSize;
    if (isHuge)
        stream.open.reserve(stream.open.size() + change.size() + stagedBlockSize);
    change.encode(stream.open);
    ++stream.count;
    if (stream.open.size() >= stagedBlockSize)
        closeBlock(stream);
    if (isHuge) {
        m_compressing.wait();
        m_plain = {};
        m_packed = {};
    }
}

void StagedWriter::closeBlock(Stream& stream) {
    m_compressing.wait();
    std::swap(m_plain, stream.open);
    stream.open.clear();
    const qint64 first = std::exchange(stream.countInBlocks, stream.count);
    m_compressing.start([this, &stream, first, count = stream.count - first] {
        compressBlock(m_plain.view(), m_packed);
        stream.blocks.push_back({first, count, m_file.pos(), m_packed.size(), m_plain.size()});
        writeBytes(m_file, m_packed.view());
        if (constexpr size_t blocksPerWriteback = 32; stream.blocks.size() % blocksPerWriteback == 0)
            startWriteback(m_file);
    });
}

void StagedWriter::finish() {
    for (Stream& stream : m_streams) {
        if (stream.open.size() > 0)
            closeBlock(stream);
    }
    m_compressing.wait();
    ByteWriter index;
    putNames(index, m_layout.columns);
    putNames(index, m_layout.otherColumns);
    putColumns(index, m_layout.key);
    putColumns(index, m_layout.references);
    index.putString(m_layout.coverage);
    for (const Stream& stream : m_streams) {
        index.putNumber(stream.blocks.size());
        for (const StagedBlock& block : stream.blocks) {
            for (const uint64_t number :
                 {uint64_t(block.changeCount), uint64_t(block.offset), block.packedSize, block.plainSize})
                index.putNumber(number);
        }
    }
    const uint64_t checksum = hashOf(index.view()).low;
    index.putFixed(uint64_t(m_file.pos()));
    index.putFixed(checksum);
    writeBytes(m_file, index.view());
    m_file.close();
    makeDurable(m_file.fileName());
    makeDurable(QFileInfo(m_file).path());
}

StagedReader::StagedReader(const QString& path, View view) : m_file(path), m_view(view) {
    openFile(m_file, QIODevice::ReadOnly | QIODevice::Unbuffered);
    const QByteArray start = m_file.read(qint64(stagedMagic.size()) + 1);
    const qint64 indexEnd = m_file.size() - qint64(trailerSize);
    if (indexEnd < start.size() || !viewOf(start).starts_with(stagedMagic))
        failAsDamaged();
    m_version = uint8_t(start.back());
    if (m_version < 1 || m_version > stagedVersion)
        fail(ErrorKind::Environment, path,
             Text::tr("This staged file has version %1, and needs a newer Import Studio.").arg(m_version));

    std::array<char, trailerSize> trailerBytes{};
    readBytes(m_file, indexEnd, trailerBytes.data(), trailerSize);
    ByteReader trailer({trailerBytes.data(), trailerSize});
    const uint64_t indexStart = trailer.fixed();
    if (indexStart > uint64_t(indexEnd))
        failAsDamaged();
    const size_t indexSize = uint64_t(indexEnd) - indexStart;
    readBytes(m_file, qint64(indexStart), m_packed.extend(indexSize), indexSize);
    if (hashOf(m_packed.view()).low != trailer.fixed())
        failAsDamaged();

    ByteReader index(m_packed.view());
    m_layout.columns = takeNames(index);
    m_layout.otherColumns = takeNames(index);
    if (m_version > 1) {
        m_layout.key = takeColumns(index, m_layout.columns.size());
        m_layout.references = takeColumns(index, m_layout.columns.size());
        m_layout.coverage = index.string();
    }
    for (const ChangeKind kind : allChangeKinds) {
        for (uint64_t left = index.number(); left > 0; --left) {
            const uint64_t changeCount = index.number();
            const uint64_t offset = index.number();
            const uint64_t packedSize = index.number();
            if (changeCount == 0 || changeCount > uint64_t(INT64_MAX - count(kind)) || offset > indexStart ||
                packedSize > indexStart - offset)
                failAsDamaged();
            m_blocks[size_t(kind)].push_back(
                {count(kind), qint64(changeCount), qint64(offset), packedSize, index.number()});
        }
    }
}

qint64 StagedReader::count(ChangeKind kind) const {
    const auto& blocks = m_blocks[size_t(kind)];
    return blocks.empty() ? 0 : blocks.back().firstChange + blocks.back().changeCount;
}

void StagedReader::read(ChangeKind kind, const std::function<void(std::span<const Change>)>& visit, qint64 first,
                        qint64 count) {
    const qint64 end = first + std::min(count, this->count(kind) - first);
    const auto& blocks = m_blocks[size_t(kind)];
    auto block = std::ranges::partition_point(
        blocks, [&](const StagedBlock& one) { return one.firstChange + one.changeCount <= first; });
    const auto isWanted = [&] { return block != blocks.end() && block->firstChange < end; };

    ByteWriter plain;
    ByteWriter following;
    std::vector<Change> changes;
    SideTask unpacking;
    if (isWanted())
        unpack(*block, following);
    while (isWanted()) {
        unpacking.wait();
        std::swap(plain, following);
        qint64 number = block->firstChange;
        const qint64 blockEnd = number + block->changeCount;
        if (++block; isWanted())
            unpacking.start([this, block, &following] { unpack(*block, following); });
        changes.clear();
        ByteReader in(plain.view());
        for (; !in.atEnd() && number < std::min(end, blockEnd); ++number) {
            if (const Change change = Change::decode(in, m_version); number >= first)
                changes.push_back(change);
        }
        // The block must hold as many changes as the index says.
        if (in.atEnd() != (number == blockEnd))
            failAsDamaged();
        if (m_view == View::Shown && !m_layout.references.empty()) {
            LabelledView view(m_layout.references, m_layout.key);
            for (Change& change : changes)
                change = view.of(change);
            visit(changes);
        } else {
            visit(changes);
        }
    }
}

void StagedReader::unpack(const StagedBlock& block, ByteWriter& plain) {
    m_packed.clear();
    readBytes(m_file, block.offset, m_packed.extend(block.packedSize), block.packedSize);
    if (!decompressBlock(m_packed.view(), block.plainSize, plain))
        failAsDamaged();
}

void StagedReader::failAsDamaged() const {
    fail(ErrorKind::Environment, m_file.fileName(), Text::tr("The staged file is damaged."));
}

} // namespace studio
