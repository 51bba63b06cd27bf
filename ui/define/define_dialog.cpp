#include "ui/define/define_dialog.h"

#include "core/base/text.h"
#include "core/edit/fault_cures.h"
#include "core/edit/file_edits.h"
#include "core/edit/import_edits.h"
#include "core/edit/remote_edits.h"
#include "core/preview/rule_trial.h"
#include "core/read/format_settings.h"
#include "core/run/check.h"
#include "core/run/shared_tables.h"
#include "core/source/remote/browsing.h"
#include "ui/common/allowing.h"
#include "ui/common/banner.h"
#include "ui/common/file_drop.h"
#include "ui/common/rights.h"
#include "ui/define/dialogs/trial_dialog.h"
#include "ui/define/pages/inherited_line.h"
#include "ui/define/pages/pages.h"
#include "ui/define/preview/preview_menus.h"
#include "ui/define/preview/preview_pane.h"
#include "ui/define/setting_search.h"
#include "ui/define/shared_files.h"
#include "ui/forms/fold.h"
#include "ui/forms/form.h"

#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QScreen>
#include <QShortcut>
#include <QSplitter>

namespace studio {
namespace {

constexpr int checkPauseMilliseconds = 250;
constexpr int watchMilliseconds = 1000;

bool isBlankTest(const Document& document, const Error& fault) {
    return isInTest(fault.place) && fault.setting == "expression" &&
           document.at(JsonPath::ofPlace(fault.place)).toString().isEmpty();
}

// Returns what is worth a warning.
QStringList checkDraft(const Workspace& workspace, const Inheritance& inheritance, const QJsonObject& spelledOut,
                       bool isNew) {
    if (const std::optional<Error> lost = inheritance.lostEdit(spelledOut))
        throw Failure(*lost);
    const QJsonObject json = inheritance.stored(spelledOut);
    Result<Definition> checked = attempt([&] { return checkDefinition(workspace, json); });
    if (!checked)
        checked.error().place = inheritance.spelledOutPlace(json, checked.error().place);
    const Definition definition = valueOrFail(std::move(checked));
    const QString& name = definition.name;
    if (isNew && workspace.definitions().has(importDocument(name)))
        fail(ErrorKind::Definition, WrittenImport(json).name().path.place(),
             DefineDialog::tr("There is already an import named %1.").arg(quoted(name)),
             WrittenImport(json).name().setting->key);
    return sharedTableWarnings(workspace, definition);
}

} // namespace

DefineDialog::~DefineDialog() {
    m_draft.document.undoStack().disconnect();
    deleteChildWidgets(*this);
}

DefineDialog::DefineDialog(QWidget* parent, const Workspace& workspace, const QJsonObject& saved,
                           const QStringList& samples, const QStringList& takenNames)
    : QDialog(parent), m_draft(workspace, saved, samples), m_pages(new QListWidget), m_pageHolder(column({})),
      m_banner(new Banner), m_status(new ElidedLabel(mutedRole)) {
    setWindowTitle(m_draft.isNew() ? tr("New import") : tr("Define %1").arg(m_draft.name()));
    setWindowFlag(Qt::WindowMaximizeButtonHint);
    if (m_draft.isNew())
        startNewImport(takenNames);
    m_preview = new PreviewPane(m_draft);
    connect(new PreviewMenus(m_draft, *m_preview), &PreviewMenus::placeWanted, this, &DefineDialog::showPlace);
    m_inherited = new InheritedLine(m_draft);
    m_pages->setAccessibleName(tr("Pages"));
    m_pages->setFixedWidth(150);
    m_pages->setIconSize({16, 16});
    for (const DefinePage& page : definePages()) {
        auto* item = new QListWidgetItem(icon(page.icon), page.title, m_pages);
        item->setSizeHint({0, fontMetrics().height() + gap - 2});
        connect(new QShortcut(QKeySequence(Qt::CTRL | Qt::Key(Qt::Key_0 + m_pages->count())), this),
                &QShortcut::activated, this, [this, item] { m_pages->setCurrentItem(item); });
    }
    QBoxLayout* top = row({m_pages, m_pageHolder});
    top->setSpacing(2 * gap);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(panel(column({fileBar(), top, m_inherited})));
    splitter->addWidget(m_preview);
    splitter->setHandleWidth(gap);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({600, 400});
    QBoxLayout* all = column({splitter, m_banner, buttonBar()});
    all->setStretch(0, 1);
    fill(this, all);
    resize(QSize(1280, 860).boundedTo(screen()->availableSize() - QSize(60, 40)));

    m_checkPause.setSingleShot(true);
    m_checkPause.setInterval(checkPauseMilliseconds);
    connect(&m_checkPause, &QTimer::timeout, this, &DefineDialog::check);
    connect(&m_draft.document, &Document::changed, &m_checkPause, qOverload<>(&QTimer::start));
    connect(&m_draft.document, &Document::changed, this, &DefineDialog::listFiles);
    connect(&m_draft, &Draft::entryChanged, this, [this] {
        listFiles();
        showPage();
    });
    connect(m_pages, &QListWidget::currentRowChanged, this, [this] {
        showPage();
        m_checkPause.start();
    });
    connect(&m_draft.document, &Document::changed, this, [this] { m_wasRefused = false; });
    connect(m_preview, &PreviewPane::stateChanged, this, &DefineDialog::showMessages);
    connect(&m_proposer, &SampleProposer::progressed, this, [this] {
        m_checkPause.start();
        showMessages();
        if (m_saveWhenProposed && !m_proposer.isBusy())
            save(*std::exchange(m_saveWhenProposed, std::nullopt));
    });
    connect(&m_draft, &Draft::sharedFileChanged, this, &DefineDialog::check);
    connect(&m_watch, &QTimer::timeout, this, &DefineDialog::watchFile);
    acceptFiles(this, [this](const QStringList& paths) { m_draft.setSample(paths.front()); });
    const bool startsFromASample = m_draft.isNew() && !samples.isEmpty();
    if (startsFromASample)
        m_proposer.propose();
    if (!m_draft.isNew())
        m_watch.start(watchMilliseconds);
    listFiles();
    m_pages->setCurrentRow(startsFromASample ? pageOf(Topic::Columns) : 0);
    m_pages->setFocus();
    check();
}

void DefineDialog::startNewImport(const QStringList& takenNames) {
    const auto suggestName = [this, takenNames] {
        return unusedName(nameForSample(m_draft.shownSample()), takenNames);
    };
    const QString firstName = suggestName();
    if (!m_draft.givenSample().isEmpty())
        return m_draft.document.reset(newImport(firstName));
    m_draft.document.reset(edited(newImport(firstName), setRemoteKind(remoteKinds().front().scheme)));
    // The sample comes later, and names the import unless the person has.
    connect(&m_draft, &Draft::sampleChanged, this, [this, suggestName, firstName] {
        if (m_draft.entry() == 0 && m_draft.name() == firstName && m_draft.file().columnNames().isEmpty())
            m_draft.document.set(m_draft.written().name().path, suggestName());
    });
}

QBoxLayout* DefineDialog::fileBar() {
    m_files = new QComboBox;
    m_files->setObjectName("files");
    m_files->setAccessibleName(tr("File"));
    m_files->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_files, &QComboBox::activated, &m_draft, &Draft::setEntry);
    m_fileUp =
        iconButton(tr("Load this file earlier: parents go before children"), "go-up", [this] { m_draft.moveFileUp(); });
    m_removeFile = iconButton(tr("Remove this file"), "edit-delete", [this] { m_draft.removeFile(); });
    QPushButton* add = pushButton(tr("Add file…"), "list-add", [this] {
        chooseFile(this, tr("Choose a sample of the other file"), m_draft.givenSample(),
                   [this](const QString& path) { m_draft.addFile(path); });
    });
    add->setToolTip(tr("For a feed of several files, which are loaded together or not at all"));

