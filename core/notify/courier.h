// Takes notices, oldest first, to those whom today's rules name. A destination that fails gets no later one from it.
#pragma once

#include "core/history/history.h"
#include "core/notify/notice_rules.h"

namespace studio {

class Courier {
public:
    // A destination is a mail address, or the variable of a webhook.
    struct Errand {
        Notice notice;
        QString importName; // today's
        QStringList told;   // the destinations that have it
        // Called as soon as these have it too.
        std::function<void(const QStringList& destinations)> arrived;
    };

    struct Outcome {
        QStringList failures;
        bool waits = false; // for an earlier notice
    };

    Courier(const Workspace& workspace, History& history, const Job& job);

    // Call it after listing the notices, so that none is judged by rules older than itself.
    void readRules();
    // A fault that lies with no destination, as in the rules or in history, makes all later notices wait.
    Outcome deliver(const Errand& errand);

private:
    Outcome visitDestinations(const Errand& errand);
    std::vector<const NoticeRule*> rulesFor(const Errand& errand) const;
    Mail mailOf(const Errand& errand, const NoticeRule& rule) const;
    void send(const Mail& mail, const QStringList& recipients, const Errand& errand, Outcome& outcome);
    void noteFailure(const Error& error, const QStringList& destinations, Outcome& outcome);
    bool isBlocked(const QString& destination) const { return m_blocked.contains(destination, Qt::CaseInsensitive); }

    const Workspace& m_workspace;
    History& m_history;
    const Job& m_job;
    Result<NoticeRules> m_rules;
    QStringList m_blocked;
    bool m_isMailDown = false;
    bool m_hasHalted = false;
};

} // namespace studio
