// How two versions of a definition differ, in the words that Define has for its settings.
#pragma once

#include <QJsonObject>
#include <QStringList>
#include <vector>

namespace studio {

struct SettingChange {
    QString setting; // "Columns › price › Type"
    QString before;  // each is empty where an entry of a list is absent
    QString after;
};

// Each has the import and its sub-plan. A setting that is left out equals its default.
std::vector<SettingChange> differenceOfVersions(const QJsonObject& before, const QJsonObject& after);

} // namespace studio
