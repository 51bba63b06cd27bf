// The widget for one setting, made from its description and bound to its place in a document.
#pragma once

#include "core/definition/descriptor.h"
#include "core/edit/expression_advice.h"
#include "ui/forms/document.h"

#include <QWidget>

namespace studio {

struct Suggestion {
    QString value;
    QString label = value;
};

// What a form's owner knows that a description cannot. It must outlive the form's use.
struct FormContext {
    Document& document;
    QString baseFolder; // of relative paths; empty to keep paths absolute
    // Values to offer, such as the file's headers. For an expression, the names to complete.
    std::function<QList<Suggestion>(const Setting&)> suggest = [](const Setting&) { return QList<Suggestion>(); };
    // Whether a form folds this setting away while it is not set.
    std::function<bool(const JsonPath&)> isRare = [](const JsonPath&) { return false; };
    std::function<std::optional<ExpressionAdvice>(const QString&)> advise = [](const QString&) { return std::nullopt; };
};

// Its object name is its place, and its accessible name is its label.
class Control : public QWidget {
    Q_OBJECT

public:
    // Shows the document's value, unless it is the one that this control just set.
    void refresh();

protected:
    Control(const FormContext& context, Setting setting, JsonPath path);

    virtual void present(const QJsonValue& value) = 0;
    void commit(const QJsonValue& value, Document::Edit edit = Document::Edit::Step);
    // Makes `editor` the part that has the focus and the name. Without a layout, it is the only part.
    void setEditor(QWidget* editor, QLayout* layout = nullptr);
    QString placeholder() const;

    FormContext m_context;
    Setting m_setting;
    JsonPath m_path;

private:
    std::optional<QJsonValue> m_presented;
};

Control* makeControl(const FormContext& context, const Setting& setting, const JsonPath& path);
// Visible while the document's fault lies there.
QWidget* faultLabel(Document& document, const JsonPath& path, bool orInside);
// A scalar as a person types it.
QString textOf(const QJsonValue& scalar);

} // namespace studio
