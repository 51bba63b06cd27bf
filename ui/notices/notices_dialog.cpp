#include "ui/notices/notices_dialog.h"

#include "core/base/json.h"
#include "core/base/keychain.h"
#include "core/notify/notice_settings.h"
#include "core/notify/trial_notices.h"
#include "core/run/outbox/tasks/message.h"
#include "ui/common/allowing.h"
#include "ui/common/banner.h"
#include "ui/common/rights.h"
#include "ui/common/window_words.h"
#include "ui/forms/choice_labels.h"
#include "ui/forms/form.h"

#include <QLineEdit>
#include <QListWidget>

namespace studio {
namespace {

const JsonPath mailPath = JsonPath() / "mail";
const JsonPath noticeRulesPath = JsonPath() / "rules";

struct StoredNotices {
    QJsonObject json;
    QStringList importNames;
    std::vector<OwedTask> owed;
};

NoticeRules rulesWithPassword(const Workspace& workspace, const QJsonObject& json, const QString& password) {
    NoticeRules rules = noticeRulesOf(workspace, json);
    if (password.isEmpty())
        return rules;
    if (!rules.mail || rules.mail->user.isEmpty())
        fail(ErrorKind::Definition, "mail.user", Text::tr("A password needs a user."));
    rules.mail->password.typed = password;
    return rules;
}

QString summaryOfRule(const QJsonValue& rule) {
    const QStringList told = textsOf(rule["to"]) + textsOf(rule["webhookEnv"]);
    QStringList events;
    for (const QString& event : textsOf(rule["on"]))
        events << choiceLabel("on", event);
    return (told.isEmpty() ? NoticesDialog::tr("nobody yet") : told.join(", ")) + '\n' + events.join(", ");
}

} // namespace

NoticesDialog::NoticesDialog(QWidget* parent, Workspace workspace)
    : QDialog(parent), m_workspace(std::move(workspace)), m_parts(new QListWidget), m_banner(new Banner),
      m_remove(iconButton(tr("Remove the rule"), "edit-delete", [this] { removeRule(); })) {
    setWindowTitle(tr("Notices"));
    const auto suggest = [this](const Setting& setting) {
        QList<Suggestion> names;
        for (const QString& name : setting.key == "imports" ? m_importNames : QStringList())
            names << Suggestion{name};
        return names;
    };
    const auto isRare = [](const JsonPath& path) {
        return QStringList{"passwordEnv", "passwordInKeychain", "tlsCaFile", "timeoutSeconds"}.contains(path.key());
    };
    m_form = new Form({m_document, m_workspace.folder(), suggest, isRare});
    m_parts->setAccessibleName(tr("Mail server and rules"));
    m_parts->setSpacing(4);
    m_parts->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QWidget* side = panel(
        column({m_parts, row({pushButton(tr("New rule"), "list-add", [this] { addRule(); }), nullptr, m_remove})}));
    side->setFixedWidth(230);
    QBoxLayout* sides = row({side, scrolling(panel(column({m_form})))});
    sides->setSpacing(2 * gap);
    QPushButton* trial = pushButton(tr("Send a trial"), "mail-send", [this] { sendTrial(); });
    QPushButton* keep = pushButton(tr("Save"), "document-save", [this] { save(); });
    fill(this, column({sides, m_banner,
                       row({nullptr, restrictTo(Role::Operator, trial), restrictTo(Role::Editor, keep),
                            pushButton(tr("Close"), "dialog-close", [this] { reject(); })})}));
    resize(1160, 600);
    m_editors = {side, trial, keep};
    for (QWidget* editor : m_editors)
        editor->setEnabled(false);

    connect(&m_document, &Document::changed, this, [this] {
        m_document.setFault({});
        listParts();
    });
    connect(m_parts, &QListWidget::currentRowChanged, this, &NoticesDialog::showPart);
    m_askingKeychain.start(isKeychainAvailable,
                           [this](const Result<bool>& isThere) { m_hasKeychain = isThere.value_or(false); });
    read();
}

NoticesDialog::~NoticesDialog() {
    m_parts->disconnect(this);
    deleteChildWidgets(*this);
}

void NoticesDialog::read() {
    m_reading.start(
        [workspace = m_workspace](const Job& job) {
            History history(workspace, job);
            return StoredNotices{workspace.readDocument(noticesDocument), workspace.importNames(),
                                 owedMessages(history)};
        },
        [this](Result<StoredNotices>& stored) {
            if (!stored)
                return m_banner->say(Tone::Bad, tr("The notices cannot be read."), stored.error().message());
            m_stored = stored->json;
            if (!stored->json.contains("version"))
                stored->json["version"] = noticesVersion;
            m_importNames = stored->importNames;
            m_document.reset(stored->json);
            for (QWidget* editor : m_editors)
                editor->setEnabled(true);
            m_parts->setCurrentRow(0);
            m_parts->setFocus();
            if (!stored->owed.empty() && !stored->owed.front().obstacle.isEmpty())
                m_banner->say(Tone::Warn, tr("Notices that are still to be sent: %1").arg(stored->owed.size()),
                              inWindowWords(stored->owed.front().obstacle));
        });
}

void NoticesDialog::listParts() {
    const QJsonArray rules = m_document.at(noticeRulesPath).toArray();
    const QSignalBlocker blocker(m_parts);
    while (m_parts->count() > rules.size() + 1)
        delete m_parts->takeItem(m_parts->count() - 1);
    while (m_parts->count() < rules.size() + 1)
        m_parts->addItem(QString());
    m_parts->item(0)->setText(tr("Mail server") + '\n' + m_document.at(mailPath / "host").toString(tr("Not set up")));
    for (int index = 0; index < rules.size(); ++index)
        m_parts->item(index + 1)->setText(
            tr("Rule %1: %2").arg(QString::number(index + 1), summaryOfRule(rules[index])));
}

void NoticesDialog::showPart(int part) {
    m_form->clear();
    m_remove->setEnabled(part > 0);
    part > 0 ? addRuleForm(noticeRulesPath / (part - 1)) : addMailForm();
    tabInto(m_remove, m_form);
}

void NoticesDialog::addMailForm() {
    m_form->addSection(tr("Mail server"), tr("Fill this in, and then say who hears of what with New rule."));
    for (const Setting& setting : mailSettings()) {
        m_form->add(setting, mailPath);
        if (setting.key != "user")
            continue;
        auto* password = new QLineEdit(m_password);
        password->setEchoMode(QLineEdit::Password);
        password->setAccessibleName(tr("Password"));
        if (m_document.at(mailPath / "passwordInKeychain").toBool())
            password->setPlaceholderText(tr("As in the keychain"));
        connect(password, &QLineEdit::textEdited, this, [this](const QString& text) { m_password = text; });
        QWidget* cell = panel(column({password, nullptr}));
        cell->setFocusProxy(password);
        m_form->addRow(tr("Password"), cell,
                       tr("Save puts it in the system's keychain, and never in a file. Gmail, iCloud and Yahoo need an "
                          "app password."));
    }
}

void NoticesDialog::addRuleForm(const JsonPath& rule) {
    m_form->addSection(tr("Rule %1").arg(rule.indexIn(noticeRulesPath) + 1),
                       tr("It can send a mail, post to a chat's webhook, or both."));
    m_form->add(noticeRuleSettings(), rule);
    const auto hasDigest = [this, rule] {
        return textsOf(m_document.at(rule / "on")).contains(nameOf(NoticeEvent::Digest));
    };
    m_form->showOnlyIf(rule / "at", hasDigest);
    m_form->showOnlyIf(rule / "timeZone", hasDigest);
}

void NoticesDialog::addRule() {
    QJsonArray troubles;
    for (const NoticeEvent event : {NoticeEvent::Failed, NoticeEvent::Held, NoticeEvent::Late, NoticeEvent::Recovered})
        troubles << nameOf(event);
    m_parts->setCurrentRow(m_document.append(noticeRulesPath, QJsonObject{{"on", troubles}}) + 1);
}

void NoticesDialog::removeRule() {
    const int index = m_parts->currentRow() - 1;
    m_parts->setCurrentRow(index);
    m_document.remove(noticeRulesPath, index);
}

void NoticesDialog::reject() {
    if (m_document.undoStack().isClean() && (m_password.isEmpty() || m_hasKeychain == false))
        return QDialog::reject();
    confirm(this, tr("Discard your edits?"), tr("They have not been saved."), tr("Discard"),
            [this] { QDialog::reject(); });
}

void NoticesDialog::sendTrial() {
    m_banner->say(Tone::Muted, tr("Sending…"));
    m_trying.start(
        [workspace = m_workspace, json = m_document.json(), password = m_password](const Job& job) {
            const NoticeRules rules = rulesWithPassword(workspace, json, password);
            workspace.seat().require(rules.permissions());
            return sendTrialNotices(workspace, rules, job);
        },
        [this](const Result<std::vector<TrialOutcome>>& outcomes) {
            if (!outcomes) {
                showFault(tr("No trial was sent."), outcomes.error());
                offerToAllow(*m_banner, m_workspace, outcomes.error(), [this] { sendTrial(); });
                return;
            }
            QStringList destinations;
            QStringList failures;
            for (const auto& [rule, destination, failure] : *outcomes) {
                destinations << destination;
                if (!failure.isEmpty())
                    failures << tr("Rule %1: %2").arg(QString::number(rule), failure);
            }
            destinations.removeDuplicates();
            failures.isEmpty()
                ? m_banner->say(Tone::Good, tr("The trial was delivered."), destinations.join(", "))
                : m_banner->say(Tone::Bad, tr("The trial did not reach everybody."), failures.join('\n'));
        });
}

void NoticesDialog::save() {
    const QJsonObject edited = m_document.json();
    const bool keepsPassword = !m_password.isEmpty() && m_document.at(mailPath / "passwordEnv").isUndefined();
    if (keepsPassword && m_hasKeychain == false)
        return showFault(tr("The notices were not saved."),
                         {.place = "mail.passwordEnv",
                          .cause = tr("This system has no keychain, so the password must come from a variable.")});
    const JsonPath inKeychain = mailPath / "passwordInKeychain";
    const QJsonObject json = keepsPassword ? inKeychain.replaced(edited, true).toObject() : edited;
    m_writing.start(
        [workspace = m_workspace, json, seen = m_stored,
         password = keepsPassword ? m_password : QString()](const Job& job) {
            const NoticeRules rules = rulesWithPassword(workspace, json, password);
            if (!password.isEmpty())
                writeToKeychain(rules.mail->keychainAccount(), password, job);
            saveNotices(workspace, json, seen);
        },
        [this, json, keepsPassword, inKeychain](const Result<void>& done) {
            if (!done)
                return showFault(tr("The notices were not saved."), done.error());
            m_stored = json;
            if (keepsPassword)
                m_document.set(inKeychain, true);
            if (m_document.json() == json)
                m_document.undoStack().setClean();
            m_banner->say(Tone::Good, tr("Saved."),
                          keepsPassword || m_password.isEmpty()
                              ? QString()
                              : tr("The password that you typed was not kept. Notices take it from the variable."));
            m_password.clear();
            showPart(m_parts->currentRow());
        });
}

void NoticesDialog::showFault(const QString& title, Error error) {
    const JsonPath path = JsonPath::ofPlace(error.place);
    const int rule = path.indexIn(noticeRulesPath);
    const bool isInMail = error.place.startsWith("mail.");
    const Setting* setting = findSetting(isInMail ? mailSettings() : noticeRuleSettings(), path.key());
    if ((!isInMail && rule < 0) || setting == nullptr)
        return m_banner->say(Tone::Bad, title, error.message());
    // The engine would give it the label that a column's setting of the same key has.
    if (setting->required && m_document.at(path).isUndefined())
        error.cause = tr("“%1” is required.").arg(setting->label);
    m_parts->setCurrentRow(rule + 1);
    m_document.setFault(error);
    m_banner->say(Tone::Bad, title, error.cause);
}

} // namespace studio
