// Where a workspace keeps what people write: its imports, sub-plans, lookups, connections and notices.
#pragma once

#include <QDateTime>
#include <QStringList>

#include <optional>

namespace studio {

enum class DocumentKind { Import, SubPlan, SharedCodes, Connections, Timetable, Notices };

struct DocumentId {
    DocumentKind kind = DocumentKind::Import;
    QString name; // empty for a kind that a workspace has once
};

// Where it is in a workspace that is a folder.
QString documentPath(const DocumentId& id);
QList<DocumentKind> documentKinds();

struct DocumentVersion {
    QString stamp; // changes whenever the document is written
    QDateTime edited;
};

// It keeps bytes as they are, since a document may be laid out by hand, or faulty. Safe from any thread.
class DefinitionStore {
public:
    virtual ~DefinitionStore() = default;

    // Sorted, whatever their letter case.
    virtual QStringList names(DocumentKind kind) const = 0;
    // These two are null if there is no such document.
    virtual std::optional<QByteArray> read(const DocumentId& id) const = 0;
    virtual std::optional<DocumentVersion> version(const DocumentId& id) const = 0;
    // Replaces it in one step.
    virtual void write(const DocumentId& id, const QByteArray& bytes) = 0;
    // For a copy, since schedules and lateness count from when a definition was edited.
    virtual void backdate(const DocumentId& id, const QDateTime& edited) = 0;
    // An absent one is no fault.
    virtual void remove(const DocumentId& id) = 0;
    // Where a message says that it is.
    virtual QString placeOf(const DocumentId& id) const = 0;

    bool has(const DocumentId& id) const { return version(id).has_value(); }
    QList<DocumentId> all() const;
};

} // namespace studio
