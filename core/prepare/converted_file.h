// A supplier's file as a load would read it, for showing it outside a load.
#pragma once

#include "core/base/job.h"
#include "core/definition/workspace.h"

#include <QJsonArray>
#include <QTemporaryDir>

#include <optional>

namespace studio {

// Those pre-processors of an entry of "files" that convert.
QJsonArray convertersIn(const QJsonObject& file);

class ConvertedFile {
public:
    // Runs the converters of an entry of "files", which may otherwise be unfinished.
    ConvertedFile(const Workspace& workspace, const QJsonObject& file, const QString& path, const Job& job);

    // The file that was given, if no step converts; else one that is removed with this object.
    const QString& path() const { return m_path; }

private:
    std::optional<QTemporaryDir> m_folder;
    QString m_path;
};

} // namespace studio
