// A client for the InfoLink service, which runs the EnterworksDiff utility: start, poll, time out, cancel.
#pragma once

#include "core/base/job.h"

#include <QDeadlineTimer>
#include <QJsonObject>
#include <QUrl>

namespace studio {

struct InfoLinkSettings {
    QUrl baseUrl;
    QString appId;
    QString apiKey; // no message holds it
    double timeoutMinutes = 0;
    double pollSeconds = 0;
};

// The time limit counts from its construction. Every failure is the environment's.
class InfoLink {
public:
    InfoLink(InfoLinkSettings settings, const Job& job);

    // Returns the job's number.
    QString start(const QString& scenario);
    // Returns once the job has completed without an error. `onStatus` gets each status that differs from the last.
    void waitFor(const QString& jobId, const std::function<void(const QString&)>& onStatus);

private:
    // Posts the body, if there is one.
    QByteArray fetch(const QString& page, const QByteArray& body = {});
    QJsonObject resultOf(const QByteArray& answer) const;
    void stopIfOver() const;
    QString withoutKey(QString text) const;
    [[noreturn]] void failWith(const QString& cause, const QString& setting = {}) const;

    InfoLinkSettings m_settings;
    const Job& m_job;
    QDeadlineTimer m_deadline;
};

} // namespace studio
