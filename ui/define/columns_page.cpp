// The Columns page: the file's columns in a list with their key marks, and the chosen one's settings.
#include "core/base/json.h"
#include "core/definition/schema.h"
#include "core/infer/proposal.h"
#include "core/read/headers.h"
#include "ui/common/widgets.h"
#include "ui/define/column_profile.h"
#include "ui/define/pages.h"
#include "ui/define/preview_pane.h"
#include "ui/forms/choice_labels.h"
#include "ui/forms/form.h"

#include <QHeaderView>
#include <QMenu>
#include <QRegularExpression>
#include <QTreeWidget>

namespace studio {
namespace {

class ColumnsPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ColumnsPage)

public:
    explicit ColumnsPage(const PageContext& context)
        : m_draft(context.draft), m_document(m_draft.document), m_preview(context.preview),
          m_columns(m_draft.file() / "columns"), m_key(m_draft.file() / "key"),
          m_form(new Form(m_draft.context(), Form::Descriptions::InTooltips)) {
        m_list->setObjectName(m_key.place());
        m_list->setAccessibleName(tr("Columns and key"));
        m_list->setHeaderLabels({tr("Key"), tr("Name"), tr("From"), tr("Type")});
        m_list->headerItem()->setToolTip(0, findSetting(fileSettings(), "key")->description);
        m_list->setRootIsDecorated(false);
        m_list->setUniformRowHeights(true);
        m_list->setAlternatingRowColors(true);
        m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
        m_list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
        QBoxLayout* buttons =
            row({addButton(), iconButton(tr("Move up"), "go-up", [this] { moveBy(-1); }),
                 iconButton(tr("Move down"), "go-down", [this] { moveBy(1); }),
                 iconButton(tr("Remove"), "edit-delete", [this] { removeCurrent(); }), nullptr,
                 pushButton(tr("Detect again"), "tools-wizard", [this] { emit m_draft.proposalWanted(); })});
        QBoxLayout* sides = row(
            {column({m_list, buttons, faultLabel(m_document, m_key, true)}), column({scrolling(m_form), m_profile})});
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
        static const QRegularExpression number(R"(columns\[(\d+)\])");
        choose(number.match(context.place).captured(1).toInt());
    }

private:
    int current() const { return m_list->indexOfTopLevelItem(m_list->currentItem()); }
    void choose(int index) { m_list->setCurrentItem(m_list->topLevelItem(std::max(0, index))); }

    static QStringList headersOf(const QJsonObject& column) {
        if (column.contains("expression") || column["from"].isDouble())
            return {};
        return textsOf(column.contains("from") ? column["from"] : column["name"]);
    }

    static bool hasHeader(const QStringList& headers, const QString& header) {
        return std::ranges::any_of(headers, [wanted = comparableHeader(header)](const QString& one) {
            return comparableHeader(one) == wanted;
        });
    }

    QPushButton* addButton() {
        QPushButton* button = pushButton(tr("Add"), "list-add", {});
        button->setObjectName(m_columns.place());
        button->setAccessibleName(tr("Add to %1").arg(tr("Columns")));
        auto* menu = new QMenu(button);
        connect(menu, &QMenu::aboutToShow, this, [this, menu] {
            menu->clear();
            menu->addAction(tr("A computed column"), this,
                            [this] { add({{"name", "computed"}, {"expression", "NULL"}}); });
            menu->addAction(tr("A column from another header"), this, [this] { add({{"name", "column"}}); });
            menu->addSeparator();
            QStringList mapped;
            for (const QJsonValue column : m_document.at(m_columns).toArray())
                mapped << headersOf(column.toObject());
            for (const QString& header : m_draft.headers()) {
                if (!hasHeader(mapped, header))
                    menu->addAction(withoutMnemonic(header), this,
                                    [this, header] { add({{"name", snakeCase(header)}, {"from", header}}); });
            }
        });
        button->setMenu(menu);
        return button;
    }

    void add(QJsonObject column) {
        const QString name = column["name"].toString();
        for (int copy = 2; m_draft.columnNames().contains(column["name"].toString(), Qt::CaseInsensitive); ++copy)
            column["name"] = name + '_' + QString::number(copy);
        choose(m_document.append(m_columns, column));
        m_name->setFocus();
    }

    void moveBy(int step) {
        const int from = current();
        m_document.move(m_columns, from, from + step);
        choose(std::min(from + step, m_list->topLevelItemCount() - 1));
    }

