// The workspace's database connections: a list, the chosen one's settings, and a test.
#pragma once

#include "core/definition/workspace.h"
#include "ui/common/background.h"
#include "ui/forms/document.h"

#include <QDialog>

class QLineEdit;
class QListWidget;

namespace studio {

class Banner;
class Form;

class ConnectionsDialog : public QDialog {
    Q_OBJECT

public:
    ConnectionsDialog(QWidget* parent, Workspace workspace);
    ~ConnectionsDialog() override;

    void reject() override;

signals:
    void saved(const QString& name);

private:
    void read(const QString& chosen);
    void choose(const QString& name);
    void unlessEdited(const std::function<void()>& goOn);
    void buildForm();
    void test();
    void save();
    void remove();

    Workspace m_workspace;
    QJsonObject m_entries;
    QString m_chosen; // empty for a new one
    Document m_document;
    QString m_driver;
    QString m_password;
    std::optional<bool> m_hasKeychain;

    QListWidget* m_list;
    QLineEdit* m_name;
    Form* m_form;
    Banner* m_banner;
    QWidget* m_remove;
    Background m_reading;
    Background m_askingKeychain;
    Background m_testing;
    Background m_writing;
};

} // namespace studio
