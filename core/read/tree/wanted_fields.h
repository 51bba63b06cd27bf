// Tells which fields of a JSON or XML record are asked for.
#pragma once

#include <QHash>
#include <QSet>
#include <QStringList>
#include <optional>
#include <string>
#include <unordered_map>

namespace studio {

// The fields that a definition asks for by name, in any letter case.
class WantedFields {
public:
    explicit WantedFields(const QStringList& headers = {});

    struct Match {
        std::optional<size_t> index; // among the headers
        bool holdsWanted = false;    // as price does if price.amount is wanted
    };
    Match find(const std::string& name);

private:
    QHash<QString, size_t> m_indexes;
    QSet<QString> m_holders;
    std::unordered_map<std::string, Match> m_known;
};

} // namespace studio
