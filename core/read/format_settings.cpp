#include "core/read/format_settings.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/definition/settings_json.h"
#include "core/read/limits.h"

#include <QLocale>
#include <QStringDecoder>

namespace studio {

Setting headerSetting() {
    return {.key = "header",
            .type = SettingType::Boolean,
            .label = Text::tr("Has a header"),
            .description = Text::tr("Without one, the fields are column1, column2 and so on."),
            .fallback = true};
}

Setting headerRowsSetting() {
    return {.key = "headerRows",
            .type = SettingType::Integer,
            .label = Text::tr("Header rows"),
            .description = Text::tr("The cells of a header of several rows are joined with a space: Price net."),
            .fallback = 1,
            .minimum = 1,
            .maximum = maxHeaderRows};
}

Setting skipRowsSetting() {
    return {.key = "skipRows",
            .type = SettingType::Integer,
            .label = Text::tr("Lines above the table"),
            .description = Text::tr("Titles, notes and empty lines to pass over. Detected unless set.")};
}

Setting skipFooterSetting() {
    return {.key = "skipFooter",
            .type = SettingType::Integer,
            .label = Text::tr("Rows below the table"),
            .description = Text::tr("Totals and notes to leave out, counted up from the last row that is not empty."),
            .fallback = 0,
            .maximum = 100'000};
}

Setting commentSetting() {
    return {.key = "comment",
            .label = Text::tr("Comments start with"),
            .description = Text::tr("Lines that start with this are skipped."),
            .example = "#"};
}

Setting encodingSetting() {
    return {.key = "encoding",
            .label = Text::tr("Encoding"),
            .description = Text::tr("Such as windows-1252. A byte order mark wins over this."),
            .fallback = "UTF-8"};
}

Setting decimalSeparatorSetting() {
    return {.key = "decimalSeparator",
            .type = SettingType::Choice,
            .label = Text::tr("Decimal separator"),
            .description = Text::tr("Needed only for numbers such as 1,234."),
            .choices = {".", ","}};
}

Setting localeSetting() {
    return {.key = "locale",
            .label = Text::tr("Language of months"),
            .description = Text::tr("A code such as de or fr, for dates like 3. März 2026. English is always read."),
            .example = "de"};
}

QString encodingOf(const QJsonObject& settings) {
    return settings["encoding"].toString(encodingSetting().fallback.toString());
}

void validateEncoding(const QJsonObject& settings, const QString& place) {
    if (!QStringDecoder(encodingOf(settings).toUtf8().constData()).isValid())
        fail(ErrorKind::Definition, placeOf(place, "encoding"),
             Text::tr("%1 is not a known encoding.").arg(quoted(encodingOf(settings))), "encoding");
}

void validateComment(const QJsonObject& settings, const QString& place) {
    const QString comment = settings["comment"].toString();
    if (comment.contains('\n') || comment.contains('\r'))
        fail(ErrorKind::Definition, placeOf(place, "comment"), Text::tr("A comment cannot start with a line break."),
             "comment");
}

void validateLocale(const QJsonObject& settings, const QString& place) {
    const QString locale = settings["locale"].toString();
    // Qt takes the machine's own language for one that it does not know.
    if (!locale.isEmpty() &&
        QLocale::codeToLanguage(QString(locale).replace('-', '_').section('_', 0, 0)) <= QLocale::C)
        fail(ErrorKind::Definition, placeOf(place, "locale"),
             Text::tr("%1 is not the code of a language, such as de or fr.").arg(quoted(locale)), "locale");
}

} // namespace studio
