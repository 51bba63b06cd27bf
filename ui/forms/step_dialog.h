// The form behind a step's Define… button. It edits the document at once, so that the preview follows.
#pragma once

#include "ui/forms/form.h"

#include <QDialog>

namespace studio {

class StepDialog : public QDialog {
    Q_OBJECT

public:
    // Cancel puts `before` back.
    StepDialog(QWidget* parent, const FormContext& context, const Descriptor& extension, const JsonPath& step,
               const QJsonObject& before);
};

} // namespace studio
