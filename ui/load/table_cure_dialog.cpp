#include "ui/load/table_cure_dialog.h"

#include "core/base/text.h"
#include "ui/common/banner.h"
#include "ui/common/rights.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/load/statements_dialog.h"

#include <QPushButton>

namespace studio {

QString TableCureDialog::labelOf(const TableCure& cure) {
    const std::array labels{tr("Add the index…"), tr("Change the type…"), tr("Add the key's column…")};
    return labels[size_t(cure.kind)];
}

TableCureDialog::TableCureDialog(QWidget* parent, const Workspace& workspace, const Definition& definition,
                                 size_t entry, const TableCure& cure)
    : QDialog(parent), m_outcome(new Banner) {
    const QString table = definition.entries().at(entry)->table;
    setWindowTitle(tr("Alter the table %1").arg(table));
    QLabel* effect = plainLabel(cure.effect);
    effect->setWordWrap(true);
    QPushButton* cancel = pushButton(tr("Cancel"), "dialog-cancel", [this] { reject(); });
    QPushButton* run = restrictTo(Role::Editor, pushButton(tr("Alter the table"), "dialog-ok-apply", {}));
    fill(this, column({headingLabel(tr("Run this on the connection %1?").arg(quoted(definition.connection))),
                       statementsBox(cure.statements), effect, m_outcome, row({nullptr, cancel, run})}));
    resize(720, 420);
    cancel->setFocus();
    connect(run, &QPushButton::clicked, this, [=, this] {
        run->setEnabled(false);
        m_outcome->say(Tone::Muted, {}, tr("Altering the table…"));
        m_running.start([=](const Job& job) { applyTableCure(workspace, definition, entry, cure, job); },
                        [this, run](const Result<void>& done) {
                            if (done)
                                return accept();
                            run->setEnabled(true);
                            m_outcome->say(Tone::Bad, tr("That did not work."), done.error().message());
                        });
    });
}

void TableCureDialog::reject() {
    m_running.isBusy() ? m_running.cancel() : QDialog::reject();
}

} // namespace studio
