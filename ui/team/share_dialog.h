// Moves the window's workspace into a PostgreSQL database, and then tells how others come in.
#pragma once

#include "core/team/share.h"
#include "ui/common/background.h"

#include <QDialog>

class QComboBox;
class QPlainTextEdit;

namespace studio {

class Banner;

class ShareDialog : public QDialog {
    Q_OBJECT

public:
    // `stopSchedules` calls what it is given once the window runs none.
    using StopSchedules = std::function<void(std::function<void()>)>;

    ShareDialog(QWidget* parent, Workspace workspace, StopSchedules stopSchedules);

    // It is accepted if the workspace was shared, however it is closed.
    void reject() override;

signals:
    void failed();

private:
    void listConnections();
    void share();
    void showOutcome(const Shared& shared);

    Workspace m_workspace;
    StopSchedules m_stopSchedules;
    bool m_isSharing = false;
    bool m_isShared = false;

    QComboBox* m_connection;
    QWidget* m_question;
    Banner* m_banner;
    QPlainTextEdit* m_cautions;
    QPlainTextEdit* m_statements;
    QWidget* m_nextSteps;
    QPushButton* m_close;
    QPushButton* m_share;
    Background m_reading;
    Background m_sharing;
};

} // namespace studio
