#include "core/notify/events.h"

#include "core/notify/notice_rules.h"
#include "core/notify/notice_texts.h"
#include "core/notify/troubles.h"
#include "core/read/headers.h"

namespace studio {
namespace {

class RaisedNotices {
public:
    RaisedNotices(const Workspace& workspace, History& history, const QString& importName)
        : troubles(history, importName), m_importName(importName),
          m_rules(attempt([&] { return readNoticeRules(workspace); })) {}

    bool wants(NoticeEvent event) const {
        return !m_rules || std::ranges::any_of(m_rules->rules, [&](const NoticeRule& rule) {
            return rule.tellsOf(event) && rule.covers(m_importName);
        });
    }

    void raise(Notice notice) {
        if (wants(notice.event))
            all.push_back(std::move(notice));
    }

    void raiseOnce(const QString& trouble, Notice notice) {
        if (troubles.wasTold(trouble))
            return;
        troubles.note(trouble, wants(notice.event));
        raise(std::move(notice));
    }

    Troubles troubles;
    Notices all;

private:
    QString m_importName;
    Result<NoticeRules> m_rules;
};

// Mended rows have the headers of the load that they came from, so they neither bring new ones nor count as the last.
QStringList headersNewIn(History& history, const Load& load) {
    constexpr qint64 mostLoadsLookedAt = 20;
    const auto isWhole = [](const Load& one) {
        return std::ranges::all_of(one.files, [](const LoadFile& file) { return file.kind.isWhole; });
    };
    if (!isWhole(load) ||
        std::ranges::all_of(load.files, [](const LoadFile& file) { return file.unmappedHeaders.isEmpty(); }))
        return {};
    const std::vector<Load> applied = history.loadsWithStatus(LoadStatus::Applied, load.importName, mostLoadsLookedAt);
    const auto last = std::ranges::find_if(applied, [&](const Load& one) { return one.id != load.id && isWhole(one); });
    QStringList added;
    for (size_t index = 0; last != applied.end() && index < std::min(load.files.size(), last->files.size()); ++index) {
        QSet<QString> known;
        for (const QString& header : last->files[index].headers)
            known << comparableHeader(header);
        for (const QString& header : load.files[index].unmappedHeaders) {
            if (!known.contains(comparableHeader(header)))
                added << header;
        }
    }
    added.removeDuplicates();
    return added;
}

// Such a task has given its load a reason, and the import has not recovered while it fails.
bool hasFailingTask(History& history, const QString& importName) {
    return std::ranges::any_of(history.store().tasks(importName), [&](const OwedTask& task) {
        if (task.tries == 0 || task.load == 0)
            return false;
        const Load load = history.load(task.load);
        return load.status == LoadStatus::Applied && load.errorKind.has_value();
    });
}

void raiseForAppliedLoad(RaisedNotices& raised, History& history, const Load& load) {
    if (raised.troubles.any() && hasFailingTask(history, load.importName)) {
        for (const NoticeEvent over : {NoticeEvent::Failed, NoticeEvent::Held, NoticeEvent::Late})
            raised.troubles.forget(nameOf(over));
    } else if (raised.troubles.any()) {
        raised.troubles.end();
        raised.raise(recoveredNotice(load));
    }
    raised.raise(appliedNotice(load));
    if (newBadRowsOf(load) > 0 && raised.wants(NoticeEvent::BadRows))
        raised.raise(badRowsNotice(load, history.problems().groups({.load = load.id, .kind = ProblemKind::Bad})));
    if (!raised.wants(NoticeEvent::NewColumns))
        return;
    if (const QStringList headers = headersNewIn(history, load); !headers.isEmpty())
        raised.raise(newColumnsNotice(load, headers));
}

} // namespace

Notices noticesOfLoad(const Workspace& workspace, History& history, LoadStatus before, const Load& load) {
    if (!workspace.definitions().has(noticesDocument))
        return {};
    RaisedNotices raised(workspace, history, load.importName);
    const QString held = nameOf(NoticeEvent::Held);
    const bool hasFindings = before == LoadStatus::Running && load.hasRows() && !load.findings.empty();
    if (load.status == LoadStatus::Applied)
        raiseForAppliedLoad(raised, history, load);
    else if (load.status == LoadStatus::Failed)
        raised.raiseOnce(troubleOf(nameOf(NoticeEvent::Failed), load), failedNotice(load));
    else if (load.status == LoadStatus::Held)
        raised.raiseOnce(troubleOf(held, load), heldNotice(load));
    else if (before == LoadStatus::Held && load.status == LoadStatus::Refused)
        raised.troubles.forget(held);
    if (hasFindings && load.status == LoadStatus::Held)
        raised.raiseOnce(troubleOf(held + " finding", load), findingNotice(load));
    else if (hasFindings)
        raised.raise(findingNotice(load));
    return std::move(raised.all);
}

Notices noticesOfFailedTask(const Workspace& workspace, History& history, const Load& load, const QString& reason) {
    if (!workspace.definitions().has(noticesDocument))
        return {};
    RaisedNotices raised(workspace, history, load.importName);
    raised.raiseOnce(troubleOf("task", reason), failedTaskNotice(load, reason));
    return std::move(raised.all);
}

bool isLatenessNews(const Workspace& workspace, History& history, const QString& importName) {
    if (!workspace.definitions().has(noticesDocument))
        return false;
    const RaisedNotices raised(workspace, history, importName);
    return !raised.troubles.any() || (raised.wants(NoticeEvent::Late) &&
                                      !raised.troubles.wasTold(troubleOf(nameOf(NoticeEvent::Late), QString())));
}

Notices noticesOfLateness(const Workspace& workspace, History& history, const QString& importName, double hours) {
    const qint64 latest = history.latestLoad(importName);
    RaisedNotices raised(workspace, history, importName);
    raised.raiseOnce(troubleOf(nameOf(NoticeEvent::Late), QString()),
                     lateNotice(latest > 0 ? history.load(latest) : Load{.importName = importName}, hours));
    return std::move(raised.all);
}

} // namespace studio
