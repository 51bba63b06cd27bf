#include "ui/team/join_dialog.h"

#include "core/base/keychain.h"
#include "core/store/team/store_address.h"
#include "core/store/team/store_file.h"
#include "core/team/share.h"
#include "ui/common/banner.h"
#include "ui/team/store_words.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace studio {

JoinDialog::JoinDialog(QWidget* parent)
    : QDialog(parent), m_file(new QLineEdit), m_folder(new QLineEdit(Workspace::defaultFolder() + "-team")),
      m_user(new QLineEdit), m_password(new QLineEdit), m_facts(new QPlainTextEdit), m_banner(new Banner),
      m_join(pushButton(tr("Join"), "list-add-user", [this] { join(); })) {
    setWindowTitle(tr("Join a team"));
    auto* form = new QFormLayout;
    const auto ask = [form](const QString& label, QLineEdit* edit, QWidget* beside = nullptr) {
        edit->setAccessibleName(label);
        form->addRow(plainLabel(label), beside != nullptr ? row({edit, beside}) : row({edit}));
    };
    ask(tr("The team's file"), m_file, iconButton(tr("Choose the team's file…"), "document-open", [this] {
            chooseFile(this, tr("Choose the team's file"), m_file->text(),
                       [this](const QString& path) { m_file->setText(path); });
        }));
    ask(tr("Folder of your seat"), m_folder, iconButton(tr("Choose a folder…"), "document-open-folder", [this] {
            chooseFolder(this, tr("Choose an empty folder"), {},
                         [this](const QString& path) { m_folder->setText(path); });
        }));
    ask(tr("User"), m_user);
    ask(tr("Password"), m_password);
    m_file->setPlaceholderText(tr("store.json, from whoever shared the workspace"));
    // The file names whoever shared the workspace, in whose name nobody else should decide.
    m_user->setPlaceholderText(tr("Your own user in PostgreSQL"));
    m_password->setEchoMode(QLineEdit::Password);
    m_facts->setReadOnly(true);
    m_facts->setAccessibleName(tr("What the file says"));
    m_facts->setPlaceholderText(tr("The file says where the team's workspace is, and what it may do on your machine."));
    fill(this, column({form, m_facts, m_banner,
                       row({nullptr, pushButton(tr("Cancel"), nullptr, [this] { reject(); }), m_join})}));
    resize(720, 420);
    connect(m_file, &QLineEdit::textChanged, this, &JoinDialog::readFile);
    m_join->setDefault(true);
    m_join->setEnabled(false);
}

void JoinDialog::readFile() {
    m_join->setEnabled(false);
    m_reading.start([path = m_file->text()](const Job&) { return StoreFile::read(path); },
                    [this](const Result<StoreFile>& file) {
                        m_join->setEnabled(file.has_value());
                        if (!file)
                            return m_facts->setPlainText(file.error().message());
                        QStringList lines{tr("The workspace is in %1.").arg(StoreAddress::identityOf(file->store))};
                        for (const Permission& permission : file->allowed.permissions())
                            lines << QStringLiteral("• ") + permission.describe();
                        if (lines.size() > 1)
                            lines.insert(1, tr("By joining, you let its definitions do this on your machine:"));
                        m_facts->setPlainText(lines.join('\n'));
                        const QString variable = file->store["passwordEnv"].toString();
                        m_password->setPlaceholderText(
                            variable.isEmpty() ? tr("It is kept in the system's keychain")
                                               : tr("Leave it empty to use the environment variable %1").arg(variable));
                    });
}

void JoinDialog::join() {
    if (m_folder->text().trimmed().isEmpty())
        return m_banner->say(Tone::Bad, tr("Choose a folder for your seat."));
    // Disabling the button would otherwise pass the focus to the file, which is seldom what is wrong.
    if (!m_password->hasFocus())
        m_user->setFocus();
    const QString user = m_user->text().trimmed();
    if (user.isEmpty())
        return m_banner->say(Tone::Bad, tr("Enter your user."));
    m_join->setEnabled(false);
    m_banner->say(Tone::Muted, tr("Connecting…"));
    m_joining.start(
        [file = m_file->text(), folder = m_folder->text(), user, password = m_password->text()](const Job& job) {
            QJsonObject own{{"user", user}};
            if (!password.isEmpty()) {
                QJsonObject settings = StoreFile::read(file).store;
                settings["user"] = user;
                writeToKeychain(StoreAddress::keychainAccountOf(settings), password, job);
                own["passwordInKeychain"] = true;
                own["passwordEnv"] = QJsonValue::Null;
            }
            return joinTeam(folder, file, own).folder();
        },
        [this, user](const Result<QString>& folder) {
            m_join->setEnabled(true);
            if (!folder)
                return m_banner->say(Tone::Bad, tr("You have not joined."), whyNotJoined(folder.error(), user));
            accept();
            emit joined(*folder);
        });
}

} // namespace studio
