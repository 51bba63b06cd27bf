#include "ui/main/supplier_dialog.h"

#include "ui/common/banner.h"
#include "ui/common/widgets.h"
#include "ui/load/statements_dialog.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace studio {

namespace {

constexpr int supplierPauseMilliseconds = 300;

} // namespace

SupplierDialog::SupplierDialog(QWidget* parent, Workspace workspace, const Definition& definition,
                               const Column* constant)
    : QDialog(parent), m_workspace(std::move(workspace)), m_importName(definition.name), m_first(new QLineEdit),
      m_new(new QLineEdit), m_sample(new QLineEdit), m_column(new QLineEdit(SupplierRequest().column)),
      m_steps(plainLabel()), m_statements(statementsBox()), m_trouble(new Banner),
      m_add(pushButton(tr("Add the supplier"), "list-add", [this] { add(); })) {
    setWindowTitle(tr("Add another supplier to the table %1").arg(definition.files.front().table));
    if (constant != nullptr) {
        m_first->setText(constant->constant.toVariant().toString());
        m_column->setText(constant->name);
    }
    m_first->setEnabled(constant == nullptr);
    m_column->setEnabled(constant == nullptr);
    m_first->setPlaceholderText(tr("Whose rows the table has now"));
    m_steps->setWordWrap(true);
    m_statements->setPlaceholderText(tr("The statements that alter the table appear here, if it needs any."));
    auto* form = new QFormLayout;
    const auto ask = [this, form](const QString& label, QLineEdit* edit, QWidget* beside = nullptr) {
        edit->setAccessibleName(label);
        form->addRow(plainLabel(label), beside != nullptr ? row({edit, beside}) : row({edit}));
        connect(edit, &QLineEdit::textChanged, this, &SupplierDialog::forgetPlan);
    };
    ask(tr("First supplier"), m_first);
    ask(tr("New supplier"), m_new);
    ask(tr("Sample file"), m_sample, iconButton(tr("Choose a sample…"), "document-open", [this] {
            chooseFile(this, tr("Choose a sample of the supplier's file"), m_sample->text(),
                       [this](const QString& path) { m_sample->setText(path); });
        }));
    ask(tr("Column for the name"), m_column);
    m_questions = panel(form);
    fill(this,
         column({noteLabel(tr(
                     "Each supplier gets an import of its own, which changes and deletes only that supplier's rows.")),
                 m_questions, m_steps, m_statements, m_trouble,
                 row({nullptr, pushButton(tr("Cancel"), "dialog-cancel", [this] { reject(); }), m_add})}));
    resize(760, 600);
    m_pause.setSingleShot(true);
    m_pause.setInterval(supplierPauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &SupplierDialog::plan);
    (constant == nullptr ? m_first : m_new)->setFocus();
    forgetPlan();
}

SupplierRequest SupplierDialog::request() const {
    return {m_importName, m_first->text().trimmed(), m_new->text().trimmed(), m_sample->text(),
            m_column->text().trimmed()};
}

void SupplierDialog::forgetPlan() {
    m_plan.reset();
    m_planning.abandon();
    m_add->setEnabled(false);
    m_steps->hide();
    m_statements->clear();
    m_trouble->hide();
    m_pause.start();
}

void SupplierDialog::plan() {
    const SupplierRequest asked = request();
    if (asked.firstSupplier.isEmpty() || asked.newSupplier.isEmpty() || asked.sample.isEmpty())
        return;
    m_planning.start([workspace = m_workspace, asked](const Job& job) { return planSupplier(workspace, asked, job); },
                     [this](const Result<SupplierPlan>& planned) {
                         if (!planned)
                             return m_trouble->say(Tone::Bad, {}, planned.error().message());
                         m_plan = *planned;
                         m_steps->setText(QStringLiteral("• ") + planned->summary.join(u"\n• "));
                         m_steps->show();
                         m_statements->setPlainText(scriptOf(planned->statements));
                         m_add->setEnabled(true);
                     });
}

void SupplierDialog::add() {
    if (!m_plan)
        return;
    m_add->setEnabled(false);
    m_questions->setEnabled(false);
    m_trouble->say(Tone::Muted, {}, tr("Adding the supplier…"));
    m_adding.start([workspace = m_workspace, asked = request(),
                    shown = *m_plan](const Job& job) { addSupplier(workspace, asked, shown, job); },
                   [this, name = m_plan->newName()](const Result<void>& done) {
                       if (done) {
                           accept();
                           emit added(name, m_sample->text());
                           return;
                       }
                       m_questions->setEnabled(true);
                       m_trouble->say(Tone::Bad, tr("The supplier was not added."), done.error().message());
                       plan();
                   });
}

void SupplierDialog::reject() {
    m_adding.isBusy() ? m_adding.cancel() : QDialog::reject();
}

} // namespace studio
