// The daily notice of how all imports stand, and of what they loaded since the last one.
#pragma once

#include "core/history/history.h"
#include "core/notify/notice_rules.h"

namespace studio {

class Digests {
public:
    // Faulty rules have none.
    explicit Digests(Workspace workspace);

    bool isAnyDue(History& history, const QDateTime& now) const;
    // Makes those owed that are due. Days that were missed collapse into one.
    void owe(History& history, const Job& job) const;

private:
    bool isDue(const NoticeRule& rule, const QDateTime& last, const QDateTime& now) const;

    Workspace m_workspace;
    QDateTime m_edited;
    std::vector<NoticeRule> m_rules;
};

} // namespace studio
