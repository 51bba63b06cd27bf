#include "ui/notices/supplier_mail_dialog.h"

#include "core/notify/bad_rows_mail.h"
#include "ui/common/banner.h"
#include "ui/common/rights.h"
#include "ui/common/wording.h"
#include "ui/notices/notices_dialog.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace studio {

SupplierMailDialog::SupplierMailDialog(QWidget* parent, Workspace workspace, Load load, FoundRows rows)
    : QDialog(parent), m_workspace(std::move(workspace)), m_load(std::move(load)), m_rows(std::move(rows)),
      m_to(new QLineEdit), m_subject(new QLineEdit), m_text(new QPlainTextEdit), m_banner(new Banner),
      m_send(pushButton(tr("Send"), "mail-send", [this] { send(); })) {
    setWindowTitle(tr("Send to supplier"));
    m_to->setPlaceholderText(tr("Addresses, separated by commas"));
    m_text->setTabChangesFocus(true);
    m_send->setEnabled(false);
    auto* form = new QFormLayout;
    for (const auto& [label, field] : std::initializer_list<std::pair<QString, QWidget*>>{
             {tr("To"), m_to}, {tr("Subject"), m_subject}, {tr("Message"), m_text}}) {
        field->setAccessibleName(label);
        form->addRow(label, field);
    }
    form->addRow(QString(), noteLabel(tr("The rows that the tab shows are attached as a workbook, with their reasons. "
                                         "When it comes back mended, load it like any file; it deletes nothing.")));
    fill(this, column({form, m_banner,
                       row({nullptr, restrictTo(Role::Operator, m_send),
                            pushButton(tr("Close"), "dialog-close", [this] { reject(); })})}));
    resize(680, 420);
    readDraft();
}

void SupplierMailDialog::readDraft() {
    m_reading.start([workspace = m_workspace](const Job&) { return readNoticeRules(workspace); },
                    [this](const Result<NoticeRules>& rules) {
                        const Mail draft = draftToSupplier(rules.value_or(NoticeRules()), m_load);
                        if (m_to->text().isEmpty())
                            m_to->setText(draft.to.join(", "));
                        if (m_subject->text().isEmpty())
                            m_subject->setText(draft.subject);
                        if (m_text->toPlainText().isEmpty())
                            m_text->setPlainText(draft.text);
                        m_send->setEnabled(rules && rules->mail);
                        if (m_send->isEnabled())
                            return m_banner->hide();
                        m_banner->say(Tone::Warn, tr("Mail is not set up."), rules ? QString() : rules.error().cause);
                        m_banner->offer(tr("Set it up…"), "configure", [this] {
                            auto* notices = new NoticesDialog(this, m_workspace);
                            connect(notices, &QDialog::finished, this, &SupplierMailDialog::readDraft);
                            openDialog(notices);
                        });
                    });
}

void SupplierMailDialog::send() {
    static const QRegularExpression separator(R"(\s*[,;]\s*)");
    const Mail mail{.to = m_to->text().trimmed().split(separator, Qt::SkipEmptyParts),
                    .subject = m_subject->text(),
                    .text = m_text->toPlainText(),
                    .isAutomatic = false};
    m_send->setEnabled(false);
    m_banner->say(Tone::Muted, tr("Sending…"));
    m_sending.start([workspace = m_workspace, load = m_load, rows = m_rows,
                     mail](const Job& job) { return sendToSupplier(workspace, load, rows, mail, job); },
                    [this](const Result<qint64>& count) {
                        m_send->setEnabled(!count);
                        count ? m_banner->say(Tone::Good, tr("The mail was sent."),
                                              tr("Rows attached: %1").arg(localNumber(*count)))
                              : m_banner->say(Tone::Bad, tr("The mail was not sent."), count.error().message());
                    });
}

} // namespace studio
