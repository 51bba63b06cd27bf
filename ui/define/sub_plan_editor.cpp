#include "ui/define/sub_plan_editor.h"

#include "core/edit/written.h"
#include "ui/common/widgets.h"
#include "ui/forms/form.h"

#include <QJsonArray>
#include <QListWidget>
#include <QPushButton>
#include <QTabWidget>
#include <QToolButton>

namespace studio {

namespace {

WrittenFile sharedFileOf(const Document& document) {
    return WrittenImport(document.json()).sharedFile();
}

class SharedColumns : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SharedColumns)

public:
    explicit SharedColumns(const FormContext& context) : m_document(context.document), m_form(new Form(context)) {
        const JsonPath columns = sharedFileOf(m_document).columnList().path;
        m_list->setAccessibleName(tr("Columns"));
        m_list->setFixedWidth(200);
        QPushButton* add = pushButton(tr("Add"), "list-add", [this, columns] {
            const QString name = unusedName("column", sharedFileOf(m_document).columnNames());
            m_list->setCurrentRow(m_document.append(columns, QJsonObject{{"name", name}}));
        });
        QToolButton* up = iconButton(tr("Move up"), "go-up", [this, columns] {
            const int index = m_list->currentRow();
            m_document.move(columns, index, index - 1);
            m_list->setCurrentRow(std::max(0, index - 1));
        });
        QToolButton* remove = iconButton(tr("Remove"), "edit-delete",
                                         [this, columns] { m_document.remove(columns, m_list->currentRow()); });
        QBoxLayout* sides = row({column({m_list, row({add, up, remove, nullptr})}), scrolling(m_form)});
        sides->setStretch(1, 1);
        fill(this, sides, 0);
        connect(&m_document, &Document::changed, this, &SharedColumns::refresh);
        connect(m_list, &QListWidget::currentRowChanged, this, &SharedColumns::showCurrent);
        refresh();
    }

private:
    void refresh() {
        const QSignalBlocker blocker(m_list);
        const int current = std::max(0, m_list->currentRow());
        m_list->clear();
        for (const WrittenColumn& column : sharedFileOf(m_document).columns())
            m_list->addItem(column.name().text());
        m_list->setCurrentRow(std::min(current, m_list->count() - 1));
        showCurrent();
    }

    void showCurrent() {
        if (std::exchange(m_shown, m_list->currentRow()) == m_list->currentRow())
            return;
        m_form->clear();
        if (m_shown < 0)
            return m_form->addWide(noteLabel(tr("A column that is added here is a column of every import.")));
        for (const WrittenSetting& written : sharedFileOf(m_document).column(m_shown).all())
            m_form->addWhileEffective(written);
    }

    Document& m_document;
    QListWidget* m_list = new QListWidget;
    Form* m_form;
    int m_shown = -2;
};

QWidget* sharedTarget(const FormContext& context) {
    const WrittenFile file = sharedFileOf(context.document);
    auto* form = new Form(context);
    form->add({WrittenImport(context.document.json()).connection(), file.table(), file.mode()});
    form->addWhileEffective(file.key());
    for (const WrittenSetting& setting : file.writing())
        form->addWhileEffective(setting);
    for (const WrittenPart& part : {file.restatedPart(), file.stamps(), file.history()})
        form->addWhileEffective(part);
    return scrolling(form);
}

// A sub-plan can have a format at its top or in its "file". The form shows those that it has.
QWidget* sharedReading(const FormContext& context) {
    const WrittenImport written(context.document.json());
    auto* form = new Form(context);
    form->add(written.sharedFile().pattern());
    form->addWhileEffective(written.sharedFile().sameFile());
    form->add(written.sharedFile().preProcessors());
    for (const WrittenFormat& format : {written.sharedFile().format(), written.sharedFormat()}) {
        const bool hasFormatInFile = !written.sharedFile().format().json().isEmpty();
        if (format.json().isEmpty() && (hasFormatInFile || format.path() != written.sharedFormat().path()))
            continue;
        form->addSection(Text::tr("Format"), Text::tr("A file's own settings win over these."));
        auto* formatForm = new Form(context);
        form->addWide(formatForm);
        auto followType = [&document = context.document, formatForm, path = format.path(),
                           shown = std::optional<QString>()]() mutable {
            const QString type = WrittenFormat(document.at(path)).type();
            if (std::exchange(shown, type) == type)
                return;
            formatForm->clear();
            formatForm->add(WrittenFormat::settingsOfType(type.isEmpty() ? "csv" : type), path);
        };
        followType();
        QObject::connect(&context.document, &Document::changed, formatForm, followType);
    }
    return scrolling(form);
}

QWidget* sharedLists(const FormContext& context, const WrittenSettings& lists) {
    auto* form = new Form(context);
    form->add(lists);
    return scrolling(form);
}

} // namespace

QWidget* subPlanEditor(const FormContext& context) {
    const WrittenImport written(context.document.json());
    const WrittenFile file = written.sharedFile();
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    const auto add = [tabs](const QString& title, QWidget* page) { tabs->addTab(panel(column({page}), gap), title); };
    add(Text::tr("Target"), sharedTarget(context));
    add(Text::tr("Columns"), new SharedColumns(context));
    add(Text::tr("Rules"),
        sharedLists(context, {file.litmusTests(), file.warningTests(), file.changeTests(), file.controlTotals()}));
    add(Text::tr("Steps"),
        sharedLists(context, {file.manipulators(), file.postRowProcessors(), written.postProcessors()}));
    add(Text::tr("Format"), sharedReading(context));
    return tabs;
}

} // namespace studio