    QUndoStack& stack = m_draft.document.undoStack();
    QToolButton* undo = iconButton(tr("Undo"), "edit-undo", [&stack] { stack.undo(); });
    QToolButton* redo = iconButton(tr("Redo"), "edit-redo", [&stack] { stack.redo(); });
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
    undo->setEnabled(false);
    redo->setEnabled(false);
    connect(&stack, &QUndoStack::canUndoChanged, undo, &QWidget::setEnabled);
    connect(&stack, &QUndoStack::canRedoChanged, redo, &QWidget::setEnabled);

    auto* title = headingLabel(m_draft.name(), 1.2);
    connect(&m_draft.document, &Document::changed, title, [this, title] { title->setText(m_draft.name()); });
    title->setMinimumWidth(150 + gap);

    auto* search = new SettingSearch(m_draft);
    connect(search, &SettingSearch::chosen, this, &DefineDialog::showSetting);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, search, [search] { search->setFocus(); });
    return row({title, m_files, m_fileUp, m_removeFile, add, nullptr, search, undo, redo});
}

QBoxLayout* DefineDialog::buttonBar() {
    QPushButton* trial =
        pushButton(tr("Try on past files…"), "view-history", [this] { openDialog(new TrialDialog(this, m_draft)); });
    QPushButton* saveButton = pushButton(tr("Save"), "document-save", [this] { save(false); });
    saveButton->setShortcut(QKeySequence::Save);
    if (m_draft.isNew())
        trial->hide();
    return row(
        {trial, m_status, pushButton(tr("Cancel"), "dialog-cancel", [this] { reject(); }),
         restrictTo(Role::Editor, saveButton),
         restrictTo(Role::Editor, pushButton(tr("Save and run…"), "media-playback-start", [this] { save(true); }))});
}

