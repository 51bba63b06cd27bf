// Takes what a load wants for each key, looks at the table's row, and says what change that is.
#pragma once

#include "core/diff/classifier.h"

namespace studio {

struct ClassifiedChange {
    std::optional<ChangeKind> kind; // null if the row is unchanged
    Change change;                  // `before` is the table's row as it is now
    bool wasInScope = false;
};

class KeyedChanges {
public:
    // Writes come in the order they were asked for, and so do deletes. A delete that has nothing to do is left out.
    using Sink = std::function<void(const ClassifiedChange&)>;

    KeyedChanges(TableRows& table, Classifier classifier, const QString& spillFolder, Sink sink);
    ~KeyedChanges() = default;
    Q_DISABLE_COPY_MOVE(KeyedChanges)

    // The key should have the change's filesRow().
    void write(const Change& change) { m_writes.ask(change); }
    // The same, for a key that the table is known to lack. It does not wait for earlier writes.
    void writeNew(const Change& change) { m_sink(written(change, {})); }
    // The key should go.
    void remove(const Change& change) { m_deletes.ask({.key = change.key, .line = change.line}); }
    void flush();

private:
    ClassifiedChange written(Change change, const StoredRow& stored);
    ClassifiedChange classified(Change change, const StoredRow& stored, std::string_view wanted);

    Classifier m_classifier;
    Sink m_sink;
    RowFinder m_writes;
    RowFinder m_deletes;
};

} // namespace studio
