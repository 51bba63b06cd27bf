#include "ui/forms/list_controls.h"

#include "core/base/json.h"
#include "ui/common/widgets.h"
#include "ui/forms/choice_labels.h"
#include "ui/forms/suggesting_edit.h"

#include <QAction>
#include <QCheckBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTableWidget>

namespace studio {
namespace {

constexpr int originalValueRole = Qt::UserRole; // so that a number or a boolean that nobody edits stays one

// Hands on each keystroke, so that the preview follows and nothing typed is lost when the dialog is saved.
class LiveCellDelegate : public QStyledItemDelegate {
public:
    LiveCellDelegate(QObject* parent, std::function<QList<Suggestion>()> suggest, QString prompt, QString whenEmpty)
        : QStyledItemDelegate(parent), m_suggest(std::move(suggest)), m_prompt(std::move(prompt)),
          m_whenEmpty(std::move(whenEmpty)) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex&) const override {
        auto* edit = new SuggestingEdit(m_suggest, false);
        edit->setParent(parent);
        edit->setFrame(false);
        auto* self = const_cast<LiveCellDelegate*>(this);
        connect(edit, &SuggestingEdit::edited, self, [self, edit] { emit self->commitData(edit); });
        return edit;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (auto* edit = static_cast<QLineEdit*>(editor); edit->text() != index.data().toString())
            edit->setText(index.data().toString());
    }

    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() == 0 && index.row() == index.model()->rowCount() - 1) {
            option->text = index.row() == 0 && !m_whenEmpty.isEmpty() ? m_whenEmpty : m_prompt;
            option->palette.setColor(QPalette::Text, inkOf(Tone::Muted));
        }
    }

private:
    std::function<QList<Suggestion>()> m_suggest;
    QString m_prompt;
    QString m_whenEmpty;
};

class TableControl : public Control {
    Q_DECLARE_TR_FUNCTIONS(TableControl)

public:
    TableControl(const FormContext& context, const Setting& setting, const JsonPath& path)
        : Control(context, setting, path), m_isMap(setting.type == SettingType::ScalarMap) {
        m_table->setColumnCount(m_isMap ? 2 : 1);
        m_table->setHorizontalHeaderLabels(setting.key == "headersEnv" ? QStringList{tr("Header"), tr("Variable")}
                                                                       : QStringList{tr("Code"), tr("Value")});
        m_table->horizontalHeader()->setVisible(m_isMap);
        m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        m_table->verticalHeader()->hide();
        m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + gap);
        m_table->setEditTriggers(QTableWidget::AllEditTriggers);
        m_table->setSelectionMode(QTableWidget::NoSelection);
        m_table->setTabKeyNavigation(false);
        m_table->setItemDelegate(new LiveCellDelegate(
            m_table, [this] { return m_isMap ? QList<Suggestion>() : m_context.suggest(m_setting); },
            setting.example.isEmpty() ? tr("Add…") : tr("Add, e.g. %1").arg(setting.example),
            setting.type == SettingType::Header ? tr("As the column's name") : QString()));
        m_table->addAction(icon("list-remove"), tr("Remove"), this, [this] { removeCurrentRow(); });
        m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
        setEditor(m_table);
        connect(m_table, &QTableWidget::itemChanged, this, [this](QTableWidgetItem* item) {
            if (!m_isFilling)
                takeEdit(*item);
        });
    }

