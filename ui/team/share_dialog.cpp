#include "ui/team/share_dialog.h"

#include "core/store/team/store_schema.h"
#include "core/target/connection_settings.h"
#include "ui/common/banner.h"
#include "ui/common/wording.h"
#include "ui/connections/connections_dialog.h"
#include "ui/load/statements_dialog.h"

#include <QComboBox>

namespace studio {

ShareDialog::ShareDialog(QWidget* parent, Workspace workspace, StopSchedules stopSchedules)
    : QDialog(parent), m_workspace(std::move(workspace)), m_stopSchedules(std::move(stopSchedules)),
      m_connection(new QComboBox), m_banner(new Banner), m_cautions(new QPlainTextEdit), m_statements(statementsBox()),
      m_close(pushButton(tr("Cancel"), nullptr, [this] { reject(); })),
      m_share(pushButton(tr("Share"), "document-share", [this] { share(); })) {
    setWindowTitle(tr("Share with a team"));
    m_connection->setAccessibleName(tr("Keep it in"));
    QBoxLayout* choice =
        row({plainLabel(tr("Keep it in")), m_connection, pushButton(tr("Connections…"), "server-database", [this] {
                 auto* dialog = new ConnectionsDialog(this, m_workspace);
                 connect(dialog, &QDialog::finished, this, &ShareDialog::listConnections);
                 openDialog(dialog);
             })});
    choice->setStretchFactor(m_connection, 1);
    m_question =
        panel(column({noteLabel(tr("The imports, their history and their archived files are copied into a "
                                   "PostgreSQL database. Everyone who joins then sees the same, and their "
                                   "machines share the schedules. The files in this folder stay as they are.")),
                      choice}));
    constexpr int cautionLinesInSight = 6;
    m_cautions->setAccessibleName(tr("What other seats will lack"));
    m_cautions->setReadOnly(true);
    m_cautions->setTabChangesFocus(true);
    m_cautions->setMaximumHeight(cautionLinesInSight * fontMetrics().lineSpacing());
    m_nextSteps = panel(column(
        {m_cautions, headingLabel(tr("Roles")),
         noteLabel(tr("A viewer reads, an operator runs and decides, and an editor defines. The server's administrator "
                      "runs this once, and then grants each person one of the three, as in: "
                      "GRANT import_studio_operator TO bob;")),
         m_statements}));
    m_nextSteps->hide();
    QBoxLayout* all = column({m_question, m_banner, m_nextSteps, nullptr, row({nullptr, m_close, m_share})});
    all->setStretchFactor(m_nextSteps, 100);
    fill(this, all);
    resize(680, 240);
    listConnections();
}

void ShareDialog::listConnections() {
    m_share->setEnabled(false);
    m_reading.start(
        [workspace = m_workspace](const Job&) {
            QStringList names = connectionNames(workspace);
            names.removeIf(
                [&](const QString& name) { return connectionEntry(workspace, name).value("driver") != "postgresql"; });
            return names;
        },
        [this](const Result<QStringList>& names) {
            m_connection->clear();
            m_connection->addItems(names.value_or(QStringList()));
            m_share->setEnabled(m_connection->count() > 0);
            if (!names)
                m_banner->say(Tone::Bad, tr("The connections cannot be read."), names.error().message());
            else if (names->isEmpty())
                m_banner->say(Tone::Changed, {}, tr("First add a connection to a PostgreSQL database."));
            else
                m_banner->hide();
        });
}

void ShareDialog::share() {
    m_isSharing = true;
    m_share->setEnabled(false);
    m_question->setEnabled(false);
    m_banner->say(Tone::Muted, tr("Copying and checking…"), tr("Nothing is loaded meanwhile."));
    m_stopSchedules([this] {
        m_sharing.start([workspace = m_workspace, connection = m_connection->currentText()](
                            const Job& job) { return shareWorkspace(workspace, connection, job); },
                        [this](const Result<Shared>& shared) {
                            m_isSharing = false;
                            if (shared)
                                return showOutcome(*shared);
                            m_share->setEnabled(true);
                            m_question->setEnabled(true);
                            m_banner->say(Tone::Bad, tr("The workspace was not shared."), shared.error().message());
                            emit failed();
                        });
    });
}

void ShareDialog::showOutcome(const Shared& shared) {
    m_isShared = true;
    const QString facts =
        tr("Imports: %1. Loads: %2. Give your colleagues the file %3, which has no password, to "
           "join the team with.")
            .arg(localNumber(shared.imports), localNumber(shared.loads), m_workspace.path("store.json"));
    m_banner->say(Tone::Good, tr("The workspace is shared."), facts);
    m_cautions->setPlainText(shared.cautions.join('\n'));
    m_cautions->setHidden(shared.cautions.isEmpty());
    m_statements->setPlainText(roleStatements().join('\n'));
    m_question->hide();
    m_share->hide();
    m_nextSteps->show();
    m_close->setText(tr("Done"));
    // Grown from its corner, it would push Done off a small screen.
    QRect grown(0, 0, 860, 560);
    grown.moveCenter(geometry().center());
    setGeometry(grown);
}

void ShareDialog::reject() {
    if (m_isSharing)
        return m_sharing.cancel();
    m_isShared ? accept() : QDialog::reject();
}

} // namespace studio
