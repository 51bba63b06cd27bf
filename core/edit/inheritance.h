// An import and its sub-plan's "file", seen as one.
#pragma once

#include "core/base/error.h"
#include "core/edit/edit.h"

#include <optional>

namespace studio {

// An import is edited spelled out: each entry of "files" on top of its sub-plan's "file", and with no shorthand.
// It is stored as its differences from that.
class Inheritance {
public:
    // Without a sub-plan, it only spells out the shorthands.
    explicit Inheritance(const QJsonObject& subPlan = {});

    bool isEmpty() const { return m_shared.isEmpty(); }
    const QJsonObject& sharedFile() const { return m_shared; }
    bool operator==(const Inheritance&) const = default;

    QJsonObject spelledOut(const QJsonObject& stored) const;
    // What an import cannot override stays as the sub-plan has it.
    QJsonObject stored(const QJsonObject& spelledOut) const;
    // The first such difference, at its place in the spelled-out import. Its setting is "subPlan".
    std::optional<Error> lostEdit(const QJsonObject& spelledOut) const;
    // Edits a stored import by its spelled-out places. Fails if it cannot hold the edit.
    QJsonObject edited(const QJsonObject& stored, const DefinitionEdit& edit) const;
    // For the place of a fault that was found in the stored import.
    QString spelledOutPlace(const QJsonObject& stored, const QString& place) const;

private:
    QJsonObject m_shared;
};

// Of an entry of "files", or of a sub-plan's "file".
QJsonObject withoutShorthands(QJsonObject file);
QJsonObject withShorthands(QJsonObject file);

} // namespace studio