void DefineDialog::listFiles() {
    m_files->clear();
    for (const WrittenFile& file : m_draft.written().files())
        m_files->addItem(tr("%1 → %2").arg(file.sameFile().value.toBool() ? tr("the same file") : file.pattern().text(),
                                           file.table().value.toString(tr("no table"))));
    m_files->setCurrentIndex(m_draft.entry());
    m_fileUp->setVisible(m_files->count() > 1);
    m_removeFile->setVisible(m_files->count() > 1);
    m_fileUp->setEnabled(m_draft.entry() > 0);
}

void DefineDialog::showPage(const QString& place) {
    clearLayout(m_pageHolder);
    QWidget* page = definePages()[size_t(m_pages->currentRow())].make({m_draft, *m_preview, place});
    m_pageHolder->addWidget(page);
    m_inherited->setTopic(definePages()[size_t(m_pages->currentRow())].topic);
    tabInto(m_pages, page);
    if (place.isEmpty())
        return;
    for (Fold* fold : page->findChildren<Fold*>())
        fold->reveal(place);
    if (auto* control = page->findChild<QWidget*>(place)) {
        control->setFocus();
        scrollToOnceLaidOut(*control);
    }
}

void DefineDialog::showSetting(const QString& place, const QString& label) {
    showPlace(place);
    QWidget* page = m_pageHolder->itemAt(0)->widget();
    const auto* control = page->findChild<QWidget*>(place);
    if (control != nullptr && control->isVisibleTo(page))
        return showMessages();
    m_message = place;
    m_banner->say(Tone::Muted, {},
                  tr("%1 has no effect with the present choices on this page, so it is not shown.").arg(quoted(label)));
}

bool DefineDialog::isOnRulesPage() const {
    return m_pages->currentRow() == pageOf(Topic::Rules);
}

void DefineDialog::showPlace(const QString& place) {
    if (const int entry = fileEntryOf(place); entry >= 0)
        m_draft.setEntry(entry);
    if (const int page = pageOf(topicOf(place)); page >= 0) {
        const QSignalBlocker blocker(m_pages);
        m_pages->setCurrentRow(page);
        showPage(place);
    }
}

