// Who is told of what: the mail server and the rules, with a trial of them.
#pragma once

#include "core/notify/notice_rules.h"
#include "ui/common/background.h"
#include "ui/forms/document.h"

#include <QDialog>

class QListWidget;

namespace studio {

class Banner;
class Form;

class NoticesDialog : public QDialog {
    Q_OBJECT

public:
    NoticesDialog(QWidget* parent, Workspace workspace);
    ~NoticesDialog() override;

    void reject() override;

private:
    void read();
    void listParts();
    void showPart(int part);
    void addMailForm();
    void addRuleForm(const JsonPath& rule);
    void addRule();
    void removeRule();
    void sendTrial();
    void save();
    void showFault(const QString& title, Error error);

    Workspace m_workspace;
    Document m_document;
    std::optional<QJsonObject> m_stored; // as it was read or last saved
    QStringList m_importNames;
    QString m_password;
    std::optional<bool> m_hasKeychain;

    QListWidget* m_parts; // the mail server, then each rule
    Form* m_form;
    Banner* m_banner;
    QWidget* m_remove;
    QList<QWidget*> m_editors; // off until the document has been read
    Background m_reading;
    Background m_askingKeychain;
    Background m_trying;
    Background m_writing;
};

} // namespace studio
