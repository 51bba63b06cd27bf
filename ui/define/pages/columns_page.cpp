// The Columns page: the file's columns in a list with their key marks, and the chosen one's settings.
#include "core/base/text.h"
#include "core/definition/schema.h"
#include "core/edit/column_edits.h"
#include "core/edit/column_effects.h"
#include "core/infer/file_sample.h"
#include "core/read/headers.h"
#include "ui/common/widgets.h"
#include "ui/define/dialogs/reference_picker.h"
#include "ui/define/dialogs/tree_dialog.h"
#include "ui/define/pages/pages.h"
#include "ui/define/preview/column_profile.h"
#include "ui/define/preview/preview_pane.h"
#include "ui/forms/choice_labels.h"
#include "ui/forms/form.h"

#include <QHeaderView>
#include <QMenu>
#include <QTreeWidget>

namespace studio {
namespace {

class ColumnsPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ColumnsPage)

public:
    explicit ColumnsPage(const PageContext& context)
        : m_draft(context.draft), m_document(m_draft.document), m_preview(context.preview), m_entry(m_draft.entry()),
          m_form(new Form(formContext(), Form::Descriptions::InTooltips)) {
        const WrittenSetting key = file().key();
        m_list->setObjectName(key.path.place());
        m_list->setAccessibleName(tr("Columns and key"));
        m_list->setHeaderLabels({tr("Key"), tr("Name"), tr("From"), tr("Type")});
        m_list->headerItem()->setToolTip(0, key.setting->description);
        m_list->setRootIsDecorated(false);
        m_list->setUniformRowHeights(true);
        m_list->setAlternatingRowColors(true);
        m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
        m_list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
        QBoxLayout* buttons = row(
            {addButton(), iconButton(tr("Move up"), "go-up", [this] { moveBy(-1); }),
             iconButton(tr("Move down"), "go-down", [this] { moveBy(1); }),
             iconButton(tr("Remove"), "edit-delete", [this] { removeCurrent(); }), nullptr, TreeDialog::button(m_draft),
             pushButton(tr("Detect again"), "tools-wizard", [this] { emit m_draft.proposalWanted(); })});
        QBoxLayout* sides = row({column({m_list, buttons, faultLabel(m_document, key.path, true)}),
                                 column({scrolling(m_form), m_profile})});
        sides->setSpacing(2 * gap);
        sides->setStretch(0, 1);
        sides->setStretch(1, 1);
        fill(this, sides, 0);

        connect(&m_document, &Document::changed, this, &ColumnsPage::refresh);
        connect(&m_document, &Document::faultChanged, this, &ColumnsPage::refresh);
        connect(&m_draft, &Draft::sourceChanged, this, &ColumnsPage::refresh);
        connect(m_list, &QTreeWidget::currentItemChanged, this, &ColumnsPage::showCurrent);
        connect(m_list, &QTreeWidget::itemChanged, this, &ColumnsPage::markKey, Qt::QueuedConnection);
        refresh();
        choose(columnIndexOf(context.place));
    }

    ~ColumnsPage() override {
        m_list->disconnect(this);
        deleteChildWidgets(*this);
    }
    Q_DISABLE_COPY_MOVE(ColumnsPage)

private:
    WrittenFile file() const { return m_draft.written().file(m_entry); }
    int current() const { return m_list->indexOfTopLevelItem(m_list->currentItem()); }
    void choose(int index) { m_list->setCurrentItem(m_list->topLevelItem(std::max(0, index))); }

    FormContext formContext() {
        FormContext context = m_draft.context();
        context.suggest = [this](const Setting& setting) {
            return m_references.suggest({m_entry, current()}, setting);
        };
        return context;
    }

    static bool hasHeader(const QStringList& headers, const QString& header) {
        return std::ranges::any_of(headers, [wanted = comparableHeader(header)](const QString& one) {
            return comparableHeader(one) == wanted;
        });
    }

    QPushButton* addButton() {
        QPushButton* button = pushButton(tr("Add"), "list-add", {});
        button->setObjectName(file().columnList().path.place());
        button->setAccessibleName(tr("Add to %1").arg(tr("Columns")));
        auto* menu = new QMenu(button);
        connect(menu, &QMenu::aboutToShow, this, [this, menu] {
            menu->clear();
            menu->addAction(tr("A computed column"), this, [this] { add(addComputedColumn(m_entry)); });
            menu->addAction(tr("A constant"), this, [this] { add(addConstantColumn(m_entry)); });
            menu->addAction(tr("A column from another header"), this, [this] { add(addColumn(m_entry)); });
            if (m_draft.formatInForce().contains("sheet"))
                menu->addAction(tr("The sheet's name"), this, [this] { add(addSourceColumn(m_entry, "sheet")); });
            menu->addAction(tr("The file's name"), this, [this] { add(addSourceColumn(m_entry, "file")); });
            menu->addSeparator();
            QStringList mapped;
            for (const WrittenColumn& column : file().columns())
                mapped << column.headers();
            for (const QString& header : m_draft.headers()) {
                if (!hasHeader(mapped, header))
                    menu->addAction(withoutMnemonic(header), this, [this, header] { add(addColumn(m_entry, header)); });
            }
        });
        button->setMenu(menu);
        return button;
    }

