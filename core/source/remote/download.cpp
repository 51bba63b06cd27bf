#include "core/source/remote/download.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/source/fitting_name.h"

#include <QRegularExpression>

namespace studio {
namespace {

constexpr qint64 bytesInMegabyte = 1 << 20;

} // namespace

Download::Download(const RemoteAccess& access, const QString& folder, QString name, qint64 size)
    : m_access(access), m_name(std::move(name)), m_phase(Text::tr("Fetching %1").arg(m_name)),
      m_limit(access.settings.number("maxMegabytes")), m_expected(size), m_file(folder + '/' + randomToken()) {
    checkSize(size);
    access.job.report({m_phase});
    makeFolder(folder);
    openFile(m_file, QIODevice::WriteOnly | QIODevice::Unbuffered);
}

Download::~Download() {
    if (m_file.isOpen())
        m_file.remove();
}

void Download::add(std::string_view bytes) {
    constexpr qint64 flushedAtOnce = 8 * bytesInMegabyte;
    m_access.job.stopIfCancelled();
    const qint64 before = std::exchange(m_size, m_size + std::ssize(bytes));
    checkSize(m_size);
    writeBytes(m_file, bytes);
    m_hasher.add(bytes);
    if (before / bytesInMegabyte != m_size / bytesInMegabyte)
        m_access.job.report({m_phase, m_expected > 0 ? std::min(1.0, double(m_size) / double(m_expected)) : -1});
    // The disk then works while the rest arrives.
    if (before / flushedAtOnce != m_size / flushedAtOnce)
        startWriteback(m_file);
}

DownloadedFile Download::finish(qint64 modified) {
    m_file.close();
    return {m_name, m_file.fileName(), m_size, m_hasher.result().toHex(), modified};
}

void Download::checkSize(qint64 size) const {
    if (double(size) > m_limit * bytesInMegabyte)
        m_access.failWith(
            Text::tr("%1 is larger than the %2 MB that \"maxMegabytes\" allows.").arg(m_name, QString::number(m_limit)),
            "maxMegabytes");
}

QString plainFileName(const QString& name) {
    static const QRegularExpression control(R"(\p{Cc})");
    // The expression matches nothing in a text that has half of a surrogate pair.
    return fittingName(QString::fromUtf8(name.sliced(name.lastIndexOf('/') + 1).toUtf8()).replace(control, "_"));
}

QString offeredFileName(const QString& name) {
    static const QRegularExpression hiding(R"(\A[. ]+)");
    return plainFileName(name.sliced(name.lastIndexOf('\\') + 1)).remove(hiding);
}

} // namespace studio
