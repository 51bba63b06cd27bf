// The part of the Source page that says which server the files come from, and tries it.
#pragma once

#include "core/source/remote/browsing.h"
#include "ui/define/draft.h"

class QComboBox;

namespace studio {

class Banner;
class Form;

class ServerSettings : public QObject {
    Q_OBJECT

public:
    // It adds its rows to the form, which then owns it.
    ServerSettings(Form& form, Draft& draft);

private:
    // While the address is being typed, the kind that it last had.
    const RemoteKind* kind();
    void addPassword();
    void addButtons();
    void follow();
    void describeLogin();
    void test();
    void browse();
    void showFailure(const Error& error, void (ServerSettings::*again)());

    Form& m_form;
    Draft& m_draft;
    const RemoteKind* m_kind = nullptr;
    QComboBox* m_kinds;
    QWidget* m_address = nullptr;
    QWidget* m_user = nullptr;
    QWidget* m_password = nullptr;
    Banner* m_banner;
    QList<QWidget*> m_forAnyServer;
    QJsonObject m_tested;
    Background m_testing;
};

} // namespace studio
