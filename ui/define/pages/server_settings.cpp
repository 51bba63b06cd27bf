#include "ui/define/pages/server_settings.h"

#include "core/edit/remote_edits.h"
#include "core/source/file_sets.h"
#include "ui/common/allowing.h"
#include "ui/common/banner.h"
#include "ui/common/wording.h"
#include "ui/define/dialogs/server_files_dialog.h"
#include "ui/forms/form.h"

#include <QComboBox>
#include <QLineEdit>

namespace studio {

ServerSettings::ServerSettings(Form& form, Draft& draft)
    : QObject(&form), m_form(form), m_draft(draft), m_kinds(new QComboBox), m_banner(new Banner) {
    m_kinds->setAccessibleName(tr("Files come from"));
    m_kinds->addItem(tr("A folder"), QString());
    for (const RemoteKind& known : remoteKinds())
        m_kinds->addItem(known.displayName, known.scheme);
    connect(m_kinds, &QComboBox::activated, this, [this] {
        m_kind = nullptr;
        m_draft.document.apply(setRemoteKind(m_kinds->currentData().toString()));
    });
    form.addRow(tr("Files come from"), m_kinds, tr("From a server, a run first fetches what is new into the folder."));

    for (const WrittenSetting& setting : draft.written().remote().all()) {
        const QString key = setting.setting->key;
        if (key == "passwordEnv")
            addPassword();
        // What comes before it is all that a connection needs.
        if (key == "newestOnly")
            addButtons();
        Control* control = form.add(setting);
        m_address = key == "url" ? control : m_address;
        m_user = key == "user" ? control : m_user;
        form.showOnlyIf(setting.path,
                        [this, key] { return kind() != nullptr && remoteUses(*kind(), m_draft.written(), key); });
    }
    connect(&draft.document, &Document::changed, this, &ServerSettings::follow);
    follow();
}

const RemoteKind* ServerSettings::kind() {
    const WrittenImport import = m_draft.written();
    const bool isBeingTyped = m_address != nullptr && m_address->isAncestorOf(m_address->window()->focusWidget());
    if (const RemoteKind* written = remoteKindOf(import); written != nullptr || !isBeingTyped)
        m_kind = written != nullptr || import.remote().json().isEmpty() ? written : &remoteKinds().front();
    return m_kind;
}

void ServerSettings::addPassword() {
    auto* password = new QLineEdit(m_draft.serverPassword);
    password->setEchoMode(QLineEdit::Password);
    password->setAccessibleName(tr("Password"));
    const auto isInKeychain = [this] { return m_draft.written().remote().json().value("passwordInKeychain").toBool(); };
    password->setPlaceholderText(isInKeychain() ? tr("In the keychain") : QString());
    connect(password, &QLineEdit::textEdited, this, [this, isInKeychain](const QString& text) {
        m_draft.serverPassword = text;
        if (!text.isEmpty() && !isInKeychain() && !m_draft.written().remote().json().contains("passwordEnv"))
            m_draft.document.apply(takePasswordFromKeychain());
    });
    m_password = password;
    m_forAnyServer << m_form.addRow(tr("Password"), password);
}

void ServerSettings::addButtons() {
    m_forAnyServer << m_form.addRow(
        {}, panel(row({pushButton(tr("Test the connection"), "network-connect", [this] { test(); }),
                       pushButton(tr("Browse the server…"), "document-open-remote", [this] { browse(); }), nullptr})));
    m_form.addWide(m_banner);
}

void ServerSettings::follow() {
    m_kinds->setCurrentIndex(kind() == nullptr ? 0 : m_kinds->findData(kind()->scheme));
    for (QWidget* widget : m_forAnyServer)
        widget->setVisible(kind() != nullptr);
    describeLogin();
    // An answer is about the settings that were tried, above all a fingerprint.
    if (m_tested != m_draft.written().remote().json()) {
        m_testing.abandon();
        m_banner->hide();
    }
}

void ServerSettings::describeLogin() {
    const QString scheme = kind() != nullptr ? kind()->scheme : QString();
    m_form.setDescription(*m_user, scheme == "s3"              ? tr("The access key.")
                                   : scheme.startsWith("http") ? tr("Only if the link asks for a login.")
                                                               : tr("The account on the server."));
    m_form.setDescription(*m_password, scheme == "s3" ? tr("The secret key. Save puts it in the system's keychain.")
                                                      : tr("Save puts it in the system's keychain."));
}

void ServerSettings::test() {
    m_tested = m_draft.written().remote().json();
    m_banner->say(Tone::Muted, tr("Connecting…"));
    m_banner->offer(tr("Stop"), "process-stop", [this] {
        m_testing.abandon();
        m_banner->hide();
    });
    m_testing.start([browser = m_draft.serverBrowser()](const Job& job) { return browser.list(job); },
                    [this](const Result<std::vector<RemoteFile>>& files) {
                        if (!files)
                            return showFailure(files.error(), &ServerSettings::test);
                        const QString pattern = m_draft.file().pattern().text();
                        const auto isTaken = [&](const RemoteFile& file) {
                            return !file.isFolder && isTakenBy(pattern, file.name);
                        };
                        m_banner->say(Tone::Good, tr("The connection works."),
                                      tr("Files there: %1. Of those, matching %2: %3.")
                                          .arg(localNumber(std::ranges::count(*files, false, &RemoteFile::isFolder)),
                                               pattern, localNumber(std::ranges::count_if(*files, isTaken))));
                        scrollToOnceLaidOut(*m_banner);
                    });
}

void ServerSettings::browse() {
    auto* dialog = new ServerFilesDialog(m_form.window(), m_draft);
    connect(dialog, &ServerFilesDialog::serverIsUnknown, this, [this](const Error& error) {
        m_tested = m_draft.written().remote().json();
        showFailure(error, &ServerSettings::browse);
    });
    openDialog(dialog);
}

void ServerSettings::showFailure(const Error& error, void (ServerSettings::*again)()) {
    scrollToOnceLaidOut(*m_banner);
    const QString fingerprint = error.properties[fingerprintProperty];
    if (fingerprint.isEmpty()) {
        m_banner->say(Tone::Bad, tr("The connection does not work."),
                      error.kind == ErrorKind::Definition ? error.cause : error.message());
        offerToAllow(*m_banner, m_draft.workspace, error, [this, again] { (this->*again)(); });
        return;
    }
    const QString advice =
        tr("Its fingerprint is %1\nTrust it only if its owner confirms that. No password has been sent.")
            .arg(fingerprint);
    if (error.properties.contains(changedKeyProperty))
        m_banner->say(Tone::Bad, tr("The server's key has changed. Somebody may be posing as it."), advice);
    else
        m_banner->say(Tone::Warn, tr("This server is not known yet."), advice);
    m_banner->offer(tr("Trust this server"), "security-medium-symbolic", [this, fingerprint, again] {
        m_draft.document.apply(trustHostKey(fingerprint));
        (this->*again)();
    });
}

} // namespace studio
