// What a file holds under any compression, to be read from its start as often as needed.
#pragma once

#include "core/read/archives/members.h"

#include <QMap>

#include <functional>

namespace studio {

struct Format;

// prices.csv for prices.csv.gz.
QString withoutPackingSuffix(const QString& path);

class FileContent {
public:
    // Fails on a file that no format can read, and names what it is.
    // Of an archive, it is the first of the files that the format's "member" takes.
    explicit FileContent(const QString& path, const Job& job = {}, const QJsonObject& format = {});
    // The file's own content, or that of each member that the format takes, in name order.
    static std::vector<std::function<FileContent()>> eachOf(const QString& path, const Job& job,
                                                            const QJsonObject& format);
    // All the files that an archive holds, in name order. Empty if it is none.
    static QStringList membersOf(const QString& path, const Job& job = {});

    // For messages. One of several members has its own path after the archive's.
    const QString& path() const { return m_path; }
    // Its path in the archive, if it came from one.
    const QString& member() const { return m_member; }
    // The name that tells the format: that of the file inside an archive.
    const QString& name() const { return m_name; }
    const std::shared_ptr<InputFile>& input() const { return m_input; }
    // The format that recognised the content as its own, or null.
    const Format* format() const { return m_format; }

    // What a format can recognise it by: its first 4 KB, and if it is a zip, the unpacked size of each member.
    const QByteArray& start() const { return m_start; }
    const QMap<QString, qint64>& zipMembers() const { return m_zipMembers; }

    std::shared_ptr<ByteSource> bytes() const { return m_openBytes(); }
    // For reading out of order. What came packed is first copied to a file that lasts as long as it is open.
    const std::shared_ptr<InputFile>& file() const;
    // The one that a byte order mark names, or nothing.
    QString markedEncoding() const;
    // As UTF-8. Fails if the content is not text.
    std::shared_ptr<ByteSource> text(const QString& encoding) const;

private:
    explicit FileContent(std::shared_ptr<InputFile> input, Job job);
    void unpack();
    void enter(const PackedFile& member, bool isOneOfSeveral);
    std::optional<Archive> archive() const;
    void recognise();

    Job m_job;
    std::shared_ptr<InputFile> m_input;
    mutable std::shared_ptr<InputFile> m_file;
    QString m_path;
    QString m_member;
    QString m_name;
    std::function<std::shared_ptr<ByteSource>()> m_openBytes;
    QByteArray m_start;
    QMap<QString, qint64> m_zipMembers;
    const Format* m_format = nullptr;
};

} // namespace studio
