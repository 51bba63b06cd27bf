// Labelled controls for settings, one under another, each with its description and its fault. Rare ones are folded.
#pragma once

#include "ui/forms/control.h"

class QGridLayout;

namespace studio {

class Fold;

class Form : public QWidget {
    Q_OBJECT

public:
    // Where room is short, a description is only a tooltip.
    enum class Descriptions { Beside, InTooltips };

    explicit Form(FormContext context, Descriptions descriptions = Descriptions::Beside);

    // `object` is the place of what holds the setting. A list with entries of its own becomes a section.
    Control* add(const Setting& setting, const JsonPath& object, QWidget* beside = nullptr);
    // By default, all of them.
    void add(const Settings& settings, const JsonPath& object, const QStringList& keys = {});
    // For the settings of a definition.
    Control* add(const WrittenSetting& written, QWidget* beside = nullptr);
    void add(const WrittenSettings& settings);
    // Its row shows only while it has an effect, or a value. An object becomes a section, and has no control.
    Control* addWhileEffective(const WrittenSetting& written);
    // A section for an object of a file's settings, which shows only while one of them does.
    void addWhileEffective(const WrittenPart& part);
    // Returns the row's parts.
    QList<QWidget*> addRow(const QString& label, QWidget* widget, const QString& description = {});
    QWidget* addSection(const QString& title, const QString& description = {});
    void addWide(QWidget* widget);
    // For the row that holds the control.
    void setDescription(const QWidget& control, const QString& description);
    // The setting's row shows only while the condition holds, or while it has a value that could be in the way.
    void showOnlyIf(const JsonPath& path, std::function<bool()> condition);
    // For controls that are all short, so that their descriptions stand close to them.
    void keepControlsNarrow();
    void clear();

private:
    void addWhileEffective(const Setting& object, const WrittenPart& part);
    QList<QWidget*> placeRow(const QString& label, QWidget* widget, const QString& description);
    void placeWide(QWidget* widget);

    FormContext m_context;
    Descriptions m_descriptions;
    QGridLayout* m_grid;
    Fold* m_fold;
    int m_rowCount = 0;
};

// Makes a page's content scroll when the dialog is too small for it.
QWidget* scrolling(QWidget* content);
void scrollToOnceLaidOut(QWidget& control);

} // namespace studio
