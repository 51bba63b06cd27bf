// Answers of a team's store that are kept until it announces a change, so that a look at all imports is a few queries.
#pragma once

#include "core/store/team/store_link.h"

#include <QHash>
#include <QSet>

#include <mutex>

namespace studio {

// Safe from any thread.
class Mirror {
public:
    using Connect = std::function<std::unique_ptr<StoreLink>(const Job&)>;

    explicit Mirror(Connect connect) : m_connect(std::move(connect)) {}

    // Forgets all that has changed up to now.
    void catchUp(const Job& job);
    // The query takes a list of names as $1, and gives the name that each row is for as its first column. The first
    // time, it is asked for all imports.
    StoreRows read(const QString& sql, const QString& name, const Job& job);

private:
    struct Answers {
        QHash<QString, StoreRows> byName;
        QSet<QString> changed;
    };

    // Both need m_mutex.
    void listen(const Job& job);
    void ask(const QString& sql, Answers& answers, const QString& name, const Job& job);

    const Connect m_connect;
    std::mutex m_mutex;
    std::unique_ptr<StoreLink> m_link;
    QHash<QString, Answers> m_answers; // by query
};

} // namespace studio
