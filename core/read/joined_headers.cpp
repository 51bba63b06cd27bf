#include "core/read/joined_headers.h"

#include "core/read/headers.h"

namespace studio {

JoinedHeaders::JoinedHeaders(const QList<QStringList>& ofPieces, const QList<QStringList>& wanted) {
    for (const QStringList& headers : ofPieces)
        m_own << comparableHeaders(headers);
    m_standIns.resize(ofPieces.size());
    for (const QStringList& aliases : wanted)
        unite(comparableHeaders(aliases));
    for (qsizetype piece = 0; piece < ofPieces.size(); ++piece)
        add(piece, ofPieces[piece]);
}

std::vector<size_t> JoinedHeaders::fieldsOf(qsizetype piece) const {
    std::vector<size_t> fields(size_t(m_all.size()), SIZE_MAX);
    for (const auto& [column, field] : m_places[size_t(piece)])
        fields[column] = field;
    return fields;
}

// Pieces may have one column under different aliases. It goes by the first alias that any of them has.
void JoinedHeaders::unite(const QStringList& aliases) {
    const auto best = std::ranges::find_if(aliases, [this](const QString& alias) {
        return std::ranges::any_of(m_own, [&](const QStringList& own) { return own.contains(alias); });
    });
    if (best == aliases.end())
        return;
    m_wanted << *best;
    for (qsizetype piece = 0; piece < m_own.size(); ++piece) {
        const auto own =
            std::ranges::find_if(aliases, [&](const QString& alias) { return m_own[piece].contains(alias); });
        if (own != aliases.end() && own != best && !m_standIns[piece].contains(*own, *best))
            m_standIns[piece].insert(*own, *best);
    }
}

void JoinedHeaders::add(qsizetype piece, const QStringList& headers) {
    auto& places = m_places.emplace_back();
    QHash<QString, int> seen;
    const auto place = [&](const QString& name, qsizetype field) {
        const std::pair key(name, seen[name]++);
        if (!m_columns.contains(key)) {
            m_columns.insert(key, m_all.size());
            m_all << (name == m_own[piece][field] ? headers[field] : name);
        }
        places.emplace_back(size_t(m_columns[key]), size_t(field));
    };
    // A field that stands under two names gets the second last, so that the first piece's fields keep their positions.
    std::vector<std::pair<QString, qsizetype>> again;
    for (qsizetype field = 0; field < headers.size(); ++field) {
        const QString& own = m_own[piece][field];
        QStringList names = m_standIns[piece].values(own);
        if (names.isEmpty() || m_wanted.contains(own))
            names.prepend(own);
        place(names.takeFirst(), field);
        for (const QString& name : names)
            again.emplace_back(name, field);
    }
    for (const auto& [name, field] : again)
        place(name, field);
}

} // namespace studio
