// Asks for one filter on a column, such as "price is greater than 100".
#pragma once

#include "core/query/row_set.h"

#include <QDialog>

namespace studio {

class FilterDialog : public QDialog {
    Q_OBJECT

public:
    // It offers the `shown` ones among the columns, and starts with `first`.
    FilterDialog(QWidget* parent, const RowColumns& columns, const QList<int>& shown, int first);

    static QString sentenceOf(const ColumnFilter& filter, const RowColumn& column);

signals:
    void chosen(const studio::ColumnFilter& filter);
};

} // namespace studio
