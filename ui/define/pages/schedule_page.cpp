// The Schedule page: the settings of its type, the sentence that they make, and the next runs.
#include "core/schedule/next_run.h"
#include "ui/common/banner.h"
#include "ui/common/wording.h"
#include "ui/define/pages/pages.h"
#include "ui/forms/form.h"

namespace studio {
namespace {

constexpr int runsListed = 5;

class ScheduleSummary : public Banner {
    Q_DECLARE_TR_FUNCTIONS(ScheduleSummary)

public:
    explicit ScheduleSummary(Document& document) {
        const auto update = [this, &document] {
            m_reading.start(
                [json = document.json()](const Job& job) { return describe(WrittenImport(json), job.now()); },
                [this, &document](const Result<std::pair<QString, QString>>& text) {
                    if (text)
                        return say(Tone::Changed, text->first, text->second);
                    // The dialog's own fault already stands under its control.
                    const bool isTold = document.fault() && document.fault()->place == text.error().place;
                    say(Tone::Warn, tr("The schedule is not complete."), isTold ? QString() : text.error().cause);
                });
        };
        connect(&document, &Document::changed, this, update);
        connect(&document, &Document::faultChanged, this, update);
        update();
    }

private:
    static std::pair<QString, QString> describe(const WrittenImport& import, const QDateTime& now) {
        const Schedule schedule = readSchedule(import.schedule().json());
        checkTimeZone(schedule);
        QStringList times;
        for (const QDateTime& time : nextRuns(schedule, now, runsListed))
            times << localTime(time);
        if (import.isPaused())
            return {describeSchedule(schedule), tr("It is paused, so it does not run.")};
        QStringList patterns;
        for (const WrittenFile& file : import.files())
            patterns << file.pattern().text();
        QStringList facts{
            tr("It takes %1 from %2; the Source page sets both.").arg(patterns.join(", "), import.folder())};
        if (!times.isEmpty())
            facts.prepend(tr("Next runs, in this machine's time: %1").arg(times.join(" · ")));
        return {describeSchedule(schedule), facts.join('\n')};
    }

    Background m_reading;
};

} // namespace

QWidget* schedulePage(const PageContext& context) {
    const WrittenImport import = context.draft.written();
    auto* form = new Form(context.draft.context());
    form->addWide(new ScheduleSummary(context.draft.document));
    for (const WrittenSetting& setting : import.schedule().all())
        form->addWhileEffective(setting);
    form->add(import.operation());
    return scrolling(form);
}

} // namespace studio
