#include "core/store/team/mirror.h"

namespace studio {

void Mirror::catchUp(const Job& job) {
    const std::scoped_lock lock(m_mutex);
    listen(job);
    // The server sends what it has to announce ahead of its answer.
    m_link->script("SELECT", job);
    for (const QString& name : m_link->takeNotifications()) {
        for (Answers& answers : m_answers) {
            if (answers.byName.remove(name))
                answers.changed << name;
        }
    }
}

StoreRows Mirror::read(const QString& sql, const QString& name, const Job& job) {
    const std::scoped_lock lock(m_mutex);
    if (!m_answers[sql].byName.contains(name)) {
        listen(job);
        ask(sql, m_answers[sql], name, job);
    }
    return m_answers[sql].byName[name];
}

// Whatever was announced while nobody listened is lost, and with it the trust in every answer.
void Mirror::listen(const Job& job) {
    if (m_link && m_link->isIdle())
        return;
    m_link.reset();
    m_answers.clear();
    std::unique_ptr<StoreLink> link = m_connect(job);
    link->script("LISTEN import_studio", job);
    m_link = std::move(link);
}

void Mirror::ask(const QString& sql, Answers& answers, const QString& name, const Job& job) {
    QSet<QString> names = answers.changed + QSet{name};
    if (answers.byName.isEmpty()) {
        for (const StoreRow& row : m_link->script("SELECT name FROM documents WHERE path LIKE 'imports/%'", job))
            names << row.text(0);
    }
    const StoreRows rows = m_link->run(sql, {QStringList(names.values())}, job);
    answers.changed.clear();
    for (const QString& asked : names)
        answers.byName[asked] = {};
    for (const StoreRow& row : rows)
        answers.byName[row.text(0)].push_back(row);
}

} // namespace studio
