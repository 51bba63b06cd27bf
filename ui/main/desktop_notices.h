// Notifications through the desktop's own service, which also a desktop without a tray has.
#pragma once

#include "ui/common/background.h"

#include <QHash>
#include <QObject>

#include <list>

namespace studio {

class DesktopNotices : public QObject {
    Q_OBJECT

public:
    DesktopNotices();
    ~DesktopNotices() override;

    // It replaces the import's last one. `otherwise` is called if the desktop has no such service.
    void show(const QString& importName, const QString& title, const QString& text,
              const std::function<void()>& otherwise);

signals:
    void clicked(const QString& importName);

private slots:
    void takeClick(uint notification);

private:
    QString m_connection;
    bool m_hearsClicks = false;
    QHash<QString, uint> m_shown; // by import
    std::list<Background> m_showing;
};

// Some services render markup, and others would show its escapes.
QString withoutMarkup(QString text);

} // namespace studio
