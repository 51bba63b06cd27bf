#include "core/definition/operation.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/definition/settings_json.h"
#include "core/definition/time_zone.h"

namespace studio {
namespace {

[[noreturn]] void refuseSchedule(const QString& key, const QString& cause) {
    fail(ErrorKind::Definition, placeOf("schedule", key), cause, key);
}

QTime readTime(const QString& text, const QString& key) {
    for (const char* pattern : {"H:mm", "H:mm:ss"}) {
        if (const QTime time = QTime::fromString(text.trimmed(), pattern); time.isValid())
            return time;
    }
    refuseSchedule(key, Text::tr("%1 is not a time from 00:00 to 23:59.").arg(quoted(text)));
}

QList<int> readDays(const QJsonValue& value) {
    const QStringList& names = findSetting(scheduleSettings(), "days")->choices;
    if (value == QJsonArray())
        refuseSchedule("days", Text::tr("Name at least one day, or leave \"days\" out for every day."));
    QList<int> days;
    for (const QString& name : textsOf(value)) {
        const int day = int(names.indexOf(name.trimmed().toLower())) + Qt::Monday;
        if (day < Qt::Monday)
            refuseSchedule("days", Text::tr("%1 must be one of %2.").arg(quoted(name), quotedList(names)));
        if (!days.contains(day))
            days << day;
    }
    std::ranges::sort(days);
    return days;
}

void checkScheduleKeys(const QJsonObject& json, const QString& type) {
    const QStringList keys = scheduleKeysOf(type);
    for (const QString& key : json.keys()) {
        if (key != "type" && key != "timeZone" && !keys.contains(key))
            refuseSchedule(key, Text::tr("A schedule of type %1 has no %2.").arg(type, nameOfSetting(key)));
    }
    for (const char* key : {"minutes", "at", "day", "import"}) {
        if (keys.contains(key) && (!json.contains(key) || json[key] == QString()))
            refuseSchedule(key, Text::tr("A schedule of type %1 needs %2.").arg(type, nameOfSetting(key)));
    }
}

} // namespace

const Settings& sourceSettings() {
    static const Settings settings{
        {.key = "remote",
         .type = SettingType::Object,
         .label = Text::tr("Server"),
         .description = Text::tr("A run first fetches what is new there into the folder."),
         .children = remoteSettings()},
        {.key = "folder",
         .type = SettingType::Path,
         .label = Text::tr("Folder"),
         .description = Text::tr("Where the files arrive. By default, inbox/ and the import's name."),
         .example = "inbox/products"},
        {.key = "settleSeconds",
         .type = SettingType::Number,
         .label = Text::tr("Seconds to settle"),
         .description = Text::tr("A file is taken once it has not changed for this long."),
         .fallback = 5},
        {.key = "readyFile",
         .label = Text::tr("Ready file"),
         .description =
             Text::tr("Nothing is taken until a file of this pattern arrives. It is archived with the load."),
         .example = "*.done"},
        {.key = "lateAfterHours",
         .type = SettingType::Number,
         .label = Text::tr("Late after hours"),
         .description = Text::tr("The import is late when no load has been applied for this long."),
         .example = "26"},
        {.key = "runOn",
         .type = SettingType::TextOrList,
         .label = Text::tr("Seats that see the folder"),
         .description =
             Text::tr("In a team, only these take its files. A seat has the name of its host. By default, any."),
         .example = "feeds1"}};
    return settings;
}

const Settings& scheduleSettings() {
    static const Settings settings{
        {.key = "type",
         .type = SettingType::Choice,
         .label = Text::tr("Runs"),
         .description = Text::tr("By hand, when a file arrives, by the clock, or after another import."),
         .fallback = "manual",
         .choices = {"manual", "onArrival", "interval", "daily", "monthly", "after"}},
        {.key = "minutes",
         .type = SettingType::Number,
         .label = Text::tr("Minutes apart"),
         .description = Text::tr("Counted each day from midnight, or from the start of \"between\"."),
         .example = "30",
         .minimum = 0.01,
         .maximum = 24 * 60},
        {.key = "between",
         .type = SettingType::TextList,
         .label = Text::tr("Between"),
         .description = Text::tr("Two times of day: the first run, and the latest that a run may start."),
         .example = "06:00"},
        {.key = "day",
         .type = SettingType::Integer,
         .label = Text::tr("Day of the month"),
         .description = Text::tr("A day past the month's end means its last day."),
         .minimum = 1,
         .maximum = 31},
        {.key = "at", .label = Text::tr("At"), .description = Text::tr("The time of day."), .example = "02:30"},
        {.key = "days",
         .type = SettingType::TextList,
         .label = Text::tr("Days"),
         .description = Text::tr("The days of the week. By default, all of them."),
         .example = "mon",
         .choices = {"mon", "tue", "wed", "thu", "fri", "sat", "sun"}},
        {.key = "timeZone",
         .label = Text::tr("Time zone"),
         .description = Text::tr("By default, the machine's."),
         .example = "Europe/Berlin"},
        {.key = "import",
         .label = Text::tr("After import"),
         .description = Text::tr("This one starts when a load of that one is applied.")}};
    return settings;
}

QStringList scheduleKeysOf(const QString& type) {
    static const QMap<QString, QStringList> keys{{"interval", {"minutes", "between", "days", "timeZone"}},
                                                 {"daily", {"at", "days", "timeZone"}},
                                                 {"monthly", {"day", "at", "timeZone"}},
                                                 {"after", {"import"}}};
    return keys.value(type);
}

const Settings& operationSettings() {
    static const Settings settings{
        {.key = "source",
         .type = SettingType::Object,
         .label = Text::tr("Source"),
         .description = Text::tr("Where a run finds its files. A file that is taken moves to archive/."),
         .children = sourceSettings()},
        {.key = "schedule",
         .type = SettingType::Object,
         .label = Text::tr("Schedule"),
         .description = Text::tr("When the import runs by itself."),
         .children = scheduleSettings()},
        {.key = "paused",
         .type = SettingType::Boolean,
         .label = Text::tr("Paused"),
         .description = Text::tr("Stops the schedule. The import can still be run by hand."),
         .fallback = false},
        {.key = "keepDays",
         .type = SettingType::Number,
         .label = Text::tr("Days to keep"),
         .description = Text::tr("Older loads and archived files are removed, but never the latest applied load or "
                                 "one that waits."),
         .fallback = 90},
        {.key = "onProblem",
         .type = SettingType::TextList,
         .label = Text::tr("On a problem, run"),
         .description = Text::tr("A program and its arguments, run without a shell. It gets the load as JSON on "
                                 "standard input when a load fails or is held, or the import turns late.")}};
    return settings;
}

Schedule readSchedule(const QJsonObject& json) {
    validateSettings(json, scheduleSettings(), {}, "schedule");
    const QString type = withFallbacks(json, scheduleSettings()).value("type").toString();
    checkScheduleKeys(json, type);
    const QString zone = json["timeZone"].toString();
    const bool isRealZone = isTimeZone(zone);
    Schedule schedule{.type = ScheduleType(findSetting(scheduleSettings(), "type")->choices.indexOf(type)),
                      .timeZone = isRealZone ? QTimeZone(zone.toUtf8()) : QTimeZone::systemTimeZone(),
                      .unknownTimeZone = isRealZone ? QString() : zone,
                      .days = readDays(json["days"]),
                      .at = json.contains("at") ? readTime(json["at"].toString(), "at") : QTime(),
                      .dayOfMonth = json["day"].toInt(),
                      .minutes = json["minutes"].toDouble(),
                      .after = json["import"].toString()};
    if (json.contains("between")) {
        const QStringList ends = textsOf(json["between"]);
        if (ends.size() != 2)
            refuseSchedule("between", Text::tr("\"between\" takes two times, such as 06:00 and 18:00."));
        schedule.from = readTime(ends[0], "between");
        schedule.until = readTime(ends[1], "between");
    }
    return schedule;
}

void checkTimeZone(const Schedule& schedule) {
    const QString& name = schedule.unknownTimeZone;
    if (name.isEmpty())
        return;
    refuseSchedule("timeZone", describeUnknownTimeZone(name));
}

Operation readOperation(const QJsonObject& import) {
    QJsonObject written;
    for (const Setting& setting : operationSettings())
        written.insert(setting.key, import[setting.key]);
    validateSettings(written, operationSettings(), {});
    const QJsonObject json = withFallbacks(written, operationSettings());
    const QJsonObject source = withFallbacks(json["source"].toObject(), sourceSettings());
    const QString folder = source["folder"].toString();
    Operation operation{.folder = folder.isEmpty() ? defaultInboxOf(import["name"].toString()) : folder,
                        .settleSeconds = source["settleSeconds"].toDouble(),
                        .readyFile = source["readyFile"].toString(),
                        .schedule = readSchedule(json["schedule"].toObject()),
                        .isPaused = json["paused"].toBool(),
                        .keepDays = json["keepDays"].toDouble(),
                        .onProblem = textsOf(json["onProblem"]),
                        .runOn = textsOf(source["runOn"])};
    if (operation.readyFile.contains('/') || operation.readyFile == "*")
        fail(ErrorKind::Definition, placeOf("source", "readyFile"),
             Text::tr("%1 must be a pattern for a file's name, such as *.done.").arg(quoted(operation.readyFile)),
             "readyFile");
    if (source.contains("remote"))
        operation.remote = readRemoteSettings(source["remote"].toObject());
    if (source.contains("lateAfterHours"))
        operation.lateAfterHours = source["lateAfterHours"].toDouble();
    return operation;
}

} // namespace studio
