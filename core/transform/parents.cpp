#include "core/transform/parents.h"

#include "core/base/text.h"

namespace studio {

namespace {

// A name's marks and escapes are control characters, which have no case.
std::string_view foldedName(std::string_view name) {
    thread_local std::string folded;
    foldCase(name, folded);
    return folded;
}

} // namespace

Parents::Match Parents::find(std::string_view name, Arena& arena) const {
    const std::string_view folded = foldedName(name);
    Match exact;
    Match loose;
    for (auto [next, end] = m_present.equal_range(folded); next != end; ++next) {
        Match& match = next->second->name == name ? exact : loose;
        match = {match.count == Match::Count::None ? Match::Count::One : Match::Count::Several, next->second->value};
    }
    if (exact.count == Match::Count::None && loose.count == Match::Count::None && (m_creates || !areComplete))
        return {Match::Count::None, Value::ofUnresolved(arena.copy(folded))};
    return exact.count != Match::Count::None ? exact : loose;
}

std::string_view Parents::nameOf(const Value& value) {
    if (m_names.empty()) {
        for (const Parent& parent : m_all)
            m_names.emplace(parent.value.toText(), parent.name);
    }
    const auto found = m_names.find(value.toText());
    return found == m_names.end() ? std::string_view() : found->second;
}

void Parents::add(std::string_view name, const Value& value) {
    Parent& parent = m_all.emplace_back(Parent{m_texts.copy(name), value});
    parent.value.text = m_texts.copy(value.text);
    if (value.isNull())
        parent.value = Value::ofUnresolved(parent.name);
    const std::string_view folded = foldedName(name);
    m_present.emplace(folded == name ? parent.name : m_texts.copy(folded), &parent);
    count(parent, 1);
}

void Parents::addIfNew(std::string_view name, const Value& value) {
    if (!m_present.contains(foldedName(name)) && !m_older.contains(std::string(name) + value.toText()))
        add(name, value);
}

void Parents::willAdd(std::string_view name, const Value& value) {
    for (auto [next, end] = m_present.equal_range(foldedName(name)); next != end; ++next) {
        m_areDisturbed = true;
        m_older.insert(std::string(next->second->name) + next->second->value.toText());
    }
    add(name, value);
}

Value Parents::willRemove(std::string_view name, bool goesLast) {
    m_areDisturbed = true;
    const auto isIt = [&](const auto& entry) { return entry.second->name == name; };
    const auto [first, end] = m_present.equal_range(foldedName(name));
    // Nothing says which of several it is, so the name stays one that matches several.
    if (std::count_if(first, end, isIt) != 1)
        return {};
    const auto found = std::find_if(first, end, isIt);
    const Parent& parent = *found->second;
    m_present.erase(found);
    if (goesLast)
        m_older.insert(std::string(name) + parent.value.toText());
    count(parent, -1);
    return parent.value;
}

bool Parents::has(std::string_view name) const {
    const auto [first, end] = m_present.equal_range(foldedName(name));
    return std::any_of(first, end, [&](const auto& entry) { return entry.second->name == name; });
}

void Parents::arrive(std::string_view name, const Value& value) {
    // An older row may have the same name.
    if (m_older.contains(std::string(name) + value.toText()))
        return;
    for (auto [next, end] = m_present.equal_range(foldedName(name)); next != end; ++next) {
        Parent& parent = *next->second;
        if (parent.name != name || !parent.value.isUnresolved())
            continue;

        count(parent, -1);
        parent.value = value;
        parent.value.text = m_texts.copy(value.text);
        return count(parent, 1);
    }
}

void Parents::stopAwaiting() {
    std::erase_if(m_present, [](const auto& entry) { return entry.second->value.isUnresolved(); });
    m_awaited = 0;
}

void Parents::count(const Parent& parent, int sign) {
    if (parent.value.isUnresolved()) {
        m_awaited += sign;
        return;
    }
    thread_local ByteWriter entry;
    entry.clear();
    encodeRow(std::array{Value::ofText(parent.name), parent.value}, entry);
    const Hash hash = hashOf(entry.view());
    m_digest = {m_digest.low + uint64_t(sign) * hash.low, m_digest.high + uint64_t(sign) * hash.high};
}

void Label::decodeAll(std::string_view bytes, std::vector<Label>& labels) {
    thread_local std::vector<Value> values;
    values.clear();
    decodeRow(bytes, values);
    labels.clear();
    for (size_t first = 0; first + 3 < values.size(); first += 4)
        labels.push_back({values[first], values[first + 1].integer != 0, values[first + 2], values[first + 3]});
}

void Label::encode(ByteWriter& out) const {
    encodeRow(std::array{given, Value::ofInteger(createsParent ? 1 : 0), old, oldName}, out);
}

} // namespace studio
