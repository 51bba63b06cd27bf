#include "ui/connections/connections_dialog.h"

#include "core/base/keychain.h"
#include "core/base/text.h"
#include "core/target/browse.h"
#include "core/target/driver.h"
#include "ui/common/allowing.h"
#include "ui/common/banner.h"
#include "ui/common/rights.h"
#include "ui/forms/form.h"

#include <QLineEdit>
#include <QListWidget>

namespace studio {
namespace {

void dropSettingsOfOtherDrivers(const JsonPath& path, const QJsonValue&, QJsonObject& entry) {
    const Settings settings = connectionSettings(entry.value("driver").toString());
    for (const QString& key : path.place() == "driver" ? entry.keys() : QStringList()) {
        if (findSetting(settings, key) == nullptr)
            entry.remove(key);
    }
}

} // namespace

ConnectionsDialog::ConnectionsDialog(QWidget* parent, Workspace workspace)
    : QDialog(parent), m_workspace(std::move(workspace)), m_list(new QListWidget), m_name(new QLineEdit),
      m_form(new Form({m_document, m_workspace.folder()})), m_banner(new Banner),
      m_remove(iconButton(tr("Remove"), "edit-delete", [this] { remove(); })) {
    setWindowTitle(tr("Connections"));
    m_document.amend = dropSettingsOfOtherDrivers;
    m_list->setAccessibleName(tr("Connections"));
    m_list->setSpacing(2);
    m_name->setAccessibleName(tr("Name"));
    auto* nameForm = new Form({m_document});
    nameForm->addRow(tr("Name"), m_name, tr("What imports call it."));
    nameForm->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    QPushButton* add = pushButton(tr("New"), "list-add", [this] { unlessEdited([this] { choose({}); }); });
    QWidget* side = panel(column({m_list, row({add, nullptr, restrictTo(Role::Editor, m_remove)})}));
    side->setFixedWidth(180);
    QBoxLayout* sides = row({side, scrolling(panel(column({nameForm, m_form})))});
    sides->setSpacing(2 * gap);
    fill(this, column({sides, m_banner,
                       row({nullptr, pushButton(tr("Test"), "network-connect", [this] { test(); }),
                            restrictTo(Role::Editor, pushButton(tr("Save"), "document-save", [this] { save(); })),
                            pushButton(tr("Close"), "dialog-close", [this] { reject(); })})}));
    resize(1080, 640);

    connect(&m_document, &Document::changed, this, &ConnectionsDialog::buildForm);
    connect(
        m_list, &QListWidget::currentTextChanged, this,
        [this](const QString& name) {
            const QSignalBlocker blocker(m_list);
            m_list->setCurrentRow(int(m_entries.keys().indexOf(m_chosen)));
            unlessEdited([this, name] { choose(name); });
        },
        Qt::QueuedConnection);
    read("local");
    m_askingKeychain.start(isKeychainAvailable, [this](const Result<bool>& isThere) {
        m_hasKeychain = isThere.value_or(false);
        if (m_hasKeychain == false && !std::exchange(m_driver, {}).isEmpty())
            buildForm();
    });
}

ConnectionsDialog::~ConnectionsDialog() {
    deleteChildWidgets(*this);
}

void ConnectionsDialog::read(const QString& chosen) {
    m_reading.start(
        [workspace = m_workspace](const Job&) {
            QJsonObject entries;
            for (const QString& name : connectionNames(workspace))
                entries[name] = connectionEntry(workspace, name);
            return entries;
        },
        [this, chosen](const Result<QJsonObject>& entries) {
            if (!entries)
                return m_banner->say(Tone::Bad, tr("The connections cannot be read."), entries.error().message());
            m_entries = *entries;
            const QSignalBlocker blocker(m_list);
            m_list->clear();
            m_list->addItems(m_entries.keys());
            choose(chosen);
        });
}

void ConnectionsDialog::choose(const QString& name) {
    if (std::exchange(m_chosen, name) != name)
        m_banner->hide();
    m_testing.abandon();
    m_password.clear();
    m_driver = "none yet";
    const QSignalBlocker blocker(m_list);
    m_list->setCurrentRow(int(m_entries.keys().indexOf(name)));
    m_name->setText(name);
    m_name->setEnabled(name.isEmpty());
    m_name->setFocus();
    m_remove->setEnabled(!name.isEmpty() && name != "local");
    const Driver& firstServer = *std::ranges::find_if(drivers(), &Driver::isServer);
    m_document.reset(name.isEmpty() ? QJsonObject{{"driver", firstServer.id}} : m_entries.value(name).toObject());
}

void ConnectionsDialog::unlessEdited(const std::function<void()>& goOn) {
    if (m_document.undoStack().isClean() && (m_password.isEmpty() || m_hasKeychain == false))
        return goOn();
    confirm(this, tr("Discard your edits?"), tr("They have not been saved."), tr("Discard"), goOn);
}

void ConnectionsDialog::reject() {
    unlessEdited([this] { QDialog::reject(); });
}

void ConnectionsDialog::buildForm() {
    const QString driver = m_document.json()["driver"].toString();
    if (std::exchange(m_driver, driver) == driver)
        return;
    m_form->clear();
    for (const Setting& setting : connectionSettings(driver)) {
        if (setting.key == "passwordEnv") {
            auto* password = new QLineEdit(m_password);
            password->setEchoMode(QLineEdit::Password);
            password->setAccessibleName(tr("Password"));
            connect(password, &QLineEdit::textEdited, this, [this](const QString& text) { m_password = text; });
            m_form->addRow(
                tr("Password"), password,
                m_hasKeychain == false
                    ? tr("This system has no keychain, so this is only for Test. Loads need the variable below.")
                    : tr("Save puts it in the system's keychain, and never in a file."));
        }
        QPushButton* browse = nullptr;
        if (setting.key == "database" && driver == "sqlite")
            browse = pushButton(tr("Browse…"), "document-open", [this] {
                chooseFile(this, tr("Choose the database"), m_workspace.folder(),
                           [this](const QString& path) { m_document.set(JsonPath() / "database", path); });
            });
        m_form->add(setting, {}, browse);
    }
    tabInto(m_name, m_form);
}

void ConnectionsDialog::test() {
    m_banner->say(Tone::Muted, tr("Connecting…"));
    m_testing.start(
        [workspace = m_workspace, entry = m_document.json(), password = m_password](const Job& job) {
            return testConnection(Connection::unsaved(workspace, entry, password), job);
        },
        [this](const Result<QString>& server) {
            server ? m_banner->say(Tone::Good, tr("The connection works."), *server)
                   : m_banner->say(Tone::Bad, tr("The connection does not work."), server.error().message());
            if (!server)
                offerToAllow(*m_banner, m_workspace, server.error(), [this] { test(); });
        });
}

void ConnectionsDialog::save() {
    const QString name = m_name->text().trimmed();
    if (name.isEmpty() || (m_chosen.isEmpty() && m_entries.contains(name)))
        return m_banner->say(Tone::Bad, tr("Give the connection a name that no other has."));
    m_writing.start(
        [workspace = m_workspace, name, entry = m_document.json(), seen = m_entries.value(name).toObject(),
         password = m_password](const Job& job) {
            QJsonObject kept = entry;
            if (!password.isEmpty() && !entry.contains("passwordEnv")) {
                writeToKeychain(Connection::unsaved(workspace, entry).keychainAccount(), password, job);
                kept["passwordInKeychain"] = true;
            }
            saveConnection(workspace, name, kept, seen);
        },
        [this, name](const Result<void>& done) {
            if (!done)
                return m_banner->say(Tone::Bad, tr("The connection was not saved."), done.error().message());
            m_chosen = name;
            m_document.undoStack().setClean();
            m_banner->say(Tone::Good, tr("Saved %1.").arg(quoted(name)),
                          m_password.isEmpty() || !m_document.json().contains("passwordEnv")
                              ? QString()
                              : tr("The password that you typed was not kept. Loads take it from the variable."));
            m_password.clear();
            read(name);
            emit saved(name);
        });
}

void ConnectionsDialog::remove() {
    const auto work = [workspace = m_workspace, name = m_chosen, entries = m_entries](const Job& job) {
        const auto accountOf = [&](const QJsonValue& entry) {
            return entry["passwordInKeychain"].toBool()
                       ? Connection::unsaved(workspace, entry.toObject()).keychainAccount()
                       : QString();
        };
        removeConnection(workspace, name);
        // Connections that log in alike share their password.
        const QString account = accountOf(entries[name]);
        if (!account.isEmpty() && std::count_if(entries.begin(), entries.end(), [&](const QJsonValue& entry) {
                                      return accountOf(entry) == account;
                                  }) == 1)
            removeFromKeychain(account, job);
    };
    confirm(this, tr("Remove the connection %1?").arg(m_chosen),
            tr("Imports that use it cannot run until they get another. The database stays as it is."), tr("Remove"),
            [this, work] {
                m_writing.start(work, [this](const Result<void>& done) {
                    if (!done)
                        showError(this, tr("The connection was not wholly removed."), done.error());
                    read("local");
                });
            });
}

} // namespace studio
