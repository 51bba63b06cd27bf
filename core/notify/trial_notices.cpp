#include "core/notify/trial_notices.h"

#include "core/notify/notice_settings.h"
#include "core/notify/webhook.h"

namespace studio {
namespace {

Notice trialNoticeOf(const NoticeRule& rule) {
    QStringList events;
    std::ranges::transform(rule.events, std::back_inserter(events), labelOfNoticeEvent);
    return {.subject = Text::tr("Import Studio: a test of its notices"),
            .text = Text::tr("This is a trial, and there is nothing to do.\n\nEvents: %1.\nImports: %2.")
                        .arg(events.join(", "), rule.imports.isEmpty() ? Text::tr("all") : rule.imports.join(", "))};
}

} // namespace

std::vector<TrialOutcome> sendTrialNotices(const Workspace& workspace, const NoticeRules& rules, const Job& job) {
    if (rules.rules.empty())
        fail(ErrorKind::Definition, {}, Text::tr("There is no rule for notices yet."));
    std::vector<TrialOutcome> outcomes;
    Result<void> mailed;
    for (int number = 0; const NoticeRule& rule : rules.rules) {
        ++number;
        const auto note = [&](const QString& destination, const Result<void>& done) {
            job.stopIfCancelled();
            outcomes.push_back({number, destination, done ? QString() : done.error().message()});
        };
        const Notice notice = trialNoticeOf(rule);
        if (!rule.to.isEmpty()) {
            // A server that is down need not be waited for again.
            if (mailed || mailFaultOf(mailed.error()) != MailFault::Server)
                mailed = attempt([&] { sendMail(*rules.mail, {rule.to, notice.subject, notice.text}, rule.to, job); });
            note(rule.to.join(", "), mailed);
        }
        if (!rule.webhookVariable.isEmpty())
            note(rule.webhookVariable, attempt([&] { postToWebhook(workspace, rule.webhookVariable, notice, job); }));
    }
    return outcomes;
}

} // namespace studio
