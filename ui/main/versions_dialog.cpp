#include "ui/main/versions_dialog.h"

#include "core/run/imports/restoring.h"
#include "ui/common/rights.h"
#include "ui/common/row_table.h"
#include "ui/common/widgets.h"
#include "ui/common/wording.h"
#include "ui/main/version_difference.h"

#include <QComboBox>
#include <QHeaderView>

namespace studio {

VersionsDialog::VersionsDialog(QWidget* parent, Workspace workspace, QString importName, int number)
    : QDialog(parent), m_workspace(std::move(workspace)), m_name(std::move(importName)),
      m_list(new RowTable(tr("Versions"))), m_comparison(new QComboBox), m_difference(new RowTable(tr("Difference"))),
      m_restore(pushButton(tr("Restore…"), "edit-undo", [this] { askToRestore(); })) {
    setWindowTitle(tr("Versions of %1").arg(m_name));
    m_list->actAsList(3);
    m_list->setEmptyText(tr("Reading…"));
    m_difference->actAsList(2);
    m_comparison->setAccessibleName(tr("Comparison"));
    m_comparison->addItems({tr("What this version changed"), tr("What restoring it would change")});
    QBoxLayout* all = column(
        {headingLabel(windowTitle(), 1.25), m_list, row({m_comparison, nullptr}), m_difference,
         row({nullptr, restrictTo(Role::Editor, m_restore), pushButton(tr("Close"), nullptr, [this] { reject(); })})});
    all->setStretchFactor(m_list, 2);
    all->setStretchFactor(m_difference, 3);
    fill(this, all);
    resize(980, 620);
    connect(m_list, &RowTable::currentCellChanged, this, &VersionsDialog::showDifference);
    connect(m_comparison, &QComboBox::currentIndexChanged, this, &VersionsDialog::showDifference);
    showDifference();
    list(number);
}

std::vector<VersionsDialog::Version> VersionsDialog::readVersions(const Workspace& workspace,
                                                                  const QString& importName) {
    History history(workspace);
    const std::vector<KeptVersion> kept = keptVersions(workspace, history, importName);
    std::vector<Version> versions;
    for (const KeptVersion& one : kept) {
        Version version{one, history.definition(one.hash), tr("The first that is kept")};
        if (!versions.empty()) {
            QStringList settings;
            for (const SettingChange& change : differenceOfVersions(versions.back().snapshot, version.snapshot))
                settings << change.setting;
            version.summary = settings.isEmpty() ? tr("Nothing that has an effect") : settings.join(", ");
        }
        versions.push_back(std::move(version));
    }
    for (const Load& load : history.select({.importName = importName, .isReal = true, .oldestFirst = true})) {
        if (const int number = versionOfLoad(history, kept, load); number > 0)
            versions[size_t(number - 1)].loads << load.id;
    }
    std::ranges::reverse(versions);
    return versions;
}

void VersionsDialog::list(int number) {
    m_reading.start(
        [workspace = m_workspace, name = m_name](const Job&) { return readVersions(workspace, name); },
        [this, number](Result<std::vector<Version>>& versions) {
            m_list->setEmptyText(versions ? tr("The definition cannot be read.") : versions.error().message());
            m_versions = std::move(versions).value_or(std::vector<Version>());
            TableRowList rows;
            for (const Version& version : m_versions) {
                const QList<qint64>& loads = version.loads;
                rows.push_back(
                    {{{(rows.empty() ? tr("Version %1 (current)") : tr("Version %1")).arg(version.kept.number)},
                      {localTime(version.kept.time)},
                      {loads.isEmpty()     ? QString()
                       : loads.size() == 1 ? QString::number(loads.front())
                                           : tr("%1 to %2").arg(loads.front()).arg(loads.back())},
                      {version.summary, Tone::Muted}}});
            }
            m_list->refit();
            m_list->rows().setRows({tr("Version"), tr("Saved"), tr("Loads"), tr("Changed")}, std::move(rows));
            m_list->selectRow(number > 0 ? int(m_versions.size()) - number : 0);
            showDifference();
        });
}

const VersionsDialog::Version* VersionsDialog::chosen() const {
    const auto index = size_t(m_list->currentIndex().row());
    return index < m_versions.size() ? &m_versions[index] : nullptr;
}

void VersionsDialog::showDifference() {
    const Version* version = chosen();
    const bool isOfRestoring = m_comparison->currentIndex() == 1;
    m_restore->setEnabled(version != nullptr && version->kept.hash != m_versions.front().kept.hash);
    m_comparing.abandon();
    m_difference->rows().clear();
    if (version == nullptr)
        return m_difference->setEmptyText(tr("Choose a version above."));
    if (!isOfRestoring && version == &m_versions.back())
        return m_difference->setEmptyText(tr("No earlier version is kept."));
    const Version& before = isOfRestoring ? m_versions.front() : *(version + 1);
    m_difference->setEmptyText(tr("Reading…"));
    m_comparing.start(
        [before = before.snapshot, after = version->snapshot](const Job&) {
            return differenceOfVersions(before, after);
        },
        [this, headers = QStringList{tr("Setting"), tr("Version %1").arg(before.kept.number),
                                     tr("Version %1").arg(version->kept.number)}](
            const Result<std::vector<SettingChange>>& changes) {
            const auto cellOf = [](const QString& words, Tone tone) {
                return words.isEmpty() ? Cell{tr("(not there)"), Tone::Muted}
                                       : Cell{QString(words).replace('\n', ' '), tone, words};
            };
            TableRowList rows;
            for (const SettingChange& change : changes.value_or(std::vector<SettingChange>()))
                rows.push_back(
                    {{{change.setting}, cellOf(change.before, Tone::Plain), cellOf(change.after, Tone::Changed)}});
            m_difference->setEmptyText(changes ? tr("No setting differs.") : changes.error().message());
            m_difference->refit();
            m_difference->rows().setRows(headers, std::move(rows));
        });
}

void VersionsDialog::askToRestore() {
    const KeptVersion version = chosen()->kept;
    m_comparison->setCurrentIndex(1);
    m_reading.start(
        [workspace = m_workspace, name = m_name, version](const Job&) {
            checkRestoringKeepsApart(workspace, name, version.hash);
            return importsChangedByRestoring(workspace, name, version.hash);
        },
        [this, version](const Result<QStringList>& others) {
            if (!others)
                return showError(this, tr("The version was not restored."), others.error());
            QString detail = tr("It is saved as a new version, and the next load runs under it. No row changes now.");
            if (!others->isEmpty())
                detail +=
                    ' ' +
                    tr("Its sub-plan is restored too, which also changes these imports: %1.").arg(others->join(", "));
            confirm(this, tr("Go back to version %1?").arg(version.number), detail, tr("Restore"),
                    [this, version] { restore(version.hash); });
        });
}

void VersionsDialog::restore(const QString& hash) {
    m_restoring.start(
        [workspace = m_workspace, name = m_name, hash](const Job&) { restoreVersion(workspace, name, hash); },
        [this](const Result<void>& done) {
            if (!done)
                return showError(this, tr("The version was not restored."), done.error());
            emit restored();
            m_comparison->setCurrentIndex(0);
            list(0);
        });
}

} // namespace studio
