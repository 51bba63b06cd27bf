#include "ui/define/shared_files.h"

#include "core/definition/definition.h"
#include "core/definition/schema.h"
#include "core/definition/settings_json.h"
#include "core/edit/implications.h"
#include "core/edit/import_edits.h"
#include "core/edit/inheritance.h"
#include "core/preview/preview.h"
#include "core/run/imports/kept_versions.h"
#include "core/run/registry.h"
#include "core/transform/codes.h"
#include "ui/common/banner.h"
#include "ui/common/rights.h"
#include "ui/define/sub_plan_editor.h"
#include "ui/forms/form.h"
#include "ui/forms/glossary.h"

#include <QDialog>
#include <QDialogButtonBox>

namespace studio {
namespace {

QJsonObject withSharedFile(QJsonObject json, QJsonObject (*change)(QJsonObject)) {
    if (json.value("file").isObject())
        json["file"] = change(json.value("file").toObject());
    return json;
}

struct SharedFile {
    QString title;
    QString note;
    DocumentId id;
    Settings settings;
    std::function<void(const QJsonObject&)> validate;
    std::function<QWidget*(const FormContext&)> makeEditor;
};

class SharedFileDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(SharedFileDialog)

public:
    SharedFileDialog(QWidget* parent, Draft& draft, SharedFile file)
        : QDialog(parent), m_draft(draft), m_file(std::move(file)) {
        setWindowTitle(m_file.title);
        m_document.amend = addImplications;
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
        restrictTo(Role::Editor, buttons->button(QDialogButtonBox::Save));
        QBoxLayout* holder = column({});
        QBoxLayout* all = column({noteLabel(m_file.note), holder, m_banner, buttons});
        all->setStretch(1, 1);
        fill(this, all);
        resize(1080, 620);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons, &QDialogButtonBox::accepted, this, &SharedFileDialog::save);
        m_work.start([workspace = draft.workspace, id = m_file.id](const Job&) { return workspace.readDocument(id); },
                     [this, holder](const Result<QJsonObject>& json) {
                         if (!json)
                             return m_banner->say(Tone::Bad, tr("The file cannot be read."), json.error().message());
                         m_saved = *json;
                         m_document.reset(withSharedFile(*json, withoutShorthands));
                         holder->addWidget(
                             m_file.makeEditor({m_document, m_draft.workspace.folder(), m_draft.context().suggest}));
                     });
    }

    ~SharedFileDialog() override { deleteChildWidgets(*this); }
    Q_DISABLE_COPY_MOVE(SharedFileDialog)

private:
    void save() {
        if (!m_saved)
            return;
        m_work.start(
            [workspace = m_draft.workspace, file = m_file, json = withSharedFile(m_document.json(), withShorthands),
             saved = *m_saved](const Job&) {
                validateSettings(json, file.settings, extensions());
                file.validate(json);
                const Lock editing = workspace.lockForEditing();
                if (workspace.readDocument(file.id) != saved)
                    fail(ErrorKind::Usage, {}, tr("The file was edited elsewhere since you opened it."));
                writeKeepingVersions(workspace, file.id, formatSettings(json, file.settings, extensions()));
            },
            [this](const Result<void>& saved) {
                m_document.setFault(saved ? std::nullopt : std::optional(saved.error()));
                if (!saved)
                    return m_banner->say(Tone::Bad, tr("It was not saved."), saved.error().message());
                m_draft.lookAround();
                emit m_draft.sharedFileChanged();
                accept();
            });
    }

    Draft& m_draft;
    SharedFile m_file;
    Document m_document;
    std::optional<QJsonObject> m_saved;
    Banner* m_banner = new Banner;
    Background m_work;
};

void openSubPlan(QWidget* parent, Draft& draft, const QString& name) {
    const Result<DocumentId> id = attempt([&] { return subPlanDocument(name); });
    if (!id)
        return showError(parent, Text::tr("The sub-plan cannot be opened."), id.error());
    auto* dialog = new SharedFileDialog(
        parent, draft,
        {Text::tr("Sub-plan %1").arg(name),
         subPlanExplanation() + ' ' + Text::tr("Saving this changes every import that uses the sub-plan."), *id,
         subPlanSettings(),
         [](const QJsonObject& json) { validateFormatSettings(WrittenImport(json).sharedFormat().json()); },
         subPlanEditor});
    QObject::connect(dialog, &QDialog::accepted, &draft, [&draft, name] { draft.document.apply(setSubPlan(name)); });
    openDialog(dialog);
}

} // namespace

void editSharedLookups(QWidget* parent, Draft& draft) {
    const auto validate = [workspace = draft.workspace](const QJsonObject& json) {
        Definition unused;
        addSharedCodes(unused, json);
        Codes(unused).fill(workspace, {}, {});
    };
    openDialog(
        new SharedFileDialog(parent, draft,
                             {Text::tr("Lookups of the workspace"),
                              Text::tr("Every import can use these. An import's own of the same name hides one."),
                              sharedCodesDocument, sharedCodeSettings(), validate, lookupsEditor}));
}

void editSubPlan(QWidget* parent, Draft& draft) {
    if (const QString name = draft.written().subPlan().text(); !name.isEmpty())
        return openSubPlan(parent, draft, name);
    askText(parent, Text::tr("New sub-plan"), subPlanExplanation() + '\n' + Text::tr("Name of the sub-plan"), {},
            [parent, &draft](const QString& name) { openSubPlan(parent, draft, name); });
}

} // namespace studio