private:
    void present(const QJsonValue& value) override {
        m_isFilling = true;
        m_table->setRowCount(0);
        const QJsonObject map = value.toObject();
        for (auto entry = map.begin(); entry != map.end(); ++entry)
            addRow({entry.key(), entry.value()});
        for (const QJsonValue entry : value.toArray())
            addRow({entry});
        if (value.isString())
            addRow({value});
        if (value.isDouble())
            addRow({'#' + textOf(value)});
        addRow({});
        m_isFilling = false;
    }

    void addRow(const QJsonArray& values) {
        const int row = m_table->rowCount();
        m_table->insertRow(row);
        for (int column = 0; column < m_table->columnCount(); ++column) {
            auto* item = new QTableWidgetItem(textOf(values.at(column)));
            item->setData(originalValueRole, values.at(column));
            m_table->setItem(row, column, item);
        }
        const int shownRows = std::min(m_table->rowCount(), m_isMap ? 8 : 5);
        m_table->setFixedHeight(shownRows * m_table->verticalHeader()->defaultSectionSize() +
                                2 * m_table->frameWidth() +
                                (m_isMap ? m_table->horizontalHeader()->sizeHint().height() : 0));
    }

    void takeEdit(const QTableWidgetItem& item) {
        m_isFilling = true;
        if (item.row() == m_table->rowCount() - 1 && !item.text().isEmpty())
            addRow({});
        const QJsonValue value = m_isMap ? typedMap() : typedList();
        m_isFilling = false;
        commit(value, Document::Edit::Typing);
    }

    void removeCurrentRow() {
        if (m_table->currentRow() < 0 || m_table->currentRow() == m_table->rowCount() - 1)
            return;
        m_table->removeRow(m_table->currentRow());
        takeEdit(*m_table->item(0, 0));
    }

    QJsonValue valueAt(int row, int column) const {
        const QTableWidgetItem& item = *m_table->item(row, column);
        const QJsonValue original = item.data(originalValueRole).toJsonValue();
        return item.text().isEmpty() ? QJsonValue() : textOf(original) == item.text() ? original : item.text();
    }

    QJsonValue typedMap() {
        QJsonObject map;
        for (int row = 0; row < m_table->rowCount(); ++row) {
            QTableWidgetItem& code = *m_table->item(row, 0);
            const bool isRepeated = map.contains(code.text());
            if (isRepeated != !code.toolTip().isEmpty()) {
                code.setIcon(iconOf(isRepeated ? Tone::Bad : Tone::Plain));
                code.setToolTip(isRepeated ? tr("This code is already above, so this row does not count.") : QString());
            }
            if (!isRepeated && !code.text().isEmpty())
                map.insert(code.text(), valueAt(row, 1));
        }
        return map;
    }

    QJsonValue typedList() const {
        QJsonArray list;
        for (int row = 0; row < m_table->rowCount(); ++row) {
            if (const QJsonValue value = valueAt(row, 0); !value.isNull())
                list << value;
        }
        if (m_setting.type == SettingType::ScalarList)
            return list;
        if (list.size() != 1 || m_setting.type == SettingType::TextList)
            return list.isEmpty() ? QJsonValue(QJsonValue::Undefined) : list;
        const QString only = list.first().toString();
        const int position = only.startsWith('#') && m_setting.type == SettingType::Header ? only.sliced(1).toInt() : 0;
        return position > 0 ? QJsonValue(position) : only;
    }

    bool m_isMap;
    bool m_isFilling = false;
    QTableWidget* m_table = new QTableWidget;
};

class SetControl : public Control {
public:
    SetControl(const FormContext& context, const Setting& setting, const JsonPath& path)
        : Control(context, setting, path) {
        // The days of a week fit on one line.
        const int perLine = setting.choices.size() > 7 ? 3 : 7;
        auto* layout = new QGridLayout;
        layout->setSpacing(gap);
        for (int index = 0; const QString& choice : setting.choices) {
            auto* box = m_boxes.emplace_back(new QCheckBox(choiceLabel(setting.key, choice)));
            layout->addWidget(box, index / perLine, index % perLine);
            ++index;
            connect(box, &QCheckBox::clicked, this, [this] { commit(checkedChoices()); });
        }
        fill(this, layout, 0);
        setFocusProxy(m_boxes.front());
    }

private:
    void present(const QJsonValue& value) override {
        for (qsizetype index = 0; index < m_boxes.size(); ++index)
            m_boxes[index]->setChecked(textsOf(value).contains(m_setting.choices[index], Qt::CaseInsensitive));
    }

    QJsonValue checkedChoices() const {
        QJsonArray checked;
        for (qsizetype index = 0; index < m_boxes.size(); ++index) {
            if (m_boxes[index]->isChecked())
                checked << m_setting.choices[index];
        }
        return checked.isEmpty() ? QJsonValue(QJsonValue::Undefined) : checked;
    }

    QList<QCheckBox*> m_boxes;
};

} // namespace

Control* tableControl(const FormContext& context, const Setting& setting, const JsonPath& path) {
    return new TableControl(context, setting, path);
}

Control* setControl(const FormContext& context, const Setting& setting, const JsonPath& path) {
    return new SetControl(context, setting, path);
}

} // namespace studio
