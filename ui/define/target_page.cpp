// The Target page: the connection, the table, how it is written, and what a load would do to its shape.
#include "core/definition/schema.h"
#include "core/infer/adoption.h"
#include "core/run/check.h"
#include "core/target/browse.h"
#include "ui/common/banner.h"
#include "ui/connections/connections_dialog.h"
#include "ui/define/pages.h"
#include "ui/forms/form.h"

#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QTimer>

namespace studio {
namespace {

constexpr int targetPauseMilliseconds = 400;

struct TargetFacts {
    QStringList tables;
    std::optional<TableDescription> table;
    Result<QStringList> ddl;
};

TargetFacts readTarget(const Workspace& workspace, const QJsonObject& json, int entry, const Job& job) {
    const Result<Definition> definition = attempt([&] { return checkDefinition(workspace, json); });
    const Connection connection(workspace, definition ? definition->connection : json["connection"].toString("local"));
    const QString table = json["files"][entry]["table"].toString();
    TargetFacts facts{listTables(connection, job)};
    if (table.isEmpty())
        return facts;
    facts.table = describeTable(connection, table, job);
    facts.ddl = attempt([&] {
        return ddlOfLoad(connection, TableShape::of(*valueOrFail(definition).entries().at(size_t(entry))), job);
    });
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
        m_reading.start([workspace = m_draft.workspace, json = m_draft.document.json(),
                         entry = m_draft.entry()](const Job& job) { return readTarget(workspace, json, entry, job); },
                        [this](const Result<TargetFacts>& facts) {
                            m_draft.setKnown("table", facts ? facts->tables : QStringList());
                            facts ? describe(*facts)
                                  : say(Tone::Bad, tr("The database cannot be reached."), facts.error().message());
                        });
    }

private:
    void describe(const TargetFacts& facts) {
        const QString notes = std::exchange(m_notes, {});
        if (!m_draft.fileJson().contains("table"))
            return say(Tone::Muted, {}, tr("Without a table, the file is only pre-processed and handed on."));
        if (!facts.ddl)
            say(Tone::Warn, tr("A load would fail."), (facts.ddl.error().message() + ' ' + notes).trimmed());
        else if (!facts.table)
            say(Tone::Changed, {}, tr("This table does not exist yet. The first applied load creates it."));
        else if (facts.ddl->isEmpty())
            say(Tone::Good, {}, (tr("This table exists, and fits the columns.") + ' ' + notes).trimmed());
        else
            say(Tone::Changed, {}, tr("This table exists. The next load adds the columns that it lacks."));
        if (facts.ddl && !facts.ddl->isEmpty())
            offer(tr("Show the SQL"), "code-context", [this, sql = facts.ddl->join(";\n\n") + ';'] { showSql(sql); });
        if (!facts.ddl && facts.table && facts.ddl.error().kind == ErrorKind::Environment)
            offerNewTable(facts.tables);
        if (facts.table)
            offer(tr("Map onto its columns"), "tools-wizard", [this, table = *facts.table] {
                const Adoption adoption = adoptTable(m_draft.fileJson(), table, m_draft.headers());
                m_notes = adoption.notes.join(' ');
                m_draft.document.set(m_draft.file(), adoption.file);
                m_pause.start();
            })->setToolTip(tr("Matches the headers by name, and takes the types and the key from the table"));
    }

    void offerNewTable(const QStringList& tables) {
        const QString old = m_draft.fileJson().value("table").toString();
        QString name = old + "_2";
        for (int copy = 3; tables.contains(name, Qt::CaseInsensitive); ++copy)
            name = old + '_' + QString::number(copy);
        offer(tr("Use a new table"), "list-add", [this, name] {
            m_draft.document.set(m_draft.file() / "table", name);
        })->setToolTip(plainTip(tr("The next load creates %1, and %2 stays as it is.").arg(name, old)));
    }

    void showSql(const QString& sql) {
        auto* dialog = new QDialog(this);
        auto* text = new QPlainTextEdit(sql);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        dialog->setWindowTitle(tr("What the next load would run"));
        text->setAccessibleName(tr("SQL"));
        text->setReadOnly(true);
        text->setFont(codeFont());
        fill(dialog, column({text, buttons}));
        dialog->resize(700, 360);
        connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
        openDialog(dialog);
    }

    Draft& m_draft;
    QString m_notes;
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
            draft.document.set(JsonPath() / "connection", name);
            status->read();
        });
        openDialog(dialog);
    });
    form->add(*findSetting(importSettings(), "connection"), {}, connections);
    form->add(fileSettings(), draft.file(), {"table"});
    form->addWide(status);
    form->add(fileSettings(), draft.file(), {"mode"});
    const QHash<QString, QStringList> modesOf{{"duplicates", {"sync", "upsert", "delta"}},
                                              {"scope", modeNames()},
                                              {"markDeleted", {"sync", "delta"}},
                                              {"statusColumn", {"delta"}}};
    for (const Setting& setting : fileSettings()) {
        if (modesOf.contains(setting.key))
            form->showOnlyIf(form->add(setting, draft.file()), draft.file() / setting.key,
                             [&draft, modes = modesOf[setting.key]] {
                                 return modes.contains(draft.fileJson().value("mode").toString("sync"));
                             });
    }
    return scrolling(form);
}

} // namespace studio
