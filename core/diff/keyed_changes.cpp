#include "core/diff/keyed_changes.h"

namespace studio {

KeyedChanges::KeyedChanges(TableRows& table, Classifier classifier, const QString& spillFolder, Sink sink)
    : m_classifier(std::move(classifier)), m_sink(std::move(sink)),
      m_writes(table, false, spillFolder,
               [this](const Change& asked, const StoredRow& stored) { m_sink(written(asked, stored)); }),
      m_deletes(
          table, m_classifier.deletesWholeRows(), spillFolder, [this](const Change& asked, const StoredRow& stored) {
              if (const ClassifiedChange row = classified(asked, stored, m_classifier.afterDelete(stored)); row.kind)
                  m_sink(row);
          }) {}

void KeyedChanges::flush() {
    m_writes.flush();
    m_deletes.flush();
}

ClassifiedChange KeyedChanges::written(Change change, const StoredRow& stored) {
    const std::string_view filesRow = change.filesRow();
    change.wanted = m_classifier.keepsTablesValues() && !stored.values.empty() ? filesRow : std::string_view();
    return classified(change, stored, m_classifier.afterWrite(stored.values, filesRow));
}

ClassifiedChange KeyedChanges::classified(Change change, const StoredRow& stored, std::string_view wanted) {
    change.before = stored.values;
    change.after = wanted;
    return {m_classifier.classify(stored.values, wanted), change, stored.isInScope};
}

} // namespace studio
