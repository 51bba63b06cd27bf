#include "ui/common/filter_dialog.h"

#include "core/base/error.h"
#include "core/query/cell_tests.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>

namespace studio {

namespace {

using FilterTest = ColumnFilter::Test;

QString labelOfFilterTest(FilterTest test, const RowColumn& column) {
    const bool isDate = column.holdsDates();
    switch (test) {
    case FilterTest::Equal: return FilterDialog::tr("is");
    case FilterTest::Unequal: return FilterDialog::tr("is not");
    case FilterTest::Greater: return isDate ? FilterDialog::tr("is after") : FilterDialog::tr("is greater than");
    case FilterTest::AtLeast: return isDate ? FilterDialog::tr("is on or after") : FilterDialog::tr("is at least");
    case FilterTest::Less: return isDate ? FilterDialog::tr("is before") : FilterDialog::tr("is less than");
    case FilterTest::AtMost: return isDate ? FilterDialog::tr("is on or before") : FilterDialog::tr("is at most");
    case FilterTest::Contains: return FilterDialog::tr("contains");
    case FilterTest::Lacks: return FilterDialog::tr("does not contain");
    case FilterTest::StartsWith: return FilterDialog::tr("starts with");
    case FilterTest::Empty: return FilterDialog::tr("is empty");
    case FilterTest::Filled: return FilterDialog::tr("is not empty");
    }
    return {};
}

bool filterTakesAValue(FilterTest test) {
    return test < FilterTest::Empty;
}

void listFilterTests(QComboBox& box, const RowColumn& column) {
    const QVariant chosen = box.currentData();
    box.clear();
    for (int index = 0; index <= int(FilterTest::Filled); ++index) {
        const auto test = FilterTest(index);
        const bool isForText = test > FilterTest::AtMost && filterTakesAValue(test);
        if (!isForText || !(column.holdsNumbers() || column.holdsDates()))
            box.addItem(labelOfFilterTest(test, column), index);
    }
    box.setCurrentIndex(std::max(0, box.findData(chosen)));
}

} // namespace

FilterDialog::FilterDialog(QWidget* parent, const RowColumns& columns, const QList<int>& shown, int first)
    : QDialog(parent) {
    setWindowTitle(tr("Filter rows"));
    auto* columnBox = new QComboBox;
    auto* testBox = new QComboBox;
    auto* value = new QLineEdit;
    QLabel* fault = plainLabel({}, faultRole);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    columnBox->setAccessibleName(tr("Column"));
    columnBox->setMaximumWidth(260);
    testBox->setAccessibleName(tr("Comparison"));
    testBox->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    value->setAccessibleName(tr("Value"));
    value->setMinimumWidth(200);
    fault->setWordWrap(true);
    for (const int index : shown)
        columnBox->addItem(columns[size_t(index)].name, index);
    columnBox->setCurrentIndex(std::max(0, columnBox->findData(first)));
    fill(this, column({plainLabel(tr("Show only the rows where")), row({columnBox, testBox, value}), fault, buttons}));

    const auto filter = [=] {
        return ColumnFilter{columnBox->currentData().toInt(), FilterTest(testBox->currentData().toInt()),
                            value->text().trimmed()};
    };
    const auto followColumn = [=] {
        const RowColumn& picked = columns[size_t(filter().column)];
        listFilterTests(*testBox, picked);
        value->setPlaceholderText(picked.holdsDates()     ? "2026-03-24"
                                  : picked.holdsNumbers() ? tr("A number")
                                                          : tr("Text or a number"));
        fault->clear();
    };
    followColumn();

    value->setFocus();
    connect(columnBox, &QComboBox::currentIndexChanged, this, followColumn);
    connect(testBox, &QComboBox::currentIndexChanged, this,
            [=] { value->setEnabled(filterTakesAValue(filter().test)); });
    connect(value, &QLineEdit::textEdited, fault, &QLabel::clear);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, filter, columns, fault] {
        const ColumnFilter wanted = filter();
        if (filterTakesAValue(wanted.test) && wanted.operand.isEmpty())
            return fault->setText(tr("Type a value to compare with."));
        if (const auto checked = attempt([&] { const CellTest test(wanted, columns[size_t(wanted.column)]); });
            !checked)
            return fault->setText(checked.error().cause);
        emit chosen(wanted);
        accept();
    });
}

QString FilterDialog::sentenceOf(const ColumnFilter& filter, const RowColumn& column) {
    const QString start = column.name + ' ' + labelOfFilterTest(filter.test, column);
    return filterTakesAValue(filter.test) ? start + ' ' + filter.operand : start;
}

} // namespace studio
