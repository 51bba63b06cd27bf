#include "core/prepare/infolink.h"

#include "core/base/json.h"
#include "core/base/text.h"

#include <QEventLoop>
#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QThread>
#include <QTimer>

namespace studio {
namespace {

constexpr int cancelCheckMilliseconds = 25;
constexpr qint64 maxAnswerBytes = 1 << 20;
// A job can run for an hour, and one lost poll should not end it.
constexpr int maxUnansweredPolls = 3;

QString percentEncoded(const QString& text) {
    return QString::fromLatin1(QUrl::toPercentEncoding(text));
}

} // namespace

InfoLink::InfoLink(InfoLinkSettings settings, const Job& job)
    : m_settings(std::move(settings)), m_job(job), m_deadline(qRound64(m_settings.timeoutMinutes * 60'000)) {
    if (!m_settings.baseUrl.path().endsWith('/'))
        m_settings.baseUrl.setPath(m_settings.baseUrl.path() + '/');
}

QString InfoLink::start(const QString& scenario) {
    const QJsonObject operation{{"opName", "RunScenario"}, {"opParams", QJsonObject{{"scenario", scenario}}}};
    const QJsonObject body{{"apiKey", m_settings.apiKey}, {"appId", m_settings.appId}, {"operation", operation}};
    const QJsonValue jobId = resultOf(fetch("executeJob.jsp", compactJson(body).toUtf8())).value("jobId");
    QString number = jobId.isDouble() ? QString::number(jobId.toInteger()) : jobId.toString();
    if (number.isEmpty())
        failWith(Text::tr("The service gave no job number."));
    return number;
}

void InfoLink::waitFor(const QString& jobId, const std::function<void(const QString&)>& onStatus) {
    const QString page = "getJobStatus.jsp?apiKey=" + percentEncoded(m_settings.apiKey) +
                         "&appId=" + percentEncoded(m_settings.appId) + "&jobId=" + percentEncoded(jobId);
    QString status;
    for (int unanswered = 0;;) {
        m_job.advance(Text::tr("Waiting for the InfoLink service"), 0, 0);
        const Result<QByteArray> answer = attempt([&] { return fetch(page); });
        unanswered = answer ? 0 : unanswered + 1;
        if (answer || unanswered == maxUnansweredPolls) {
            const QString latest = resultOf(valueOrFail(answer)).value("status").toString();
            if (std::exchange(status, latest) != latest)
                onStatus(withoutKey(status));
        }
        if (status == "completed")
            return;
        if (status == "completedWithError" || status == "stopped")
            failWith(Text::tr("Job %1 ended as %2.").arg(jobId, quoted(status)));
        for (const QDeadlineTimer pause(qRound64(m_settings.pollSeconds * 1000)); !pause.hasExpired();) {
            stopIfOver();
            QThread::msleep(cancelCheckMilliseconds);
        }
        stopIfOver();
    }
}

QByteArray InfoLink::fetch(const QString& page, const QByteArray& body) {
    QNetworkAccessManager network;
    QNetworkRequest request(m_settings.baseUrl.resolved(QUrl("api/v1/" + page)));
    // A redirect would carry the key to wherever it points.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    const std::unique_ptr<QNetworkReply> reply(body.isEmpty() ? network.get(request) : network.post(request, body));

    QEventLoop loop;
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QTimer checks;
    QObject::connect(&checks, &QTimer::timeout, &loop, &QEventLoop::quit);
    for (checks.start(cancelCheckMilliseconds); !reply->isFinished(); loop.exec()) {
        stopIfOver();
        if (reply->bytesAvailable() > maxAnswerBytes)
            failWith(Text::tr("The answer is not from an InfoLink service."), "baseUrl");
    }
    const int code = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (code >= 300)
        failWith(Text::tr("The service answered with HTTP status %1.").arg(code), "baseUrl");
    if (reply->error() != QNetworkReply::NoError)
        failWith(Text::tr("The service cannot be reached. %1").arg(reply->errorString()), "baseUrl");
    return reply->readAll();
}

QJsonObject InfoLink::resultOf(const QByteArray& answer) const {
    const QJsonObject json = QJsonDocument::fromJson(answer).object();
    if (json["status"] == "error")
        failWith(Text::tr("The service reports an error: %1").arg(json["result"]["message"].toString()));
    if (!json["result"].isObject())
        failWith(Text::tr("The answer is not from an InfoLink service."), "baseUrl");
    return json["result"].toObject();
}

void InfoLink::stopIfOver() const {
    m_job.stopIfCancelled();
    if (m_deadline.hasExpired())
        failWith(Text::tr("The job did not end within %1 min (\"timeoutMinutes\").").arg(m_settings.timeoutMinutes),
                 "timeoutMinutes");
}

QString InfoLink::withoutKey(QString text) const {
    const QString& key = m_settings.apiKey;
    return key.isEmpty() ? text : text.replace(percentEncoded(key), "***").replace(key, "***");
}

void InfoLink::failWith(const QString& cause, const QString& setting) const {
    fail(ErrorKind::Environment, m_settings.baseUrl.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery),
         withoutKey(cause), setting);
}

} // namespace studio
