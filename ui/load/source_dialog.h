// "Show in file": the text around one line of a load's file.
#pragma once

#include "core/prepare/converted_file.h"
#include "ui/common/background.h"
#include "ui/load/shown_load.h"

#include <QDialog>

namespace studio {

class SourceDialog : public QDialog {
    Q_OBJECT

public:
    SourceDialog(QWidget* parent, const ShownLoad& shown, qint64 line);

private:
    std::shared_ptr<ConvertedFile> m_file;
    Background m_converting;
};

} // namespace studio
