#include "ui/define/pages/pages.h"

#include "ui/common/widgets.h"
#include "ui/define/dialogs/rule_dialog.h"
#include "ui/define/pages/change_limit_form.h"
#include "ui/define/pages/server_settings.h"
#include "ui/define/shared_files.h"
#include "ui/forms/form.h"

#include <QLineEdit>

namespace studio {

std::vector<DefinePage> definePages() {
    return {{Text::tr("Source"), "folder", sourcePage, Topic::Source},
            {Text::tr("Format"), "format-justify-left", formatPage, Topic::Format},
            {Text::tr("Columns"), "view-split-left-right", columnsPage, Topic::Columns},
            {Text::tr("Rules"), "checkbox", rulesPage, Topic::Rules},
            {Text::tr("Lookups"), "edit-find-replace", lookupsPage, Topic::Lookups},
            {Text::tr("Steps"), "view-filter", stepsPage, Topic::Steps},
            {Text::tr("Target"), "server-database", targetPage, Topic::Target},
            {Text::tr("Guards"), "security-medium-symbolic", guardsPage, Topic::Guards},
            {Text::tr("Schedule"), "chronometer", schedulePage, Topic::Schedule}};
}

int pageOf(std::optional<Topic> topic) {
    const std::vector<DefinePage> pages = definePages();
    const auto found = std::ranges::find_if(pages, [&](const DefinePage& page) { return page.topic == topic; });
    return found == pages.end() ? -1 : int(found - pages.begin());
}

QWidget* sourcePage(const PageContext& context) {
    Draft& draft = context.draft;
    auto* form = new Form(draft.context());
    Setting name = *draft.written().name().setting;
    name.description = draft.isNew() ? Text::tr("What the list of imports calls it.")
                                     : Text::tr("To change it, choose Import ▸ Rename in the main window.");
    form->add(name, {})->setEnabled(draft.isNew());

    auto* sample = new QLineEdit(draft.shownSample());
    sample->setReadOnly(true);
    sample->setAccessibleName(Text::tr("Sample file"));
    QObject::connect(&draft, &Draft::sampleChanged, sample, [sample, &draft] { sample->setText(draft.shownSample()); });
    QToolButton* choose = iconButton(Text::tr("Choose a sample…"), "document-open", [form, &draft] {
        chooseFile(form, Text::tr("Choose a sample"), draft.givenSample(),
                   [&draft](const QString& path) { draft.setSample(path); });
    });
    form->addRow(Text::tr("Sample file"), panel(row({sample, choose})),
                 Text::tr("The preview shows it. It is not part of the definition."));
    new ServerSettings(*form, draft);
    form->addWhileEffective(draft.file().sameFile());
    form->addWhileEffective(draft.file().pattern());
    form->addWhileEffective(draft.file().parts());
    for (const WrittenSetting& setting : draft.written().source().all()) {
        if (setting.path != draft.written().remote().path())
            form->add(setting);
    }
    form->add(draft.file().preProcessors());
    QPushButton* convert =
        pushButton(Text::tr("Pre-process the sample"), "media-playback-start", [&draft] { draft.convertSample(); });
    convert->setToolTip(plainTip(Text::tr("Runs the commands on the sample, so that the preview shows their result.")));
    form->addWide(panel(row({nullptr, convert})));
    const auto showIfNeeded = [convert, &draft] { convert->setVisible(!convertersIn(draft.file().json()).isEmpty()); };
    QObject::connect(&draft.document, &Document::changed, convert, showIfNeeded);
    showIfNeeded();
    return scrolling(form);
}

QWidget* rulesPage(const PageContext& context) {
    auto* form = new Form(context.draft.context());
    auto* note = new ElidedLabel(mutedRole);
    note->setPlain(Text::tr("It needs no SQL. Or write a condition below, where Ctrl+Space lists what you can use."));
    form->addWide(
        panel(row({pushButton(Text::tr("New rule…"), "tools-wizard",
                              [form, &draft = context.draft] { openDialog(new RuleDialog(form->window(), draft)); }),
                   note})));
    form->add(context.draft.file().litmusTests());
    form->add(context.draft.file().warningTests());
    form->add(context.draft.file().changeTests());
    form->addWide(new ChangeLimitForm(context.draft));

    return scrolling(form);
}

QWidget* stepsPage(const PageContext& context) {
    auto* form = new Form(context.draft.context());
    form->add(context.draft.file().manipulators());
    form->add(context.draft.file().postRowProcessors());
    form->add(context.draft.written().postProcessors());
    form->addSection(Text::tr("Shared with other imports"));
    form->add(context.draft.written().subPlan(),
              pushButton(Text::tr("Edit or create…"), "document-edit",
                         [form, &draft = context.draft] { editSubPlan(form, draft); }));
    return scrolling(form);
}

QWidget* guardsPage(const PageContext& context) {
    auto* form = new Form(context.draft.context());
    const Setting& guards = *context.draft.written().guardList().setting;
    form->addSection(guards.label, guards.description);
    form->keepControlsNarrow();
    form->add(context.draft.written().guards().all());
    form->add(context.draft.file().controlTotals());
    return scrolling(form);
}

} // namespace studio
