// Makes an empty folder a seat of a team, from the file that a colleague sent.
#pragma once

#include "ui/common/background.h"

#include <QDialog>

class QLineEdit;
class QPlainTextEdit;

namespace studio {

class Banner;

class JoinDialog : public QDialog {
    Q_OBJECT

public:
    explicit JoinDialog(QWidget* parent);

signals:
    void joined(const QString& folder);

private:
    void readFile();
    void join();

    QLineEdit* m_file;
    QLineEdit* m_folder;
    QLineEdit* m_user;
    QLineEdit* m_password;
    QPlainTextEdit* m_facts;
    Banner* m_banner;
    QPushButton* m_join;
    Background m_reading;
    Background m_joining;
};

} // namespace studio