void DefineDialog::check() {
    m_checking.start(
        [workspace = m_draft.workspace, json = m_draft.document.json(), inheritance = m_draft.inheritance(),
         isNew = m_draft.isNew()](const Job&) { return checkDraft(workspace, inheritance, json, isNew); },
        [this](const Result<QStringList>& checked) {
            m_warnings = checked.value_or(QStringList());
            // Until the first proposal is there, a new import lacks its columns through nobody's fault.
            const bool awaitsColumns =
                m_proposer.isBusy() || (m_draft.isNew() && m_draft.givenSample().isEmpty() && !m_wasRefused);
            const bool isFaulty = !checked && !(awaitsColumns && m_draft.file().columnNames().isEmpty());
            const bool isJustBegun =
                isFaulty && isOnRulesPage() && !m_wasRefused && isBlankTest(m_draft.document, checked.error());
            m_draft.document.setFault(isFaulty && !isJustBegun ? std::optional(checked.error()) : std::nullopt);
            showMessages();
        });
}

void DefineDialog::showMessages() {
    m_status->setPlain(m_proposer.isBusy() ? tr("Checking the types and the key against the whole file…") : QString());
    const PreviewState& preview = m_preview->state();
    // That there are no columns is only a symptom if the sample cannot be read.
    const bool isUnreadable = preview.fileError && m_draft.file().columnNames().isEmpty();
    // While a rule is being written, the line under it says enough.
    const bool isBeingWritten = isOnRulesPage() && !m_wasRefused && m_draft.document.fault() &&
                                isInTest(m_draft.document.fault()->place) &&
                                !m_draft.inheritance().lostEdit(m_draft.document.json());
    const std::optional<Error> fault = isUnreadable || isBeingWritten ? std::nullopt : m_draft.document.fault();
    const bool isRulesOwnFault = preview.ruleError && preview.ruleError->kind == ErrorKind::Definition;
    const std::optional<Error> trouble = fault                                   ? fault
                                         : preview.ruleError && !isRulesOwnFault ? preview.ruleError
                                         : preview.isOpen || isUnreadable        ? preview.fileError
                                                                                 : std::nullopt;
    QStringList notes = m_warnings + m_proposer.notes() + preview.notes;
    notes.removeDuplicates();
    const bool needsEncoding = preview.hasInvalidBytes && m_draft.file().format().encoding().isEmpty();
    const QString message = m_changedOnDisk ? "changed"
                            : needsEncoding ? "encoding"
                            : trouble       ? trouble->message()
                                            : notes.join(' ');
    if (std::exchange(m_message, message) == message)
        return;
    if (m_changedOnDisk) {
        m_banner->say(Tone::Warn, {}, tr("The definition's file was edited elsewhere while you were editing it here."));
        m_banner->offer(tr("Drop my edits and reload"), "view-refresh", [this] {
            m_draft.reload(*std::exchange(m_changedOnDisk, std::nullopt));
            showMessages();
        });
    } else if (needsEncoding) {
        m_banner->say(Tone::Bad, {},
                      tr("The file is not in UTF-8. Excel saves western European languages as windows-1252."));
        m_banner->offer(tr("Read it as windows-1252"), "tools-wizard",
                        [this] { m_draft.document.apply(setEncoding(m_draft.entry(), "windows-1252")); });
        offerEncodings();
    } else if (trouble) {
        showTrouble(*trouble, fault.has_value());
    } else if (!message.isEmpty()) {
        m_banner->say(Tone::Warn, {}, message);
        if (const auto offer = m_proposer.offer())
            m_banner->offer(offer->label, "tools-wizard", [this, edit = offer->edit] { m_draft.document.apply(edit); });
        m_banner->offer(tr("Got it"), "dialog-ok", [this] { m_banner->hide(); });
    } else {
        m_banner->hide();
    }
}

void DefineDialog::offerEncodings() {
    QPushButton* button = m_banner->offer(tr("Other encodings"), nullptr, {});
    auto* menu = new QMenu(button);
    for (const Suggestion& encoding : m_draft.context().suggest(encodingSetting())) {
        if (encoding.value != "UTF-8" && encoding.value != "windows-1252")
            menu->addAction(encoding.value, this, [this, name = encoding.value] {
                m_draft.document.apply(setEncoding(m_draft.entry(), name));
            });
    }
    button->setMenu(menu);
}

