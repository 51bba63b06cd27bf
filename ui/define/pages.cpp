#include "ui/define/pages.h"

#include "core/definition/operation.h"
#include "core/definition/schema.h"
#include "core/read/source_file.h"
#include "ui/common/widgets.h"
#include "ui/define/shared_files.h"
#include "ui/forms/form.h"

#include <QLineEdit>
#include <QRegularExpression>

namespace studio {

std::vector<DefinePage> definePages() {
    return {{Text::tr("Source"), "folder", sourcePage, {"name", "files", "source", "pattern", "preProcessors"}},
            {Text::tr("Format"), "format-justify-left", formatPage, {"format"}},
            {Text::tr("Columns"), "view-split-left-right", columnsPage, {"columns", "key", "from"}},
            {Text::tr("Rules"), "checkbox", rulesPage, {"litmusTests", "warningTests"}},
            {Text::tr("Lookups"), "edit-find-replace", lookupsPage, {"lookups", "existences"}},
            {Text::tr("Steps"),
             "view-filter",
             stepsPage,
             {"manipulators", "postRowProcessors", "postProcessors", "subPlan"}},
            {Text::tr("Target"),
             "server-database",
             targetPage,
             {"connection", "table", "mode", "duplicates", "scope", "markDeleted", "statusColumn", "type"}},
            {Text::tr("Guards"), "security-medium-symbolic", guardsPage, {"guards"}},
            {Text::tr("Schedule"), "chronometer", schedulePage, {"schedule", "paused", "keepDays", "onProblem"}}};
}

int pageOf(const QString& placeOrKey) {
    static const QRegularExpression firstKey(R"(\A(?:files\[\d+\]\.)?(\w+))");
    QString key = firstKey.match(placeOrKey).captured(1);
    for (const Format& format : formats()) {
        if (findSetting(format.descriptor.arguments, key) != nullptr)
            key = "format";
    }
    const std::vector<DefinePage> pages = definePages();
    const auto found = std::ranges::find_if(pages, [&](const DefinePage& page) { return page.settings.contains(key); });
    return found == pages.end() ? -1 : int(found - pages.begin());
}

QWidget* sourcePage(const PageContext& context) {
    Draft& draft = context.draft;
    auto* form = new Form(draft.context());
    Setting name = *findSetting(importSettings(), "name");
    if (!draft.isNew())
        name.description = Text::tr("To change it, choose Import ▸ Rename in the main window.");
    form->add(name, {})->setEnabled(draft.isNew());

    auto* sample = new QLineEdit(draft.givenSample());
    sample->setReadOnly(true);
    sample->setAccessibleName(Text::tr("Sample file"));
    QObject::connect(&draft, &Draft::sampleChanged, sample, [sample, &draft] { sample->setText(draft.givenSample()); });
    QToolButton* choose = iconButton(Text::tr("Choose a sample…"), "document-open", [form, &draft] {
        chooseFile(form, Text::tr("Choose a sample"), draft.givenSample(),
                   [&draft](const QString& path) { draft.setSample(path); });
    });
    form->addRow(Text::tr("Sample file"), panel(row({sample, choose})),
                 Text::tr("The preview shows it. It is not part of the definition."));
    form->add(fileSettings(), draft.file(), {"pattern"});
    form->add(sourceSettings(), JsonPath() / "source");
    form->add(fileSettings(), draft.file(), {"preProcessors"});
    QPushButton* convert =
        pushButton(Text::tr("Pre-process the sample"), "media-playback-start", [&draft] { draft.convertSample(); });
    convert->setToolTip(plainTip(Text::tr("Runs the commands on the sample, so that the preview shows their result.")));
    form->addWide(panel(row({nullptr, convert})));
    const auto showIfNeeded = [convert, &draft] { convert->setVisible(!convertersIn(draft.fileJson()).isEmpty()); };
    QObject::connect(&draft.document, &Document::changed, convert, showIfNeeded);
    showIfNeeded();
    return scrolling(form);
}

QWidget* rulesPage(const PageContext& context) {
    auto* form = new Form(context.draft.context());
    form->add(fileSettings(), context.draft.file(), {"litmusTests", "warningTests"});
    form->addWide(
        noteLabel(Text::tr("A test is an SQL condition over the columns, such as price > 0, or over the "
                           "file's text, such as raw.\"Price\" <> 'POA'. Ctrl+Space lists what you can use.")));
    return scrolling(form);
}

QWidget* stepsPage(const PageContext& context) {
    auto* form = new Form(context.draft.context());
    form->add(fileSettings(), context.draft.file(), {"manipulators", "postRowProcessors"});
    form->add(importSettings(), {}, {"postProcessors"});
    form->addSection(Text::tr("Shared with other imports"));
    form->add(*findSetting(importSettings(), "subPlan"), {},
              pushButton(Text::tr("Edit or create…"), "document-edit",
                         [form, &draft = context.draft] { editSubPlan(form, draft); }));
    return scrolling(form);
}

QWidget* guardsPage(const PageContext& context) {
    auto* form = new Form(context.draft.context());
    const Setting& guards = *findSetting(importSettings(), "guards");
    form->addSection(guards.label, guards.description);
    form->keepControlsNarrow();
    form->add(guardSettings(), JsonPath() / "guards");
    return scrolling(form);
}

} // namespace studio
