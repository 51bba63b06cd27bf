#include "core/triage/key_history.h"

#include "core/history/changes.h"
#include "core/history/problems.h"
#include "core/query/cell_number.h"
#include "core/query/cell_tests.h"
#include "core/query/listed_rows.h"
#include "core/run/check.h"
#include "core/triage/row_keys.h"

#include <QRegularExpression>
#include <set>

namespace studio {
namespace {

constexpr size_t mostSimilarKeys = 50;

QString describeChange(const ChangedRow& row, ChangeKind kind, const QStringList& columns, const FilePlan& plan) {
    Arena texts;
    int scale = 0;
    const auto shown = [&](const Value& value) {
        return value.isNull() ? Text::tr("(empty)") : withScale(value, scale, texts).toQString();
    };
    QStringList parts;
    for (size_t column = 0; column < size_t(columns.size()); ++column) {
        const QString name = columns[qsizetype(column)] + ": ";
        const int planned = plan.columnIndex(columns[qsizetype(column)]);
        scale = planned < 0 ? 0 : plan.columns[size_t(planned)].scale.value_or(0);
        if (kind != ChangeKind::Changed)
            parts << name + shown((kind == ChangeKind::Added ? row.after : row.before)[column]);
        else if (row.before[column] != row.after[column])
            parts << name + shown(row.before[column]) + " → " + shown(row.after[column]);
    }
    return parts.join(" · ");
}

// Spelled so that 001007 and 1007, or kw-1 and KW-1, are the same.
QString looseKey(QString key) {
    static const QRegularExpression padding(R"(\s+|(?<![\d.])0+(?=\d))");
    return key.remove(padding).toCaseFolded();
}

class KeyTrace {
public:
    KeyTrace(const Workspace& workspace, const QString& importName, const Job& job)
        : m_workspace(workspace), m_job(job), m_history(workspace), m_loads(m_history.loads({})),
          m_today(attempt([&] { return skimImport(workspace, importName); }).value_or(Definition())) {
        for (const Load& load : m_loads) {
            if (load.importName == importName)
                addFiles(load, m_own);
        }
        std::set<QString> tables;
        for (const KeptFile& file : m_own)
            tables.insert(file.table);
        for (const Load& load : m_loads) {
            const auto isShared = [&](const LoadFile& file) { return tables.contains(tableOf(load, file)); };
            if (load.importName != importName && !load.isDryRun && std::ranges::any_of(load.files, isShared))
                addFiles(load, m_others);
        }
    }

    std::vector<KeyEvent> eventsOf(const QString& text) {
        for (const KeptFile& file : m_own) {
            const int today = m_today.indexOfTable(file.plan->table);
            const std::string key = typedKey(text, *file.plan, today >= 0 ? &m_today.files[size_t(today)] : nullptr);
            if (key.empty())
                continue;
            learn(file, keyTexts(key));
            collect(file, {key}, true);
        }
        collectKnown(m_others, false);
        if (m_events.empty()) {
            m_rows.clear();
            findSimilar(text);
            collectKnown(m_own, true);
            collectKnown(m_others, false);
        }
        std::ranges::sort(m_events, {}, [](const KeyEvent& event) {
            return std::tuple(-event.load.id, event.fileIndex, event.line, event.kind, event.key, event.detail);
        });
        return std::move(m_events);
    }

private:
    struct KeptFile {
        const Load* load;
        size_t index;
        const FilePlan* plan;
        QString table;
    };

    static QString tableOf(const Load& load, const LoadFile& file) {
        return load.connectionIdentity + '\n' + file.tableIdentity;
    }

    void addFiles(const Load& load, std::vector<KeptFile>& files) {
        if (!load.hasRows())
            return;
        const auto [known, isNew] = m_definitions.try_emplace(load.definitionHash);
        if (isNew)
            known->second = definitionOfSnapshot(m_history.definition(load.definitionHash));
        for (size_t index = 0; index < load.files.size(); ++index) {
            if (!known->second.files[index].key.empty())
                files.push_back({&load, index, &known->second.files[index], tableOf(load, load.files[index])});
        }
    }

