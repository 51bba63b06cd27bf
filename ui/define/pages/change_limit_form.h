// A sentence to fill in, which adds a change test without SQL: price may not move by more than 30%.
#pragma once

#include "ui/define/draft.h"

class QComboBox;
class QDoubleSpinBox;

namespace studio {

class ChangeLimitForm : public QWidget {
    Q_OBJECT

public:
    explicit ChangeLimitForm(Draft& draft);

private:
    void listColumns();
    void listKinds();
    void add();

    Draft& m_draft;
    QList<std::pair<QString, bool>> m_listed; // each column, and whether it is a number
    QComboBox* m_column;
    QComboBox* m_kind;
    QDoubleSpinBox* m_percent;
};

} // namespace studio
