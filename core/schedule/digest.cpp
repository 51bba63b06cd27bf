#include "core/schedule/digest.h"

#include "core/base/text.h"
#include "core/notify/notice_texts.h"
#include "core/run/outbox/tasks/message.h"
#include "core/schedule/next_run.h"
#include "core/schedule/status.h"

namespace studio {
namespace {

// Its text is the time of the last one.
QString digestNoteOf(const NoticeRule& rule) {
    return "digest " + rule.digestKey();
}

QDateTime lastDigestOf(History& history, const NoticeRule& rule) {
    return QDateTime::fromString(history.store().note(everyImport, digestNoteOf(rule)), Qt::ISODateWithMs);
}

// History can be long, so it is read back only as far as needed.
std::vector<Load> loadsForDigest(History& history, const QString& importName, const QDateTime& since) {
    for (qint64 limit = 16;; limit *= 8) {
        std::vector<Load> loads = history.select({.importName = importName, .isReal = true, .limit = limit});
        if (std::ssize(loads) == limit && loads.back().started > since)
            continue;
        std::erase_if(loads, [&](const Load& load) { return std::max(load.started, load.applied) <= since; });
        return loads;
    }
}

QString digestEntryOf(const ImportStatus& status, History& history, const QDateTime& since) {
    constexpr qsizetype longestReason = 400;
    const ImportOverview& import = status.overview;
    QStringList lines{
        (import.name + ": " + healthNames()[int(status.health)] + ". " + status.reason.simplified().left(longestReason))
            .trimmed()};
    const std::vector<Load> loads = loadsForDigest(history, import.name, since);
    LoadCounts counts;
    for (const Load& load : loads)
        counts += load.status == LoadStatus::Applied ? load.counts() : LoadCounts();
    const qint64 applied = std::ranges::count(loads, LoadStatus::Applied, &Load::status);
    lines << (applied > 0 ? Text::tr("Loads applied: %1 (%2).").arg(grouped(applied), describeCounts(counts))
                          : Text::tr("No load was applied."));
    for (const auto& [text, count] : std::initializer_list<std::pair<QString, qint64>>{
             {Text::tr("Loads that failed: %1."), std::ranges::count(loads, LoadStatus::Failed, &Load::status)},
             {Text::tr("Rows that are still bad: %1."), import.badRows.count},
             {Text::tr("Findings that nobody has looked at: %1."), status.openFindings()},
             {Text::tr("Loads and tasks that are owed: %1."),
              std::ssize(import.owedLoads) + std::ssize(import.stuckTasks)}}) {
        if (count > 0)
            lines << text.arg(grouped(count));
    }
    return lines.join("\n  ");
}

Notice digestNoticeOf(const NoticeRule& rule, const std::vector<ImportStatus>& statuses, History& history,
                      const QDateTime& since) {
    QStringList urgent;
    QStringList others;
    for (const ImportStatus& status : statuses) {
        if (rule.covers(status.overview.name))
            (status.needsPerson() ? urgent : others) << digestEntryOf(status, history, since);
    }
    QStringList paragraphs{
        Text::tr("Since %1:").arg(since.toTimeZone(rule.digestSchedule.timeZone).toString("yyyy-MM-dd HH:mm t"))};
    paragraphs << urgent << others;
    if (!urgent.isEmpty())
        paragraphs << Text::tr("The Overview in Import Studio shows what to do for each.");
    return {.event = NoticeEvent::Digest,
            .subject = urgent.isEmpty() ? Text::tr("Import Studio digest: no import is in trouble")
                                        : Text::tr("Import Studio digest: trouble in %1 of %2 imports")
                                              .arg(urgent.size())
                                              .arg(urgent.size() + others.size()),
            .text = paragraphs.join("\n\n"),
            .digest = rule.digestKey()};
}

} // namespace

Digests::Digests(Workspace workspace)
    : m_workspace(std::move(workspace)),
      m_edited(m_workspace.definitions().version(noticesDocument).value_or(DocumentVersion()).edited),
      m_rules(attempt([this] { return readNoticeRules(m_workspace).rules; }).value_or(std::vector<NoticeRule>())) {
    std::erase_if(m_rules, [](const NoticeRule& rule) { return !rule.tellsOf(NoticeEvent::Digest); });
}

// A new rule counts from just before it was written, so that one for this very minute is due.
bool Digests::isDue(const NoticeRule& rule, const QDateTime& last, const QDateTime& now) const {
    const QDateTime next = nextRun(rule.digestSchedule, last.isValid() ? last : std::min(now, m_edited).addSecs(-60));
    return next.isValid() && next <= now;
}

bool Digests::isAnyDue(History& history, const QDateTime& now) const {
    return std::ranges::any_of(m_rules,
                               [&](const NoticeRule& rule) { return isDue(rule, lastDigestOf(history, rule), now); });
}

void Digests::owe(History& history, const Job& job) const {
    const QDateTime now = job.now();
    if (!isAnyDue(history, now))
        return;
    const std::vector<ImportStatus> statuses = statusOf(m_workspace, job);
    for (const NoticeRule& rule : m_rules) {
        const QDateTime last = lastDigestOf(history, rule);
        if (!isDue(rule, last, now))
            continue;
        const Notice digest = digestNoticeOf(rule, statuses, history, last.isValid() ? last : now.addDays(-1));
        job.reach("owe a digest");
        history.inOneStep([&] {
            // Another program may have been quicker.
            if (lastDigestOf(history, rule) != last)
                return;
            history.store().setNote(everyImport, digestNoteOf(rule), now.toString(Qt::ISODateWithMs));
            oweMessages(history, {digest});
        });
    }
}

} // namespace studio
