#include "ui/forms/choice_labels.h"

#include "core/base/error.h"
#include "core/notify/notice_settings.h"
#include "core/read/source_file.h"
#include "core/target/driver.h"

#include <QLocale>

namespace studio {

QString choiceLabel(const QString& settingKey, const QString& choice) {
    if (const qsizetype day = QStringList{"mon", "tue", "wed", "thu", "fri", "sat", "sun"}.indexOf(choice); day >= 0)
        return QLocale().dayName(int(day) + 1, QLocale::ShortFormat);
    if (settingKey == "on")
        return labelOfNoticeEvent(choice);
    for (const Format& format : formats()) {
        if (settingKey == "type" && format.descriptor.id == choice)
            return format.descriptor.displayName;
    }
    if (const Driver* driver = settingKey == "driver" ? findDriver(choice) : nullptr)
        return driver->displayName;
    static const QHash<QString, QString> labels{
        {"type text", Text::tr("Text")},
        {"type integer", Text::tr("Integer")},
        {"type decimal", Text::tr("Decimal")},
        {"type real", Text::tr("Real")},
        {"type boolean", Text::tr("Boolean")},
        {"type date", Text::tr("Date")},
        {"type datetime", Text::tr("Date and time")},
        {"type time", Text::tr("Time of day")},
        {"type json", Text::tr("JSON")},
        {"type manual", Text::tr("By hand")},
        {"type onArrival", Text::tr("When a file arrives")},
        {"type interval", Text::tr("At an interval")},
        {"type daily", Text::tr("Daily")},
        {"type monthly", Text::tr("Monthly")},
        {"type after", Text::tr("After another import")},
        {"mode sync", Text::tr("Sync: add, change and delete")},
        {"mode upsert", Text::tr("Upsert: add and change")},
        {"mode delta", Text::tr("Delta: the file marks removals")},
        {"mode append", Text::tr("Append: insert every row")},
        {"mode replace", Text::tr("Replace: swap all rows")},
        {"mode update", Text::tr("Update: only change rows")},
        {"unknownKeys bad", Text::tr("The row is bad")},
        {"unknownKeys filter", Text::tr("Leave the row out")},
        {"onUpdate overwrite", Text::tr("Overwrite its value")},
        {"onUpdate keep", Text::tr("Keep its value")},
        {"onUpdate keepIfEmpty", Text::tr("Keep its value if the file has none")},
        {"onEmpty null", Text::tr("Leave it empty")},
        {"onEmpty tableDefault", Text::tr("Use the table's default")},
        {"duplicates bad", Text::tr("All are bad")},
        {"duplicates first", Text::tr("The first wins")},
        {"duplicates last", Text::tr("The last wins")},
        {"onFail bad", Text::tr("The row is bad")},
        {"onFail warn", Text::tr("Only warn")},
        {"onFinding warn", Text::tr("Apply it, and tell me")},
        {"onFinding hold", Text::tr("Hold it")},
        {"onFinding ignore", Text::tr("Do not look")},
        {"in lines", Text::tr("The skipped lines")},
        {"in name", Text::tr("The file's name")},
        {"onMiss bad", Text::tr("The row is bad")},
        {"onMiss keep", Text::tr("Keep the value")},
        {"onMiss null", Text::tr("Leave it empty")},
        {"decimalSeparator .", Text::tr("Point (1,234.5)")},
        {"decimalSeparator ,", Text::tr("Comma (1.234,5)")},
        {"afterLoad keep", Text::tr("Leave it there")},
        {"afterLoad delete", Text::tr("Delete it")},
        {"afterLoad move", Text::tr("Move it")},
        {"writeMode create", Text::tr("Refuse to write")},
        {"writeMode overwrite", Text::tr("Overwrite it")},
        {"writeMode append", Text::tr("Append to it")},
        {"hiddenRows read", Text::tr("Read them")},
        {"hiddenRows skip", Text::tr("Leave them out")},
        {"widthUnit characters", Text::tr("Characters")},
        {"widthUnit bytes", Text::tr("Bytes")},
        {"tls implicit", Text::tr("From the start (SSL)")},
        {"tls off", Text::tr("Off")},
        {"tls prefer", Text::tr("If the server has it")},
        {"tls require", Text::tr("Required")},
        {"tls verify", Text::tr("Required, with a checked certificate")}};
    return labels.value(settingKey + ' ' + choice, choice);
}

} // namespace studio
