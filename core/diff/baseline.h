// Each key of a table, in order, with the hash of the source record that gave its row. It is only a cache.
#pragma once

#include "core/base/bytes.h"
#include "core/base/hash.h"
#include "core/base/side_task.h"

#include <QFile>

#include <map>
#include <optional>
#include <span>
#include <vector>

namespace studio {

class Baseline {
public:
    struct Entry {
        std::string_view key;
        Hash record;            // null if the row must be evaluated whatever the file says
        bool isClaimed = false; // by a record that was skipped
        size_t offset = 0;
        std::string_view place; // of the row, if its file restates a part; see Coverage
    };

    class Cursor {
    public:
        explicit Cursor(const Baseline& baseline);
        const Entry* current() const { return m_atEnd ? nullptr : &m_entry; }
        void advance();

    private:
        std::string_view m_all;
        ByteReader m_rest;
        Entry m_entry;
        bool m_atEnd = false;
    };

    // Null unless the file is whole and was written under this seal.
    static std::optional<Baseline> read(const QString& path, const QString& seal);

    // For a baseline that is built from the table. Keys must come in order.
    void appendKey(std::string_view key, std::string_view place);
    qint64 size() const { return m_size; }

    // Readies claim(), and takes back all claims. False if the entries are not as many as the file said.
    bool indexRecords();
    // Sets known[i] if records[i] gave one of the rows and no other record claimed it yet. Safe from several threads.
    void claim(std::span<const Hash> records, std::vector<bool>& known);
    bool claim(const Hash& record);
    // Brings into the cache what claiming each of a few records will read.
    void expect(std::span<const Hash> records);
    void forgetRecord(const Entry& entry);
    // The claims stay.
    void dropIndex() { m_slots = std::vector<uint64_t>(); }

private:
    char* entryAt(uint64_t slot);
    size_t firstSlotOf(const Hash& record) const;
    size_t slotAfter(size_t slot) const { return slot + 1 == m_slots.size() ? 0 : slot + 1; }
    size_t nextMatch(size_t slot, const Hash& record) const;

    ByteWriter m_entries;
    qint64 m_size = 0;
    std::vector<uint64_t> m_slots; // open addressing: some bits of the hash, and the entry's offset plus 1
};

// Keys whose rows will not be as a baseline expects: each is either in the table's scope or not.
using KeysInDoubt = std::map<std::string, bool, std::less<>>;

struct SealedBaseline {
    QString path;
    QString seal;
};

// Writes the baseline again with no record known for those keys. `to` may be `from`, and is absent if that is damaged.
// It is absent too if it `hasPlaces`, and would need that of a row in doubt.
void reviseBaseline(const SealedBaseline& from, const SealedBaseline& to, const KeysInDoubt& doubts, bool hasPlaces);

class BaselineWriter {
public:
    BaselineWriter(const QString& path, const QString& seal);

    // Keys must come in order.
    void add(std::string_view key, Hash record, std::string_view place = {});
    void finish();

private:
    void flush();

    QFile m_file;
    ByteWriter m_buffer;
    ByteWriter m_beingWritten;
    Hasher m_checksum;
    qint64 m_size = 0;
    SideTask m_writing;
};

} // namespace studio
