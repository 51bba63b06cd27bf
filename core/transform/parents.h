#pragma once

#include "core/base/arena.h"
#include "core/base/hash.h"
#include "core/base/value.h"
#include "core/definition/definition.h"

#include <deque>
#include <set>
#include <unordered_map>

namespace studio {

// The rows that a column's reference can name, as they will be when the column is written.

// A name is the encoded key of the canonical texts of the `match` columns.
class Parents {
public:
    struct Match {
        enum class Count { None, One, Several };
        Count count = Count::None;
        Value value; // unresolved while the database has yet to give it
    };

    explicit Parents(const Reference& reference)
        : matchTypes(size_t(reference.match.size()), ColumnType::Text), m_creates(reference.creates) {}

    // Safe from several threads. With "create", a miss gives an unresolved value, the same in any letter case.
    Match find(std::string_view name, Arena& arena) const;
    // The name of the parent that has this value, or had it before the load. Empty if there is none.
    std::string_view nameOf(const Value& value);

    // A row that the table has.
    void add(std::string_view name, const Value& value);
    // Unless its name has a match, or the load will delete it.
    void addIfNew(std::string_view name, const Value& value);
    // What the load does to the table. Without a value, the row is awaited.
    void willAdd(std::string_view name, const Value& value);
    // Returns the row's value, which is null if there is no such row.
    // One that goes last is still in the table when the awaited ones arrive.
    Value willRemove(std::string_view name, bool goesLast);
    bool has(std::string_view name) const;

    bool awaitsRows() const { return m_awaited > 0; }
    // A row that the table has now. It counts if it was awaited.
    void arrive(std::string_view name, const Value& value);
    void stopAwaiting();

    // Of the rows that have a value, whatever their order.
    Hash digest() const { return m_digest; }
    // Whether the load takes away, or makes doubtful, a match that there was before it.
    bool areDisturbed() const { return m_areDisturbed; }

    std::vector<ColumnType> matchTypes;
    bool areComplete = false; // until then, a miss may be a row that is yet to come

private:
    struct Parent {
        std::string_view name;
        Value value;
    };

    void count(const Parent& parent, int sign);

    bool m_creates;
    Arena m_texts;
    std::deque<Parent> m_all;
    std::unordered_multimap<std::string_view, Parent*> m_present; // by the name in one letter case
    std::unordered_map<std::string, std::string_view> m_names;    // by the text of the value; built when first asked
    std::set<std::string> m_older; // the name and value of rows that could be taken for an awaited one
    qint64 m_awaited = 0;
    Hash m_digest;
    bool m_areDisturbed = false;
};

// What a change keeps beside the stored value of each column with a reference.
struct Label {
    Value given;                // the file's value, as a name; null if it is empty
    bool createsParent = false; // this load added the parent for it
    Value old;                  // the value that it overwrites, and that one's name
    Value oldName;

    static void decodeAll(std::string_view bytes, std::vector<Label>& labels);
    void encode(ByteWriter& out) const;
};

} // namespace studio
