// The JSON that a dialog edits, with undo and redo, and the fault that was last found in it.
#pragma once

#include "core/base/error.h"
#include "core/edit/edit.h"

#include <QJsonObject>
#include <QUndoStack>

#include <optional>

namespace studio {

class Document : public QObject {
    Q_OBJECT

public:
    // Typing in one control is one step for undo.
    enum class Edit { Step, Typing };

    explicit Document(QJsonObject json = {}) : m_json(std::move(json)) {}

    const QJsonObject& json() const { return m_json; }
    QJsonValue at(const JsonPath& path) const { return path.in(m_json); }
    void set(const JsonPath& path, const QJsonValue& value, Edit edit = Edit::Step);
    // For a document that is a definition.
    void apply(const DefinitionEdit& edit) { set({}, edited(m_json, edit)); }
    // Returns the new entry's index.
    int append(const JsonPath& list, const QJsonValue& entry);
    void remove(const JsonPath& list, int index);
    void move(const JsonPath& list, int from, int to);
    // Starts over: there is nothing to undo.
    void reset(const QJsonObject& json);
    QUndoStack& undoStack() { return m_undoStack; }

    const std::optional<Error>& fault() const { return m_fault; }
    void setFault(std::optional<Error> fault);
    // Its cause, if it lies at this place or, with `orInside`, anywhere under it.
    QString faultAt(const JsonPath& path, bool orInside = false) const;

    // Makes the further changes that an edit at this path implies, within the same step of undo.
    std::function<void(const JsonPath& path, const QJsonValue& oldValue, QJsonObject& edited)> amend;

signals:
    void changed();
    void faultChanged();
    // Whoever suggests values for its settings has learned more.
    void suggestionsChanged();

private:
    class Replacement;

    QJsonObject m_json;
    QUndoStack m_undoStack;
    std::optional<Error> m_fault;
};

} // namespace studio