    // An older load may lack the constants of the key, and its row is still that of the newer ones.
    KnownValues& learn(const KeptFile& file, const QStringList& key) {
        const KnownValues values = valuesOfKey(key, *file.plan);
        for (auto& [table, row] : m_rows) {
            if (table == file.table && std::ranges::all_of(values.keys(), [&, &known = row](const QString& name) {
                    return known.value(name) == values[name];
                }))
                return row;
        }
        return m_rows.emplace_back(file.table, values).second;
    }

    void collectKnown(const std::vector<KeptFile>& files, bool learns) {
        for (const KeptFile& file : files) {
            std::set<std::string, std::less<>> keys;
            for (const auto& [table, row] : m_rows) {
                if (table == file.table)
                    keys.insert(keyOfKnownRow(row, *file.plan));
            }
            keys.erase(std::string());
            if (!keys.empty())
                collect(file, keys, learns);
        }
    }

    // Another import may know the row by another column, so the latest values of the others are learnt too.
    void collect(const KeptFile& file, const std::set<std::string, std::less<>>& keys, bool learns) {
        Changes changes(m_workspace, *file.load, file.index);
        const QStringList& columns = changes.layout().columns;
        for (const ChangeKind kind : allChangeKinds) {
            changes.visit(kind, [&](const ChangedRow& row) {
                m_job.stopIfCancelled();
                if (!keys.contains(row.key))
                    return;
                const QStringList key = keyTexts(row.key);
                m_events.push_back({*file.load, file.index, row.line, KeyEvent::Kind(kind),
                                    describeChange(row, kind, columns, *file.plan), key.join(", ")});
                if (!learns || file.load->status != LoadStatus::Applied)
                    return;
                KnownValues& known = learn(file, key);
                const Values values = row.after.empty() ? row.before : row.after;
                for (qsizetype column = 0; column < columns.size(); ++column) {
                    if (!known.contains(columns[column].toLower()))
                        known[columns[column].toLower()] = values[size_t(column)].toQString();
                }
            });
        }
        for (const std::string& encoded : keys) {
            const QString key = keyTexts(encoded).join(", ");
            for (const ProblemKind kind : {ProblemKind::Bad, ProblemKind::Warn}) {
                for (const Problem& problem : problemsOf(file, {.kind = kind, .key = key}))
                    m_events.push_back({*file.load, file.index, problem.line,
                                        kind == ProblemKind::Bad ? KeyEvent::Kind::Bad : KeyEvent::Kind::Warned,
                                        problem.reason, key});
            }
        }
    }

    std::vector<Problem> problemsOf(const KeptFile& file, ProblemQuery query, size_t most = SIZE_MAX) {
        const LoadCounts& counts = file.load->files[file.index].counts;
        if ((query.kind == ProblemKind::Bad ? counts.bad : counts.warned) == 0)
            return {};
        query.load = file.load->id;
        query.fileIndex = int(file.index);
        const std::vector<qint64> ids = findProblems(m_workspace, query, m_job);
        return problemsById(m_history, query.kind, std::span(ids).first(std::min(most, ids.size())));
    }

