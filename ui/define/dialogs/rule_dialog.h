#pragma once

#include "core/edit/value_rule.h"
#include "ui/define/draft.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QPlainTextEdit;

namespace studio {

// Makes a rule without SQL: a column, a test and what happens, with the sample's rows that would fail.

class Banner;

class RuleDialog : public QDialog {
    Q_OBJECT

public:
    RuleDialog(QWidget* parent, Draft& draft, const QString& column = {});

private:
    void layOut();
    void listTests();
    void showArguments();
    void describe();
    void count();
    void add();
    ColumnType columnType() const;
    ValueRule rule() const;
    ValueRule::Outcome outcome() const;

    Draft& m_draft;
    QFormLayout* m_form;
    QComboBox* m_column;
    QComboBox* m_test;
    QLineEdit* m_least;
    QLineEdit* m_most;
    QPlainTextEdit* m_values;
    QLineEdit* m_pattern;
    QComboBox* m_comparison;
    QComboBox* m_other;
    QWidget* m_range = nullptr;
    QWidget* m_compared = nullptr;
    QLabel* m_hint;
    QCheckBox* m_failsIfEmpty;
    QLabel* m_onEmpty;
    QComboBox* m_outcome;
    QLineEdit* m_reason;
    QLineEdit* m_sql;
    Banner* m_count;
    QPushButton* m_add;
    QTimer m_pause;
    Background m_counting;
};

} // namespace studio
