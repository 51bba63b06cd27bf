// The Schedule page: the settings of its type, the sentence that they make, and the next runs.
#include "core/schedule/next_run.h"
#include "ui/common/banner.h"
#include "ui/common/wording.h"
#include "ui/define/pages.h"
#include "ui/forms/form.h"

namespace studio {
namespace {

constexpr int runsListed = 5;

class ScheduleSummary : public Banner {
    Q_DECLARE_TR_FUNCTIONS(ScheduleSummary)

public:
    explicit ScheduleSummary(Document& document) {
        const auto update = [this, &document] {
            m_reading.start([json = document.json()](const Job& job) { return describe(json, job.now()); },
                            [this](const Result<std::pair<QString, QString>>& text) {
                                text ? say(Tone::Changed, text->first, text->second)
                                     : say(Tone::Warn, tr("The schedule is not complete."), text.error().cause);
                            });
        };
        connect(&document, &Document::changed, this, update);
        update();
    }

private:
    static std::pair<QString, QString> describe(const QJsonObject& json, const QDateTime& now) {
        const Schedule schedule = readSchedule(json["schedule"].toObject());
        checkTimeZone(schedule);
        QStringList times;
        for (const QDateTime& time : nextRuns(schedule, now, runsListed))
            times << localTime(time);
        if (json["paused"].toBool())
            return {describeSchedule(schedule), tr("It is paused, so it does not run.")};
        QStringList patterns;
        for (const QJsonValue file : json["files"].toArray())
            patterns << file["pattern"].toString("*");
        QStringList facts{
            tr("It takes %1 from %2; the Source page sets both.")
                .arg(patterns.join(", "), json["source"]["folder"].toString(defaultInboxOf(json["name"].toString())))};
        if (!times.isEmpty())
            facts.prepend(tr("Next runs, in this machine's time: %1").arg(times.join(" · ")));
        return {describeSchedule(schedule), facts.join('\n')};
    }

    Background m_reading;
};

} // namespace

QWidget* schedulePage(const PageContext& context) {
    Document& document = context.draft.document;
    const JsonPath schedule = JsonPath() / "schedule";
    auto* form = new Form(context.draft.context());
    form->addWide(new ScheduleSummary(document));
    for (const Setting& setting : scheduleSettings()) {
        form->showOnlyIf(
            form->add(setting, schedule), schedule / setting.key, [&document, schedule, key = setting.key] {
                return key == "type" || scheduleKeysOf(document.at(schedule / "type").toString("manual")).contains(key);
            });
    }
    form->add(operationSettings(), {}, {"paused", "keepDays", "onProblem"});
    return scrolling(form);
}

} // namespace studio
