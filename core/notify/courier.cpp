#include "core/notify/courier.h"

#include "core/notify/bad_rows_mail.h"
#include "core/notify/webhook.h"

namespace studio {

Courier::Courier(const Workspace& workspace, History& history, const Job& job)
    : m_workspace(workspace), m_history(history), m_job(job) {}

void Courier::readRules() {
    m_rules = attempt([this] { return readNoticeRules(m_workspace); });
}

Courier::Outcome Courier::deliver(const Errand& errand) {
    if (m_hasHalted)
        return {.waits = true};
    const Result<Outcome> outcome = attempt([&] { return visitDestinations(errand); });
    m_hasHalted = !outcome;
    return outcome ? *outcome : Outcome{.failures = {outcome.error().message()}};
}

Courier::Outcome Courier::visitDestinations(const Errand& errand) {
    if (!m_rules)
        throw Failure(m_rules.error());
    m_job.reach("send a notice");
    Outcome outcome;
    QStringList seen = errand.told;
    const auto isDue = [&](const QString& destination, bool isDown) {
        if (destination.isEmpty() || seen.contains(destination, Qt::CaseInsensitive))
            return false;
        seen << destination;
        const bool waits = isDown || isBlocked(destination);
        outcome.waits = outcome.waits || waits;
        return !waits;
    };
    for (const NoticeRule* rule : rulesFor(errand)) {
        QStringList recipients;
        for (const QString& address : rule->to) {
            if (isDue(address, m_isMailDown))
                recipients << address;
        }
        if (!recipients.isEmpty()) {
            const Result<Mail> mail = attempt([&] { return mailOf(errand, *rule); });
            mail ? send(*mail, recipients, errand, outcome) : noteFailure(mail.error(), recipients, outcome);
        }
        if (const QString& hook = rule->webhookVariable; isDue(hook, false)) {
            const Result<void> posted = attempt([&] { postToWebhook(m_workspace, hook, errand.notice, m_job); });
            posted ? errand.arrived({hook}) : noteFailure(posted.error(), {hook}, outcome);
        }
    }
    return outcome;
}

// An address that several of them name gets one mail, so those with a workbook come first.
std::vector<const NoticeRule*> Courier::rulesFor(const Errand& errand) const {
    const Notice& notice = errand.notice;
    std::vector<const NoticeRule*> rules;
    for (const bool attaches : {true, false}) {
        for (const NoticeRule& rule : m_rules->rules) {
            if (rule.attaches != attaches || !rule.tellsOf(notice.event))
                continue;
            if (notice.event == NoticeEvent::Digest ? rule.digestKey() == notice.digest
                                                    : rule.covers(notice.importName) || rule.covers(errand.importName))
                rules.push_back(&rule);
        }
    }
    return rules;
}

Mail Courier::mailOf(const Errand& errand, const NoticeRule& rule) const {
    const Notice& notice = errand.notice;
    Mail mail{.to = rule.to, .subject = notice.subject, .text = notice.text, .id = notice.id, .time = notice.time};
    if (rule.attaches && notice.event != NoticeEvent::Late && notice.load["bad"].toInteger() > 0)
        attachBadRows(mail, m_workspace, m_history.load(notice.load["load"].toInteger()), m_job);
    return mail;
}

void Courier::send(const Mail& mail, const QStringList& recipients, const Errand& errand, Outcome& outcome) {
    const Result<void> sent = attempt([&] { sendMail(*m_rules->mail, mail, recipients, m_job); });
    if (sent)
        return errand.arrived(recipients);
    const MailFault fault = mailFaultOf(sent.error());
    m_isMailDown = fault == MailFault::Server;
    if (fault != MailFault::Recipient || recipients.size() == 1)
        return noteFailure(sent.error(), recipients, outcome);
    // One mistyped address must not keep the mail from the others.
    for (const QString& address : recipients) {
        if (!m_isMailDown)
            send(mail, {address}, errand, outcome);
    }
}

void Courier::noteFailure(const Error& error, const QStringList& destinations, Outcome& outcome) {
    m_job.stopIfCancelled();
    m_blocked << destinations;
    outcome.failures << error.message();
}

} // namespace studio
