#include "core/read/workbook/sheet_choice.h"

#include "core/base/text.h"
#include "core/read/headers.h"

#include <QRegularExpression>

namespace studio {

namespace {

// All of them, if none is visible.
QList<qsizetype> visibleSheetsOf(const QList<SheetTab>& tabs) {
    const bool areAllHidden = std::ranges::all_of(tabs, &SheetTab::isHidden);
    QList<qsizetype> visible;
    for (qsizetype index = 0; index < tabs.size(); ++index) {
        if (areAllHidden || !tabs[index].isHidden)
            visible << index;
    }
    return visible;
}

// A sheet is added once, however many names fit it.
bool addSheetsCalled(const QString& wanted, const QList<SheetTab>& tabs, SheetChoice& choice) {
    const auto add = [&](qsizetype sheet) {
        if (!choice.sheets.contains(sheet))
            choice.sheets << sheet;
    };
    const auto nameOfTab = [](const SheetTab& tab) { return comparableHeader(tab.name); };
    auto named = std::ranges::find(tabs, wanted, &SheetTab::name);
    named = named != tabs.end() ? named : std::ranges::find(tabs, comparableHeader(wanted), nameOfTab);
    if (named != tabs.end()) {
        add(named - tabs.begin());
        return true;
    }
    QStringList literals = comparableHeader(wanted).split('*');
    for (QString& literal : literals)
        literal = QRegularExpression::escape(literal);
    const QRegularExpression pattern(QRegularExpression::anchoredPattern(literals.join(".*")));
    bool isFound = false;
    for (qsizetype index = 0; index < tabs.size(); ++index) {
        if (!nameOfTab(tabs[index]).contains(pattern))
            continue;
        isFound = isFound || !tabs[index].isHidden;
        if (tabs[index].isHidden)
            choice.notes
                << Text::tr("The sheet %1 is hidden, so a pattern does not take it.").arg(quoted(tabs[index].name));
        else
            add(index);
    }
    return isFound;
}

} // namespace

QStringList sheetNamesOf(const Workbook& workbook) {
    QStringList visible;
    QStringList hidden;
    for (const SheetTab& tab : workbook.tabs())
        (tab.isHidden ? hidden : visible) << tab.name;
    return visible + hidden;
}

QString madeUpSheetName(qsizetype index) {
    return "Table " + QString::number(index + 1);
}

bool isMadeUpSheetName(const QString& name) {
    return name == madeUpSheetName(name.section(' ', -1).toInt() - 1);
}

SheetChoice chooseSheets(const Workbook& workbook, const OpenRequest& request) {
    const QList<SheetTab> tabs = workbook.tabs();
    const QJsonValue setting = request.format["sheet"];
    if (setting == "")
        return {.sheets = visibleSheetsOf(tabs).first(1)};
    const QStringList wanted = setting.toVariant().toStringList();
    SheetChoice choice;
    for (const QString& name : wanted) {
        if (addSheetsCalled(name, tabs, choice))
            continue;
        // A name from a workbook cannot fit a web page, nor the other way round.
        if (wanted.size() == 1 && !name.contains('*') && workbook.namesItsSheets() == isMadeUpSheetName(name))
            break;
        choice.notes.prepend(Text::tr("The workbook has no sheet %1. \"sheet\" could be %2.")
                                 .arg(quoted(name), quotedList(sheetNamesOf(workbook))));
        fail(ErrorKind::Input, request.path, choice.notes.join(' '), "sheet");
    }
    return choice.sheets.isEmpty() ? SheetChoice{.sheets = visibleSheetsOf(tabs), .isOpen = true} : choice;
}

} // namespace studio
