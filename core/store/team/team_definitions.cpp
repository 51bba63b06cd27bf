// Documents as rows. Timetables have a table of their own, since an operator writes them and no other document.
#include "core/store/team/team_store.h"
#include "core/store/team/team_stores.h"

namespace studio {
namespace {

QString documentTableOf(DocumentKind kind) {
    return kind == DocumentKind::Timetable ? "timetables" : "documents";
}

QString documentsOfKind(DocumentKind kind) {
    return " FROM " + documentTableOf(kind) + " WHERE path LIKE " + storeLiteral(documentPath({kind, "%"}));
}

class TeamDefinitions : public DefinitionStore {
public:
    explicit TeamDefinitions(std::shared_ptr<TeamStore> store) : m_store(std::move(store)) {}

    QStringList names(DocumentKind kind) const override {
        QStringList all;
        for (const StoreRow& row : m_store->read("SELECT name" + documentsOfKind(kind)))
            all << row.text(0);
        all.sort(Qt::CaseInsensitive);
        return all;
    }

    std::optional<QByteArray> read(const DocumentId& id) const override {
        const StoreRows rows = find(id, "content");
        return rows.empty() ? std::nullopt : std::optional(rows.front().bytes(1));
    }

    std::optional<DocumentVersion> version(const DocumentId& id) const override {
        const StoreRows rows = find(id, "revision, (extract(epoch FROM edited) * 1000)::bigint");
        if (rows.empty())
            return std::nullopt;
        return DocumentVersion{rows.front().text(1), QDateTime::fromMSecsSinceEpoch(rows.front().integer(2), Qt::UTC)};
    }

    void write(const DocumentId& id, const QByteArray& bytes) override {
        m_store->write(
            "INSERT INTO " + documentTableOf(id.kind) +
                " (path, name, content) VALUES ($1, $2, $3) ON CONFLICT (path) DO UPDATE SET (content, "
                "revision, edited, edited_by) = ($3, excluded.revision, excluded.edited, excluded.edited_by)",
            {documentPath(id), id.name, bytes});
    }

    void backdate(const DocumentId& id, const QDateTime& edited) override {
        m_store->write("UPDATE " + documentTableOf(id.kind) + " SET edited = $2 WHERE path = $1",
                       {documentPath(id), edited.toUTC().toString(Qt::ISODateWithMs)});
    }

    void remove(const DocumentId& id) override {
        m_store->write("DELETE FROM " + documentTableOf(id.kind) + " WHERE path = $1", {documentPath(id)});
    }

    QString placeOf(const DocumentId& id) const override { return documentPath(id); }

private:
    StoreRows find(const DocumentId& id, const QString& columns) const {
        return m_store->readAbout(id.name,
                                  "SELECT name, " + columns + documentsOfKind(id.kind) + " AND name = ANY($1)");
    }

    std::shared_ptr<TeamStore> m_store;
};

} // namespace

std::unique_ptr<DefinitionStore> definitionsOfTeam(std::shared_ptr<TeamStore> store) {
    return std::make_unique<TeamDefinitions>(std::move(store));
}

} // namespace studio
