#include "ui/main/run_dialog.h"

#include "core/source/file_sets.h"
#include "ui/common/file_drop.h"
#include "ui/common/rights.h"
#include "ui/common/widgets.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRadioButton>

namespace studio {

namespace {

QString textOfParts(const QStringList& paths) {
    QStringList names;
    for (const QString& path : paths)
        names << path.section('/', -1);
    return paths.size() < 2 ? paths.value(0)
                            : RunDialog::tr("%1 parts: %2").arg(QString::number(paths.size()), names.join(", "));
}

QString textOfPickup(const Definition& definition) {
    const bool hasParts = std::ranges::any_of(definition.sources(), &FilePlan::hasParts);
    if (definition.operation.remote)
        return hasParts ? RunDialog::tr("Fetch what is new on the server, and take all parts")
                        : RunDialog::tr("Fetch what is new on the server, and take the oldest file");
    return (hasParts ? RunDialog::tr("All parts that wait in %1") : RunDialog::tr("The oldest file that waits in %1"))
        .arg(withoutMnemonic(definition.operation.folder));
}

} // namespace

RunDialog::RunDialog(QWidget* parent, const Definition& definition, const QStringList& files,
                     const QString& startFolder, bool isDryRun)
    : QDialog(parent), m_fromFolder(new QRadioButton(textOfPickup(definition))),
      m_given(new QRadioButton(definition.sources().size() > 1 || definition.sources().front()->hasParts
                                   ? tr("These files, which stay where they are:")
                                   : tr("This file, which stays where it is:"))) {
    setWindowTitle((isDryRun ? tr("Dry run of %1") : tr("Run %1")).arg(definition.name));
    auto* paths = new QFormLayout;
    paths->setContentsMargins(22, 0, 0, 0);
    for (const FilePlan* file : definition.sources()) {
        QLineEdit* path = m_paths.emplace_back(new QLineEdit);
        m_patterns << file->pattern;
        path->setAccessibleName(tr("File for %1").arg(file->table));
        path->setPlaceholderText(file->hasParts ? tr("Drop all the parts here, or choose them")
                                                : tr("Drop a file here, or choose one"));
        const qsizetype entry = m_paths.size() - 1;
        if (file->hasParts)
            m_parts[entry] = {};
        path->setAcceptDrops(false);
        connect(path, &QLineEdit::textChanged, this, [this] {
            m_given->setChecked(true);
            updateButton();
        });
        QBoxLayout* line =
            row({path, pushButton(tr("Choose…"), "document-open", [this, path, entry, startFolder] {
                     if (m_parts.contains(entry))
                         return chooseFiles(this, tr("Choose the parts to load"), startFolder,
                                            [this, entry](const QStringList& chosen) { showParts(entry, chosen); });
                     chooseFile(this, tr("Choose the file to load"), startFolder,
                                [path](const QString& chosen) { path->setText(chosen); });
                 })});
        definition.sources().size() > 1 ? paths->addRow(plainLabel(file->pattern), line) : paths->addRow(line);
    }
    auto* full = new QCheckBox(tr("Evaluate every row, and repair edits made to the table from outside"));
    auto* noDeletes = new QCheckBox(tr("Delete nothing"));
    auto* stageOnly = new QCheckBox(tr("Stage only, and let me decide"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_run = buttons->addButton(isDryRun ? tr("Dry run") : tr("Run"), QDialogButtonBox::AcceptRole);
    restrictTo(Role::Operator, m_run)->setIcon(icon("media-playback-start"));
    m_run->setDefault(true);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    m_newImport = buttons->addButton(tr("Make a new import instead…"), QDialogButtonBox::ResetRole);
    fill(this, column({headingLabel(tr("What to load")), m_given, paths, m_fromFolder, headingLabel(tr("How")), full,
                       noDeletes, stageOnly, nullptr, buttons}));
    m_newImport->setAutoDefault(false);
    m_newImport->hide();
    stageOnly->setVisible(!isDryRun);
    noDeletes->setEnabled(std::ranges::all_of(definition.files, &ModePolicy::canLeaveOutDeletes, &FilePlan::policy));
    setMinimumWidth(620);

    m_given->setChecked(true);
    takeFiles(files);
    if (definition.operation.remote && files.isEmpty())
        m_fromFolder->setChecked(true);
    updateButton();
    acceptFiles(this, [this](const QStringList& dropped) { takeFiles(dropped); });
    connect(m_given, &QRadioButton::toggled, this, &RunDialog::updateButton);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_newImport, &QPushButton::clicked, this, [this] {
        reject();
        emit newImportWanted();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, [=, this, name = definition.name] {
        RunRequest request{name, {}, isDryRun, full->isChecked(), stageOnly->isChecked(), noDeletes->isChecked()};
        for (qsizetype entry = 0; m_given->isChecked() && entry < m_paths.size(); ++entry)
            request.files << pathsOf(entry);
        accept();
        emit runWanted(request);
    });
    m_paths.front()->setFocus();
}

void RunDialog::offerNewImport() {
    m_newImport->show();
}

// Each goes to the entry whose pattern it fits, or else to the first that has no file.
void RunDialog::takeFiles(const QStringList& paths) {
    QList<QLineEdit*> filled;
    QMap<qsizetype, QStringList> parts;
    for (const QString& path : paths) {
        QLineEdit* chosen = m_paths.size() == 1 ? m_paths.front() : nullptr;
        for (qsizetype entry = 0; chosen == nullptr && entry < m_paths.size(); ++entry) {
            if (!filled.contains(m_paths[entry]) && !m_parts.contains(entry) &&
                isTakenBy(m_patterns[entry], path.section('/', -1)))
                chosen = m_paths[entry];
        }
        for (const qsizetype entry : m_parts.keys()) {
            if (chosen == nullptr && isTakenBy(m_patterns[entry], path.section('/', -1)))
                chosen = m_paths[entry];
        }
        if (const qsizetype entry = m_paths.indexOf(chosen); m_parts.contains(entry)) {
            showParts(entry, parts[entry] << path);
            continue;
        }
        const auto empty = std::ranges::find(m_paths, QString(), &QLineEdit::text);
        if (chosen != nullptr || empty != m_paths.end())
            filled.emplace_back(chosen != nullptr ? chosen : *empty)->setText(path);
    }
}

void RunDialog::showParts(qsizetype entry, const QStringList& paths) {
    m_parts[entry] = paths;
    m_paths[entry]->setText(textOfParts(paths));
    m_paths[entry]->setCursorPosition(0);
}

// What was typed over them is the path of a single part.
QStringList RunDialog::pathsOf(qsizetype entry) const {
    const QString text = m_paths[entry]->text();
    return text == textOfParts(m_parts.value(entry)) ? m_parts.value(entry) : QStringList{text};
}

void RunDialog::updateButton() {
    m_run->setEnabled(m_fromFolder->isChecked() || std::ranges::count(m_paths, QString(), &QLineEdit::text) == 0);
}

} // namespace studio
