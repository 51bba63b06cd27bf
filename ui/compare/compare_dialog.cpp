#include "ui/compare/compare_dialog.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/definition/settings_json.h"
#include "core/read/format_settings.h"
#include "core/read/headers.h"
#include "ui/common/banner.h"
#include "ui/common/file_drop.h"
#include "ui/common/wording.h"
#include "ui/forms/form.h"
#include "ui/load/change_browser.h"

#include <QFileDialog>
#include <QTemporaryDir>

namespace studio {
namespace {

Settings compareSettings() {
    return {{.key = "old", .type = SettingType::Path, .label = CompareDialog::tr("Old file"), .required = true},
            {.key = "new", .type = SettingType::Path, .label = CompareDialog::tr("New file"), .required = true},
            {.key = "key",
             .type = SettingType::TextList,
             .label = CompareDialog::tr("Key"),
             .description = CompareDialog::tr("The headers that tell one row from another."),
             .required = true},
            {.key = "ignore",
             .type = SettingType::TextList,
             .label = CompareDialog::tr("Ignore"),
             .description = CompareDialog::tr("Headers whose differences do not count.")},
            encodingSetting()};
}

OpenRequest requestFor(const QJsonObject& json, const char* side, const Job& job) {
    QJsonObject format;
    format.insert("encoding", json["encoding"]);
    validateEncoding(format, {});
    return {.path = json[side].toString(), .format = format, .job = job};
}

} // namespace

QString CompareDialog::Compared::stagedFile() const {
    return folder->filePath("differences.staged");
}

CompareDialog::CompareDialog(QWidget* parent)
    : QDialog(parent), m_compare(pushButton(tr("Compare"), "media-playback-start", [this] { compare(); })),
      m_save(pushButton(tr("Save delta…"), "document-save", [this] { askToSaveDelta(); })), m_banner(new Banner),
      m_changes(new ChangeBrowser) {
    setWindowTitle(tr("Compare two files"));
    const FormContext context{m_document, {}, [this](const Setting& setting) {
                                  QList<Suggestion> headers;
                                  for (const QString& header :
                                       setting.type == SettingType::TextList ? m_headers : QStringList())
                                      headers << Suggestion{header};
                                  return headers;
                              }};
    auto* files = new Form(context, Form::Descriptions::InTooltips);
    auto* headers = new Form(context, Form::Descriptions::InTooltips);
    files->add(compareSettings(), {}, {"old", "new", "encoding"});
    headers->add(compareSettings(), {}, {"key", "ignore"});
    QBoxLayout* forms = row({files, headers, column({m_compare, nullptr})});
    forms->setSpacing(2 * gap);
    forms->setStretch(0, 3);
    forms->setStretch(1, 2);
    QBoxLayout* all = column({forms, m_banner, m_changes,
                              row({m_save, nullptr, pushButton(tr("Close"), "dialog-close", [this] { reject(); })})});
    all->setStretch(2, 1);
    fill(this, all);
    m_changes->layout()->setContentsMargins({});
    m_changes->showNothing(tr("Choose two files or drop them here, name the key, and choose Compare."));
    m_save->setEnabled(false);
    m_compare->setEnabled(false);
    m_compare->setDefault(true);
    resize(1100, 660);

    connect(&m_document, &Document::changed, this, [this] {
        m_compare->setEnabled(
            attempt([this] { validateSettings(m_document.json(), compareSettings(), {}); }).has_value());
        readHeaders();
    });
    acceptFiles(this, [this](const QStringList& paths) {
        const bool takesOld = paths.size() > 1 || !m_document.json().contains("old");
        m_document.set(JsonPath() / (takesOld ? "old" : "new"), paths.front());
        if (paths.size() > 1)
            m_document.set(JsonPath() / "new", paths[1]);
    });
}

CompareDialog::~CompareDialog() {
    deleteChildWidgets(*this);
}

void CompareDialog::readHeaders() {
    const QJsonObject json = m_document.json();
    const QString source = json["new"].toString() + '\n' + json["encoding"].toString();
    if (std::exchange(m_headersSource, source) == source)
        return;
    m_readingHeaders.start(
        [json](const Job& job) {
            OpenRequest request = requestFor(json, "new", job);
            request.surveyedRecords = 1000;
            return openSourceFile(request).reader->headers();
        },
        [this](const Result<QStringList>& headers) {
            m_headers = headers.value_or(QStringList());
            const QString key = textsOf(m_document.json()["key"]).value(0);
            if (!m_headers.isEmpty() && std::ranges::count(m_headers, comparableHeader(key), comparableHeader) == 0)
                m_document.set(JsonPath() / "key", QJsonArray{m_headers.front()});
        });
}

void CompareDialog::compare() {
    const QJsonObject json = m_document.json();
    m_save->setEnabled(false);
    m_changes->showNothing({});
    m_banner->say(Tone::Changed, tr("Comparing…"));
    m_banner->offer(tr("Cancel"), "process-stop", [this] { m_comparing.cancel(); });
    m_comparing.start(
        [json](const Job& job) {
            Compared compared{std::make_shared<QTemporaryDir>()};
            if (!compared.folder->isValid())
                fail(ErrorKind::Environment, QDir::tempPath(), compared.folder->errorString());
            compared.diff = compareFiles({.oldFile = requestFor(json, "old", job),
                                          .newFile = requestFor(json, "new", job),
                                          .key = textsOf(json["key"]),
                                          .ignore = textsOf(json["ignore"]),
                                          .stagedFile = compared.stagedFile()},
                                         job);
            return compared;
        },
        [this, json](const Result<Compared>& compared) {
            if (compared)
                showResult(*compared, textsOf(json["key"]));
            else
                m_banner->say(Tone::Bad, tr("The files were not compared."), compared.error().message());
        });
}

void CompareDialog::showResult(const Compared& compared, const QStringList& key) {
    m_compared = compared;
    const DiffStatistics& counts = compared.diff.statistics;
    QStringList notes;
    if (!compared.diff.addedHeaders.isEmpty())
        notes << tr("Only the new file has %1.").arg(quotedList(compared.diff.addedHeaders));
    if (!compared.diff.removedHeaders.isEmpty())
        notes << tr("Only the old file has %1.").arg(quotedList(compared.diff.removedHeaders));
    m_banner->say(Tone::Good,
                  tr("%1 old rows and %2 new: %3 added, %4 updated, %5 deleted")
                      .arg(localNumber(counts.oldRows), localNumber(counts.newRows), localNumber(counts.added),
                           localNumber(counts.updated), localNumber(counts.deleted)),
                  notes.join(' '));
    TableChanges changes{[compared] { return std::make_unique<Changes>(compared.stagedFile()); }};
    for (const QString& header : compared.diff.headers)
        changes.knownColumns.push_back(
            {.name = header, .isKey = std::ranges::count(key, comparableHeader(header), comparableHeader) > 0});
    m_changes->showChanges(changes, {counts.added, counts.updated, counts.deleted}, "comparison");
    m_save->setEnabled(true);
}

void CompareDialog::askToSaveDelta() {
    auto* dialog = new QFileDialog(this, tr("Save the delta"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("csv");
    dialog->selectFile("delta.csv");
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        m_saving.start([compared = m_compared,
                        path](const Job& job) { saveDelta(compared.diff, compared.stagedFile(), path, job); },
                       [this, path](const Result<void>& saved) {
                           if (saved)
                               m_banner->say(Tone::Good, m_banner->text().section('\n', 0, 0),
                                             tr("The delta is saved as %1.").arg(path));
                           else
                               showError(this, tr("The delta was not saved."), saved.error());
                       });
    });
    openDialog(dialog);
}

} // namespace studio
