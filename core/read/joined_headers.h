#pragma once

#include <QHash>
#include <QSet>
#include <QStringList>

namespace studio {

// The headers of all pieces, and where each piece has them.
class JoinedHeaders {
public:
    JoinedHeaders(const QList<QStringList>& ofPieces, const QList<QStringList>& wanted);

    const QStringList& all() const { return m_all; }
    // For each of all(), the piece's field, or SIZE_MAX.
    std::vector<size_t> fieldsOf(qsizetype piece) const;

private:
    void unite(const QStringList& aliases);
    void add(qsizetype piece, const QStringList& headers);

    QList<QStringList> m_own; // comparable
    QList<QMultiHash<QString, QString>> m_standIns;
    QSet<QString> m_wanted;
    QHash<std::pair<QString, int>, qsizetype> m_columns; // by name, and which of that name
    std::vector<std::vector<std::pair<size_t, size_t>>> m_places;
    QStringList m_all;
};

} // namespace studio
