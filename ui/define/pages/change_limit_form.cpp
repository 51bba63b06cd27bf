#include "ui/define/pages/change_limit_form.h"

#include "core/edit/change_limit.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QDoubleSpinBox>

namespace studio {

ChangeLimitForm::ChangeLimitForm(Draft& draft)
    : m_draft(draft), m_column(new QComboBox), m_kind(new QComboBox), m_percent(new QDoubleSpinBox) {
    m_column->setAccessibleName(tr("Column to limit"));
    m_kind->setAccessibleName(tr("Kind of limit"));
    for (QComboBox* box : {m_column, m_kind})
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_percent->setAccessibleName(tr("Percentage"));
    m_percent->setToolTip(tr("Of the old value. So a 0 may not change, and an empty value always passes."));
    m_percent->setDecimals(1);
    m_percent->setRange(0, 100'000);
    m_percent->setValue(30);
    m_percent->setSuffix(" %");
    fill(this,
         row({m_column, m_kind, m_percent, pushButton(tr("Add this limit"), "list-add", [this] { add(); }), nullptr}),
         0);
    connect(&draft.document, &Document::changed, this, &ChangeLimitForm::listColumns);
    connect(m_column, &QComboBox::activated, this, &ChangeLimitForm::listKinds);
    connect(m_kind, &QComboBox::currentIndexChanged, this,
            [this] { m_percent->setVisible(m_kind->currentData().toInt() != int(ChangeLimit::Kind::AnyChange)); });
    setEnabled(false);
    listColumns();
}

// A key never changes. Numbers come first, since most limits are on them.
void ChangeLimitForm::listColumns() {
    using enum ColumnType;
    const WrittenFile file = m_draft.file();
    QList<std::pair<QString, bool>> columns;
    for (const WrittenColumn& column : file.columns()) {
        if (!file.isInKey(column.name().text()))
            columns.emplace_back(column.name().text(), QList{Integer, Decimal, Real}.contains(column.columnType()));
    }
    std::ranges::stable_partition(columns, [](const auto& column) { return column.second; });
    setEnabled(file.policy().isKeyed() && !columns.isEmpty());
    if (std::exchange(m_listed, columns) == columns)
        return;
    m_column->clear();
    for (const auto& [name, isNumber] : columns)
        m_column->addItem(name, isNumber);
    listKinds();
}

void ChangeLimitForm::listKinds() {
    using Kind = ChangeLimit::Kind;
    m_kind->clear();
    if (m_column->currentData().toBool()) {
        m_kind->addItem(tr("may not move by more than"), int(Kind::Move));
        m_kind->addItem(tr("may not rise by more than"), int(Kind::Rise));
        m_kind->addItem(tr("may not fall by more than"), int(Kind::Fall));
    }
    m_kind->addItem(tr("may not change"), int(Kind::AnyChange));
}

void ChangeLimitForm::add() {
    m_percent->interpretText();
    m_draft.document.apply(
        addChangeLimit(m_draft.entry(), {m_column->currentText(), ChangeLimit::Kind(m_kind->currentData().toInt()),
                                         m_percent->value()}));
}

} // namespace studio
