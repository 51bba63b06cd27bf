// What one seat lets the team's definitions do on its machine.
#pragma once

#include "core/store/seat.h"

#include <QJsonObject>
#include <QMap>

namespace studio {

// `home` is the seat's folder, without links. Relative paths start there.
class AllowList {
public:
    // An absent one allows nothing. Fails on a fault, naming the file.
    static AllowList fromJson(const QJsonValue& json, const QString& path);
    QJsonObject toJson() const;
    // For a person to read.
    Permissions permissions() const;

    Seat::Verdict judge(const Permission& permission, const QString& home) const;
    // It leaves out what is allowed already, or forbidden.
    void add(const Permission& permission, const QString& home);

private:
    Seat::Verdict judgePath(const Permission& permission, const QString& path, const QString& home) const;
    bool isProgram(const QString& path, bool isFolder, const QString& home) const;

    QList<QStringList> m_commands;
    QMap<QString, QStringList> m_hostsBySecret;
    QStringList m_folders;
};

} // namespace studio
