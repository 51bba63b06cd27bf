#include "core/schedule/metrics.h"

namespace studio {
namespace {

using Reading = std::optional<qint64>;

struct Gauge {
    const char* name;
    const char* help;
    Reading (*read)(const ImportStatus& status);
};

Reading readingOfTime(const QDateTime& time) {
    return time.isValid() ? Reading(time.toSecsSinceEpoch()) : std::nullopt;
}

const std::vector<Gauge>& gauges() {
    using Status = const ImportStatus&;
    static const std::vector<Gauge> all{
        {"needs_attention", "1 if the import is late, held, failed or stalled.",
         [](Status one) { return Reading(one.needsPerson() ? 1 : 0); }},
        {"last_applied_timestamp_seconds", "When its latest load was applied.",
         [](Status one) { return readingOfTime(one.overview.lastApplied); }},
        {"next_run_timestamp_seconds", "When its schedule runs next.",
         [](Status one) { return readingOfTime(one.overview.nextRun); }},
        {"load", "The number of the load that is held or failed, or else of the latest.",
         [](Status one) { return one.load > 0 ? Reading(one.load) : std::nullopt; }},
        {"bad_rows", "Rows that are still bad.", [](Status one) { return Reading(one.overview.badRows.count); }},
        {"new_bad_rows", "Those of them that came with the latest file.",
         [](Status one) { return Reading(one.overview.badRows.newCount); }},
        {"findings", "Findings that nobody has looked at.", [](Status one) { return Reading(one.openFindings()); }},
        {"owed_loads", "Loads whose rows are not in the table, and will not come again.",
         [](Status one) { return Reading(std::ssize(one.overview.owedLoads)); }},
        {"stuck_tasks", "Tasks and notices that were tried, and are still owed.",
         [](Status one) { return Reading(std::ssize(one.overview.stuckTasks)); }}};
    return all;
}

QString headOfGauge(const char* name, const char* help) {
    return QString("# HELP import_studio_%1 %2\n# TYPE import_studio_%1 gauge\n").arg(name, help);
}

// A file that was named by hand may have what no valid name has.
QString importLabelOf(const ImportStatus& status) {
    return "import=\"" + QString(status.overview.name).replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n") +
           '"';
}

} // namespace

QString metricsOf(const std::vector<ImportStatus>& statuses) {
    QString text = headOfGauge("state", "1 for the state that the import is in.");
    for (const ImportStatus& status : statuses) {
        for (const QString& state : healthNames())
            text += QString("import_studio_state{%1,state=\"%2\"} %3\n")
                        .arg(importLabelOf(status), state, state == healthNames()[int(status.health)] ? "1" : "0");
    }
    for (const Gauge& gauge : gauges()) {
        text += headOfGauge(gauge.name, gauge.help);
        for (const ImportStatus& status : statuses) {
            if (const Reading value = gauge.read(status))
                text += QString("import_studio_%1{%2} %3\n")
                            .arg(gauge.name, importLabelOf(status), QString::number(*value));
        }
    }
    return text;
}

} // namespace studio
