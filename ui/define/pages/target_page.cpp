// The Target page: the connection, the table, how it is written, and what a load would do to its shape.
#include "core/edit/file_edits.h"
#include "core/edit/import_edits.h"
#include "core/run/check.h"
#include "core/target/browse.h"
#include "ui/common/banner.h"
#include "ui/connections/connections_dialog.h"
#include "ui/define/dialogs/match_dialog.h"
#include "ui/define/pages/pages.h"
#include "ui/forms/form.h"
#include "ui/load/statements_dialog.h"
#include "ui/load/table_cure_dialog.h"

#include <QLineEdit>
#include <QTimer>

namespace studio {
namespace {

constexpr int targetPauseMilliseconds = 400;

struct TargetFacts {
    QStringList tables;
    std::optional<TableDescription> table;
    Result<QStringList> ddl;
    QStringList historyDdl;
    Definition definition;
    std::optional<TableCure> cure;
    bool staysAtThisSeat = false;
};

TargetFacts readTarget(const Workspace& workspace, const QJsonObject& json, const QString& connectionName,
                       const QString& table, int entry, const Job& job) {
    const Result<Definition> definition = attempt([&] { return checkDefinition(workspace, json); });
    const Connection connection(workspace, definition ? definition->connection : connectionName);
    TargetFacts facts{listTables(connection, job)};
    facts.staysAtThisSeat = workspace.team() && !connection.file().isEmpty();
    if (table.isEmpty())
        return facts;
    facts.table = describeTable(connection, table, job);
    facts.ddl = attempt([&] {
        facts.definition = valueOrFail(definition);
        const FilePlan& file = *facts.definition.entries().at(size_t(entry));
        const QStringList ddl = ddlOfLoad(connection, TableShape::of(file), job);
        facts.historyDdl = ddlOfHistory(connection, file, job);
        return ddl;
    });
    if (!facts.ddl && definition)
        facts.cure = attempt([&] {
                         return findTableCure(*connection.open(job), *definition->entries().at(size_t(entry)));
                     }).value_or(std::nullopt);
    return facts;
}

class TableStatus : public Banner {
    Q_DECLARE_TR_FUNCTIONS(TableStatus)

public:
    explicit TableStatus(Draft& draft) : m_draft(draft) {
        m_pause.setSingleShot(true);
        m_pause.setInterval(targetPauseMilliseconds);
        connect(&m_pause, &QTimer::timeout, this, &TableStatus::read);
        connect(&draft.document, &Document::changed, &m_pause, qOverload<>(&QTimer::start));
        QMetaObject::invokeMethod(this, [this] { read(); }, Qt::QueuedConnection);
    }

    void read() {
        if (isHidden())
            say(Tone::Muted, {}, tr("Asking the database…"));
        m_reading.start([workspace = m_draft.workspace, json = m_draft.stored(), connection = m_draft.connection(),
                         table = m_draft.file().table().text(), entry = m_draft.entry()](
                            const Job& job) { return readTarget(workspace, json, connection, table, entry, job); },
                        [this](const Result<TargetFacts>& facts) {
                            m_draft.setKnown(Vocabulary::Tables, facts ? facts->tables : QStringList());
                            facts ? describe(*facts)
                                  : say(Tone::Bad, tr("The database cannot be reached."), facts.error().message());
                        });
    }

private:
    void describe(const TargetFacts& facts) {

        if (!m_draft.file().table().isSet())
            return say(Tone::Muted, {}, tr("Without a table, the file is only pre-processed and handed on."));
        if (facts.ddl)
            describeCreation(facts);
        else
            say(Tone::Warn, tr("A load would fail."), facts.ddl.error().message());
        if (facts.cure)
            offer(TableCureDialog::labelOf(*facts.cure), "tools-wizard",
                  [this, facts, entry = size_t(m_draft.entry())] {
                      auto* dialog = new TableCureDialog(this, m_draft.workspace, facts.definition, entry, *facts.cure);
                      connect(dialog, &QDialog::accepted, this, &TableStatus::read);
                      openDialog(dialog);
                  });
        if (!facts.ddl && facts.table && facts.ddl.error().kind == ErrorKind::Environment)
            offerNewTable(facts.tables);
        if (facts.table)
            offer(tr("Map onto its columns"), "tools-wizard", [this] {
                openDialog(new MatchDialog(window(), m_draft));
            })->setToolTip(tr("Suggests a header for each of its columns, and takes the types and the key from it"));
    }

    void offerNewTable(const QStringList& tables) {
        const QString old = m_draft.file().table().text();
        const QString name = unusedName(old, tables + QStringList{old});
        offer(tr("Use a new table"), "list-add", [this, name] {
            m_draft.document.apply(setTable(m_draft.entry(), name));
        })->setToolTip(plainTip(tr("The next load creates %1, and %2 stays as it is.").arg(name, old)));
    }

    void describeCreation(const TargetFacts& facts) {
        const QStringList statements = *facts.ddl + facts.historyDdl;
        if (statements.isEmpty())
            return say(Tone::Good, {}, tr("This table exists, and fits the columns."));
        QStringList sentences{!facts.table ? tr("This table does not exist yet. The first applied load creates it.")
                              : facts.ddl->isEmpty()
                                  ? tr("This table exists, and fits the columns.")
                                  : tr("This table exists. The next load adds the columns that it lacks.")};
        if (!facts.historyDdl.isEmpty())
            sentences << tr("The load also creates the history table, or the columns that it lacks.");
        if (facts.staysAtThisSeat && !facts.table)
            sentences << tr("It is in a SQLite file, so only this seat can run the import.");
        if (facts.definition.altersTables)
            say(Tone::Changed, {}, sentences.join(' '));
        else
            say(Tone::Warn, tr("A load would fail."),
                tr("A table or a column is missing, and this import may not create any."));
        offer(tr("Show the SQL"), "code-context",
              [this, statements] { showStatements(this, tr("What the next load would run"), statements); });
    }

    Draft& m_draft;

    QTimer m_pause;
    Background m_reading;
};

} // namespace

QWidget* targetPage(const PageContext& context) {
    Draft& draft = context.draft;
    auto* form = new Form(draft.context());
    auto* status = new TableStatus(draft);
    QPushButton* connections = pushButton(Text::tr("Connections…"), "server-database", [form, status, &draft] {
        auto* dialog = new ConnectionsDialog(form, draft.workspace);
        QObject::connect(dialog, &ConnectionsDialog::saved, status, [status, &draft](const QString& name) {
            draft.lookAround();
            draft.document.apply(setConnection(name));
            status->read();
        });
        openDialog(dialog);
    });
    auto* name = form->add(draft.written().connection(), connections)->findChild<QLineEdit*>();
    const auto showFallback = [name, &draft] { name->setPlaceholderText(draft.fallbackConnection()); };
    QObject::connect(&draft, &Draft::subPlanRead, name, showFallback);
    showFallback();
    form->add(draft.file().table());
    form->addWide(status);
    form->add(draft.file().mode());
    for (const WrittenSetting& setting : draft.file().writing())
        form->addWhileEffective(setting);
    for (const WrittenPart& part : {draft.file().restatedPart(), draft.file().stamps(), draft.file().history()})
        form->addWhileEffective(part);
    form->addSection(Text::tr("All tables of the import"));
    form->add({draft.written().alterTables(), draft.written().alwaysFull()});
    return scrolling(form);
}

} // namespace studio