    // Keys that differ only in spelling win over rows that have the text somewhere in a value.
    void findSimilar(const QString& text) {
        const QString loose = looseKey(text);
        RowSearch search(text);
        // Spares most rows the costly comparison of their keys.
        RowSearch keyEnd(loose.section(QRegularExpression(R"(\W|(?<=\D)(?=\d))"), -1, -1, QString::SectionSkipEmpty));
        std::vector<std::pair<const KeptFile*, QStringList>> alike;
        std::vector<std::pair<const KeptFile*, QStringList>> mentioning;
        const auto offer = [&](const KeptFile& file, const QStringList& key, bool mentions) {
            const auto isAlike = [&](const QString& part) { return looseKey(part) == loose; };
            const bool isSpelledAlike = isAlike(key.join(',')) || std::ranges::any_of(key, isAlike);
            auto& found = isSpelledAlike ? alike : mentioning;
            const auto isSame = [&](const auto& one) { return one.second == key && one.first->table == file.table; };
            if ((isSpelledAlike || mentions) && !key.isEmpty() && found.size() < mostSimilarKeys &&
                std::ranges::none_of(found, isSame))
                found.emplace_back(&file, key);
        };
        for (const KeptFile& file : m_own) {
            Changes changes(m_workspace, *file.load, file.index);
            for (const ChangeKind kind : allChangeKinds) {
                changes.visit(kind, [&](const ChangedRow& row) {
                    m_job.stopIfCancelled();
                    const auto hasText = [&](const Value& value) { return search.isIn(value); };
                    const bool mentions =
                        mentioning.size() < mostSimilarKeys &&
                        (std::ranges::any_of(row.after, hasText) || std::ranges::any_of(row.before, hasText));
                    const Values values = row.after.empty() ? row.before : row.after;
                    if (mentions || std::ranges::any_of(file.plan->key, [&](int column) {
                            return size_t(column) < values.size() && keyEnd.isIn(values[size_t(column)]);
                        }))
                        offer(file, keyTexts(row.key), mentions);
                });
            }
            for (const Problem& problem : problemsOf(file, {.search = text}, mostSimilarKeys))
                offer(file, problem.key, true);
        }
        for (const auto& [file, key] : alike.empty() ? mentioning : alike)
            learn(*file, key);
    }

    const Workspace& m_workspace;
    const Job& m_job;
    History m_history;
    std::vector<Load> m_loads;
    Definition m_today;
    std::map<QString, Definition> m_definitions; // by hash
    std::vector<KeptFile> m_own;
    std::vector<KeptFile> m_others;
    std::vector<std::pair<QString, KnownValues>> m_rows; // those that are traced, each with its table
    std::vector<KeyEvent> m_events;
};

std::vector<Value> valuesOfEvent(const KeyEvent& event, Arena& texts) {
    const std::array kinds{Text::tr("Added"), Text::tr("Changed"), Text::tr("Deleted"), Text::tr("Bad"),
                           Text::tr("Warned")};
    return {textValue(event.key, texts),
            textValue(event.load.importName, texts),
            Value::ofInteger(event.load.id),
            textValue(nameOf(event.load.status), texts),
            timeValue(event.load.started, texts),
            textValue(event.load.files[event.fileIndex].pathOfLine(event.line).section('/', -1), texts),
            event.line > 0 ? Value::ofInteger(lineInPiece(event.line)) : Value(),
            textValue(kinds[size_t(event.kind)], texts),
            textValue(event.detail, texts)};
}

} // namespace

SharedRowSet keyHistory(const Workspace& workspace, const QString& importName, const QString& key, const Job& job) {
    const RowColumns columns{{.name = Text::tr("Key"), .type = ColumnType::Text, .isKey = true},
                             {Text::tr("Import"), ColumnType::Text},
                             {Text::tr("Load"), ColumnType::Integer},
                             {Text::tr("Status"), ColumnType::Text},
                             {Text::tr("Started"), ColumnType::DateTime},
                             {Text::tr("File"), ColumnType::Text},
                             {Text::tr("Line"), ColumnType::Integer},
                             {Text::tr("Row"), ColumnType::Text},
                             {Text::tr("Details"), ColumnType::Text}};
    return std::make_shared<ListedRows<KeyEvent>>(
        columns, std::make_shared<std::vector<KeyEvent>>(KeyTrace(workspace, importName, job).eventsOf(key)),
        valuesOfEvent);
}

} // namespace studio
