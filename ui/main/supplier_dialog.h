// "Add another supplier to this table": the names and a sample, then the steps and statements that they lead to.
#pragma once

#include "core/triage/new_supplier.h"
#include "ui/common/background.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace studio {

class Banner;

class SupplierDialog : public QDialog {
    Q_OBJECT

public:
    // `constant` is supplierColumnOf() the definition.
    SupplierDialog(QWidget* parent, Workspace workspace, const Definition& definition, const Column* constant);

    // While it works, it stops that and stays open to say how that went.
    void reject() override;

signals:
    void added(const QString& importName, const QString& sample);

private:
    SupplierRequest request() const;
    void forgetPlan();
    void plan();
    void add();

    Workspace m_workspace;
    QString m_importName;
    std::optional<SupplierPlan> m_plan;
    QLineEdit* m_first;
    QLineEdit* m_new;
    QLineEdit* m_sample;
    QLineEdit* m_column;
    QWidget* m_questions;
    QLabel* m_steps;
    QPlainTextEdit* m_statements;
    Banner* m_trouble;
    QPushButton* m_add;
    QTimer m_pause;
    Background m_planning;
    Background m_adding;
};

} // namespace studio