    void removeCurrent() {
        if (current() < 0)
            return;
        m_document.undoStack().beginMacro({});
        setInKey(m_document.at(m_columns / current() / "name").toString(), false);
        m_document.remove(m_columns, current());
        m_document.undoStack().endMacro();
    }

    void setInKey(const QString& name, bool isKey) {
        QStringList key = textsOf(m_document.at(m_key));
        if (key.contains(name, Qt::CaseInsensitive) == isKey)
            return;
        key.removeIf([&](const QString& part) { return part.compare(name, Qt::CaseInsensitive) == 0; });
        if (isKey)
            key << name;
        m_document.set(m_key, key.isEmpty() ? QJsonValue(QJsonValue::Undefined) : QJsonArray::fromStringList(key));
    }

    void markKey(QTreeWidgetItem* item) {
        if (m_list->indexOfTopLevelItem(item) >= 0)
            setInKey(item->text(1), item->checkState(0) == Qt::Checked);
    }

    void describe(QTreeWidgetItem& item, const QJsonObject& column, const JsonPath& path) const {
        item.setSizeHint(1, {0, fontMetrics().height() + gap / 2});
        const QString name = column["name"].toString();
        const QStringList headers = headersOf(column);
        const bool isMissing =
            !m_draft.headers().isEmpty() && !headers.isEmpty() &&
            std::ranges::none_of(headers, [&](const QString& one) { return hasHeader(m_draft.headers(), one); });
        const QString fault = isMissing ? tr("The sample has no such header.") : m_document.faultAt(path, true);
        item.setCheckState(0, textsOf(m_document.at(m_key)).contains(name, Qt::CaseInsensitive) ? Qt::Checked
                                                                                                : Qt::Unchecked);
        item.setText(1, name);
        item.setText(2, column.contains("expression") ? "= " + column["expression"].toString()
                        : headers.isEmpty()           ? '#' + textOf(column["from"])
                                                      : headers.join(", "));
        item.setIcon(2, iconOf(fault.isEmpty() ? Tone::Plain : Tone::Bad));
        item.setToolTip(2, plainTip(fault));
        QStringList type{choiceLabel("type", column["type"].toString("text"))};
        if (column["required"].toBool())
            type << tr("required");
        if (column.contains("lookup"))
            type << tr("lookup");
        item.setText(3, type.join(", "));
    }

    void refresh() {
        const QJsonArray columns = m_document.at(m_columns).toArray();
        {
            const QSignalBlocker blocker(m_list);
            while (m_list->topLevelItemCount() > columns.size())
                delete m_list->topLevelItem(m_list->topLevelItemCount() - 1);
            for (int index = 0; index < columns.size(); ++index) {
                QTreeWidgetItem* item = m_list->topLevelItem(index);
                describe(item != nullptr ? *item : *new QTreeWidgetItem(m_list), columns[index].toObject(),
                         m_columns / index);
            }
            if (current() < 0)
                choose(0);
        }
        showCurrent();
    }

    void showCurrent() {
        const JsonPath column = m_columns / current();
        const QString name = m_document.at(column / "name").toString();
        m_profile->showColumn(name);
        if (std::exchange(m_shown, current()) == current())
            return;
        m_form->clear();
        if (current() < 0)
            return m_form->addWide(noteLabel(tr("There are no columns yet. Add one, or choose Detect again.")));
        m_preview.reveal(name);
        const auto hasType = [this, column](const QStringList& types) {
            return [this, column, types] { return types.contains(m_document.at(column / "type").toString("text")); };
        };
        const QHash<QString, std::function<bool()>> conditions{
            {"scale", hasType({"decimal"})},
            {"round", hasType({"decimal", "integer"})},
            {"format", hasType({"date", "datetime"})},
            {"onMiss", [this, column] { return m_document.at(column / "lookup").isString(); }}};
        for (Setting setting : columnSettings()) {
            if (setting.key == "from")
                setting.description += ' ' + tr("Type #3 for the third field.");
            Control* control = m_form->add(setting, column);
            if (setting.key == "name")
                m_name = control;
            if (conditions.contains(setting.key))
                m_form->showOnlyIf(control, column / setting.key, conditions[setting.key]);
        }
    }

    Draft& m_draft;
    Document& m_document;
    PreviewPane& m_preview;
    JsonPath m_columns;
    JsonPath m_key;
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