// A fault lies in the definition. Other trouble lies in the sample, and may name the setting that would help.
void DefineDialog::showTrouble(const Error& trouble, bool isFault) {
    const QString place = isFault ? trouble.place : trouble.setting;
    const int page = pageOf(topicOf(place));
    m_banner->say(Tone::Bad, {},
                  isFault && page >= 0                    ? definePages()[size_t(page)].title + ": " + trouble.cause
                  : trouble.kind == ErrorKind::Definition ? trouble.cause
                                                          : trouble.message());
    if (offerToAllow(*m_banner, m_draft.workspace, trouble, [this] { emit m_draft.sharedFileChanged(); }))
        return;
    if (isFault && m_draft.inheritance().lostEdit(m_draft.document.json())) {
        m_banner->offer(tr("Put it back"), "edit-undo",
                        [this] { m_draft.document.set({}, m_draft.inheritance().spelledOut(m_draft.stored())); });
        m_banner->offer(tr("Edit the sub-plan…"), "document-edit", [this] { editSubPlan(this, m_draft); });
        return;
    }
    const std::optional<FaultCure> cure = isFault ? cureOfFault(m_draft.written(), trouble) : std::nullopt;
    if (cure)
        m_banner->offer(withoutMnemonic(cure->label), cure->removesSetting ? "edit-delete" : "tools-wizard",
                        [this, edit = cure->edit] { m_draft.document.apply(edit); });
    if (page >= 0 && !(cure && cure->removesSetting))
        m_banner->offer(tr("Show"), "go-jump", [this, place] { showPlace(place); });
}

void DefineDialog::watchFile() {
    if (m_watching.isBusy() || m_saving.isBusy())
        return;
    m_watching.start([workspace = m_draft.workspace, name = WrittenImport(m_draft.saved).name().text()](
                         const Job&) { return workspace.readImport(name); },
                     [this](const Result<QJsonObject>& onDisk) {
                         if (!onDisk || *onDisk == m_draft.saved)
                             return;
                         if (!m_draft.isEdited())
                             m_draft.reload(*onDisk);
                         else
                             m_changedOnDisk = *onDisk;
                         showMessages();
                     });
}

void DefineDialog::save(bool wantsRun, bool overwrites) {
    // The first rows may call a column an integer that a later 007 makes text.
    if (m_proposer.isBusy()) {
        m_saveWhenProposed = wantsRun;
        return m_status->setPlain(tr("It is saved as soon as the whole file has been checked…"));
    }
    if (m_saving.isBusy())
        return;
    m_watching.abandon();
    m_saving.start(
        [workspace = m_draft.workspace, json = m_draft.document.json(), inheritance = m_draft.inheritance(),
         saved = m_draft.saved, server = m_draft.serverBrowser(), overwrites](const Job& job) {
            const Lock editing = workspace.lockForEditing();
            checkDraft(workspace, inheritance, json, saved.isEmpty());
            if (!saved.isEmpty() && !overwrites && attempt([&] {
                                                       return workspace.readImport(WrittenImport(saved).name().text());
                                                   }).value_or(QJsonObject()) != saved)
                return false;
            server.keepPassword(job);
            saveImport(workspace, inheritance.stored(json));
            return true;
        },
        [this, wantsRun](const Result<bool>& isSaved) {
            if (!isSaved && isSaved.error().kind == ErrorKind::Definition) {
                m_wasRefused = true;
                m_draft.document.setFault(isSaved.error());
                showMessages();
                showPlace(isSaved.error().place);
            } else if (!isSaved) {
                showError(this, tr("The import was not saved."), isSaved.error());
            } else if (!*isSaved) {
                confirm(this, tr("Overwrite the other edits?"),
                        tr("The definition's file was edited elsewhere since you opened it."), tr("Overwrite"),
                        [this, wantsRun] { save(wantsRun, true); });
            } else {
                accept();
                emit saved(m_draft.name(), m_draft.givenSamples(), wantsRun);
            }
        });
}

void DefineDialog::reject() {
    if (!m_draft.isEdited())
        return QDialog::reject();
    confirm(this, tr("Discard your edits?"), tr("They have not been saved."), tr("Discard"),
            [this] { QDialog::reject(); });
}

} // namespace studio
