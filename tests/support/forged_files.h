// The engine's binary files with any content, under checksums that are right.
#pragma once

#include "core/base/compression.h"
#include "core/base/hash.h"
#include "core/diff/staged_file.h"

namespace studio::tests {

inline QByteArray bytesOf(const ByteWriter& out) {
    return {out.view().data(), qsizetype(out.size())};
}

inline QByteArray forgedBaseline(std::string_view entriesAndCount, const QString& seal) {
    Hasher checksum;
    checksum.add("Import Studio baseline 1");
    checksum.addPart(seal);
    checksum.add(entriesAndCount);
    ByteWriter file;
    file.putRaw(entriesAndCount);
    file.putFixed(checksum.result().low);
    file.putFixed(checksum.result().high);
    return bytesOf(file);
}

struct ForgedBlock {
    ChangeKind kind = ChangeKind::Added;
    std::string_view plain;
    uint64_t changeCount = 0;
    // The bits to flip in what the index says.
    uint64_t offsetError = 0;
    uint64_t packedSizeError = 0;
    uint64_t plainSizeError = 0;
};

// `layout` is the start of the index: two lists of names.
inline QByteArray forgedStagedFile(std::string_view layout, std::span<const ForgedBlock> blocks) {
    ByteWriter file;
    ByteWriter index;
    ByteWriter packed;
    file.putRaw("ISSTAGE\2");
    index.putRaw(layout);
    for (const ChangeKind kind : allChangeKinds) {
        index.putNumber(uint64_t(std::ranges::count(blocks, kind, &ForgedBlock::kind)));
        for (const ForgedBlock& block : blocks) {
            if (block.kind != kind)
                continue;
            compressBlock(block.plain, packed);
            for (const uint64_t number :
                 {block.changeCount, block.offsetError ^ file.size(), block.packedSizeError ^ packed.size(),
                  block.plainSizeError ^ block.plain.size()})
                index.putNumber(number);
            file.putRaw(packed.view());
        }
    }
    const uint64_t checksum = hashOf(index.view()).low;
    index.putFixed(file.size());
    index.putFixed(checksum);
    return bytesOf(file) + bytesOf(index);
}

} // namespace studio::tests