    void add(const DefinitionEdit& edit) {
        m_document.apply(edit);
        choose(m_list->topLevelItemCount() - 1);
        m_name->setFocus();
    }

    void moveBy(int step) {
        const int from = current();
        m_document.apply(moveColumn({m_entry, from}, from + step));
        choose(std::min(from + step, m_list->topLevelItemCount() - 1));
    }

    void removeCurrent() {
        if (current() >= 0)
            m_document.apply(removeColumn({m_entry, current()}));
    }

    void markKey(QTreeWidgetItem* item) {
        if (const int index = m_list->indexOfTopLevelItem(item); index >= 0)
            m_document.apply(setInKey({m_entry, index}, item->checkState(0) == Qt::Checked));
    }

    void describe(QTreeWidgetItem& item, const WrittenFile& file, const WrittenColumn& column) const {
        item.setSizeHint(1, {0, fontMetrics().height() + gap / 2});
        const QString name = column.name().text();
        const QJsonObject& json = column.json();
        const QStringList headers = json.contains("value") ? QStringList() : column.headers();
        const QStringList known = m_draft.headers() + headersMadeBySteps(file.json());
        const bool isMissing = !m_draft.headers().isEmpty() && !headers.isEmpty() &&
                               std::ranges::none_of(headers, [&](const QString& one) { return hasHeader(known, one); });
        const QString fault =
            isMissing
                ? tr("The sample has no such header. Type another, or choose Map onto its columns on the Target page.")
                : m_document.faultAt(column.path(), true);
        item.setCheckState(0, file.isInKey(name) ? Qt::Checked : Qt::Unchecked);
        item.setText(1, name);
        item.setText(2, column.expression().isSet() ? "= " + column.expression().text()
                        : json.contains("value")    ? "= " + quoted(textOf(json["value"]))
                        : headers.isEmpty()         ? '#' + textOf(column.from().value)
                                                    : headers.join(", "));
        item.setIcon(2, iconOf(fault.isEmpty() ? Tone::Plain : Tone::Bad));
        item.setToolTip(2, plainTip(fault));
        QStringList type{choiceLabel(column.type().setting->key, column.type().text())};
        if (column.required().value.toBool())
            type << tr("required");
        if (column.lookup().isSet())
            type << tr("lookup");
        if (json.contains("reference"))
            type << QStringLiteral("→ ") + json["reference"]["table"].toString();
        item.setText(3, type.join(", "));
    }

    void refresh() {
        const WrittenFile written = file();
        const std::vector<WrittenColumn> columns = written.columns();
        {
            const QSignalBlocker blocker(m_list);
            while (m_list->topLevelItemCount() > int(columns.size()))
                delete m_list->topLevelItem(m_list->topLevelItemCount() - 1);
            for (int index = 0; index < int(columns.size()); ++index) {
                QTreeWidgetItem* item = m_list->topLevelItem(index);
                describe(item != nullptr ? *item : *new QTreeWidgetItem(m_list), written, columns[size_t(index)]);
            }
            if (current() < 0)
                choose(0);
        }
        showCurrent();
    }

    void showCurrent() {
        const WrittenColumn column = file().column(current());
        const QString name = column.name().text();
        m_profile->showColumn(name);
        if (std::exchange(m_shown, current()) == current())
            return;
        m_form->clear();
        if (current() < 0)
            return m_form->addWide(noteLabel(tr("There are no columns yet. Add one, or choose Detect again.")));
        m_preview.reveal(name);
        Setting from = *column.from().setting;
        from.description += ' ' + tr("Type #3 for the third field.");
        for (WrittenSetting setting : column.all()) {
            if (setting.path == column.from().path)
                setting.setting = &from;
            if (setting.setting->type == SettingType::Object)
                continue;
            Control* control = addWhileEffective(*setting.setting, column.path());
            if (setting.path == column.name().path)
                m_name = control;
            if (setting.path == column.type().path)
                addReference(column);
        }
    }

    Control* addWhileEffective(const Setting& setting, const JsonPath& object) {
        Control* control = m_form->add(setting, object);
        m_form->showOnlyIf(object / setting.key, [&draft = m_draft, path = object / setting.key] {
            return affectsColumn(draft.written(), path);
        });
        return control;
    }

    void addReference(const WrittenColumn& column) {
        const Setting& reference = *findSetting(columnSettings(), "reference");
        m_form->addRow(tr("Refers to"), m_references.boxFor({m_entry, current()}), reference.description);
        for (const Setting& setting : reference.children)
            addWhileEffective(setting, column.path() / reference.key);
    }

    Draft& m_draft;
    Document& m_document;
    PreviewPane& m_preview;
    int m_entry;
    ReferencePicker m_references{m_draft};
    QTreeWidget* m_list = new QTreeWidget;
    Form* m_form;
    ColumnProfileLine* m_profile = new ColumnProfileLine(m_preview);
    Control* m_name = nullptr;
    int m_shown = -2;
};

} // namespace

QWidget* columnsPage(const PageContext& context) {
    return new ColumnsPage(context);
}

} // namespace studio
