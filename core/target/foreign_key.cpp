#include "core/target/foreign_key.h"

namespace studio {

std::vector<ForeignKey> foreignKeysOfRows(const QList<QStringList>& rows) {
    const auto actionOf = [](const QString& rule) {
        using enum ForeignKey::Action;
        return rule == "CASCADE" ? Cascade : rule.startsWith("SET") ? Reset : None;
    };
    std::vector<ForeignKey> keys;
    QString current;
    for (const QStringList& row : rows) {
        if (std::exchange(current, row[0]) != row[0])
            keys.push_back({{}, row[2], {}, row[4], row[5], row[6], actionOf(row[7]), actionOf(row[8]), row[9] == "1"});
        keys.back().columns << row[1];
        keys.back().parentColumns << row[3];
    }
    return keys;
}

std::vector<ForeignKey> keysTo(const QString& parent, std::vector<ForeignKey> keys) {
    std::erase_if(keys, [&](const ForeignKey& key) { return key.parent != parent; });
    return keys;
}

} // namespace studio
