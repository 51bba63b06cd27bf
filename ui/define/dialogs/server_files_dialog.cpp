#include "ui/define/dialogs/server_files_dialog.h"

#include "core/edit/remote_edits.h"
#include "core/source/file_sets.h"
#include "core/store/seat.h"
#include "ui/common/banner.h"
#include "ui/common/row_table.h"
#include "ui/common/wording.h"

#include <QProgressBar>
#include <QTimer>

namespace studio {

ServerFilesDialog::ServerFilesDialog(QWidget* parent, Draft& draft)
    : QDialog(parent), m_draft(draft), m_address(new ElidedLabel),
      m_up(iconButton(tr("The folder above"), "go-up", [this] { enter(".."); })),
      m_table(new RowTable(tr("Files on the server"))), m_banner(new Banner), m_bar(new QProgressBar),
      m_take(pushButton(tr("Use as the sample"), "dialog-ok", [this] { takeCurrent(); })) {
    constexpr int tickMilliseconds = 100;
    setWindowTitle(tr("Files on the server"));
    m_table->actAsList(0);
    m_bar->setAccessibleName(tr("Progress"));
    QBoxLayout* buttons = row({m_bar, nullptr, pushButton(tr("Close"), "dialog-close", [this] { reject(); }), m_take});
    fill(this, column({row({m_up, m_address}), m_table, m_banner, buttons}));
    m_up->setVisible(hasRemoteFolders(draft.written()));
    resize(720, 460);
    connect(m_table, &RowTable::currentCellChanged, this, &ServerFilesDialog::updateButtons);
    connect(m_table, &RowTable::activated, this, &ServerFilesDialog::takeCurrent);
    connect(this, &QDialog::finished, this, [this] { m_fetching.abandon(); });
    auto* tick = new QTimer(this);
    connect(tick, &QTimer::timeout, this, [this] {
        m_bar->setRange(0, *m_fraction < 0 ? 0 : 100);
        m_bar->setValue(int(*m_fraction * 100));
    });
    tick->start(tickMilliseconds);
    list();
}

void ServerFilesDialog::list() {
    m_address->setPlain(m_draft.written().remote().json().value("url").toString().section('?', 0, 0));
    m_banner->hide();
    m_table->rows().clear();
    m_table->setEmptyText(tr("Connecting…"));
    m_listing.start([browser = m_draft.serverBrowser()](const Job& job) { return browser.list(job); },
                    [this](const Result<std::vector<RemoteFile>>& files) {
                        if (files)
                            return showFiles(*files);
                        if (files.error().properties.contains(fingerprintProperty) ||
                            files.error().setting == allowSetting) {
                            reject();
                            return emit serverIsUnknown(files.error());
                        }
                        m_table->setEmptyText(tr("Close this, and check the server's settings."));
                        m_banner->say(Tone::Bad, tr("The files cannot be listed."), files.error().message());
                    });
    updateButtons();
}

void ServerFilesDialog::showFiles(const std::vector<RemoteFile>& files) {
    const QString pattern = m_draft.file().pattern().text();
    TableRowList rows;
    for (const RemoteFile& file : files) {
        if (file.isFolder) {
            rows.push_back(
                {{{file.name + '/'}, {.text = tr("folder"), .tone = Tone::Muted, .isNumber = true}, {}, {}}, file});
            continue;
        }
        const bool isTaken = isTakenBy(pattern, file.name);
        rows.push_back(
            {{{file.name},
              {.text = file.size < 0 ? QString() : QLocale().formattedDataSize(file.size, 1), .isNumber = true},
              {localTime(QDateTime::fromMSecsSinceEpoch(file.modified))},
              {.text = isTaken ? tr("yes") : tr("no"), .tone = isTaken ? Tone::Plain : Tone::Muted}},
             file});
    }
    m_table->setEmptyText(tr("There is no file here."));
    m_table->refit();
    m_table->rows().setRows({tr("Name"), tr("Size"), tr("Changed"), tr("Fits the pattern")}, std::move(rows));
    m_table->setFocus();
    updateButtons();
}

void ServerFilesDialog::enter(const QString& folder) {
    m_draft.document.apply(enterRemoteFolder(folder));
    list();
}

void ServerFilesDialog::takeCurrent() {
    const auto* current = m_table->currentSubject<RemoteFile>();
    if (current == nullptr || m_fetching.isBusy())
        return;
    if (current->isFolder)
        return enter(QString(current->name));
    m_banner->hide();
    m_fetching.start(
        [browser = m_draft.serverBrowser(), file = *current, fraction = m_fraction](Job job) {
            job.report = [fraction](const Progress& progress) { *fraction = progress.fraction; };
            return browser.fetchSample(file, job);
        },
        [this](const Result<QString>& path) {
            updateButtons();
            if (!path)
                return m_banner->say(Tone::Bad, tr("The file was not fetched."), path.error().message());
            m_draft.setSample(*path);
            accept();
        });
    updateButtons();
}

void ServerFilesDialog::updateButtons() {
    const auto* current = m_table->currentSubject<RemoteFile>();
    m_take->setText(current != nullptr && current->isFolder ? tr("Open the folder") : tr("Use as the sample"));
    m_take->setEnabled(current != nullptr && !m_fetching.isBusy());
    m_up->setEnabled(!m_fetching.isBusy());
    m_bar->setVisible(m_fetching.isBusy());
}

} // namespace studio
