// A folder on an SFTP server.
#include "core/source/file_sets.h"
#include "core/source/remote/remote_folder.h"
#include "core/source/remote/ssh_link.h"

#include <libssh/sftp.h>

#include <cstring>
#include <fcntl.h>

namespace studio {
namespace {

class SftpRemote : public RemoteFolder {
public:
    explicit SftpRemote(const RemoteAccess& access) : RemoteFolder(access), m_link(access) {
        m_link.connect();
        m_sftp.reset(m_link.watched([this] { return sftp_new(m_link.session()); }));
        if (!m_sftp || m_link.watched([this] { return sftp_init(sftp()); }) != SSH_OK)
            m_link.failWith(Text::tr("The server offers no SFTP (%1).").arg(ssh_get_error(m_link.session())));
    }
    // Closing waits for the server too.
    ~SftpRemote() override {
        m_link.watched([this] {
            m_sftp.reset();
            return true;
        });
    }
    Q_DISABLE_COPY_MOVE(SftpRemote)

    std::vector<RemoteFile> list(const ListingOrder& order) override {
        const QByteArray folder = m_access.folder();
        const auto listing = opened(m_link.watched([&] { return sftp_opendir(sftp(), onServer(folder).constData()); }),
                                    sftp_closedir, folder);
        std::vector<RemoteFile> files;
        while (const Attributes next = attributes([&] { return sftp_readdir(sftp(), listing.get()); })) {
            const QByteArray path = folder + next->name;
            if (std::strchr(next->name, '/') != nullptr || !isTakenByAny(order.patterns, fileAt(path, 0, 0).name))
                continue;
            if (auto file = next->type == SSH_FILEXFER_TYPE_SYMLINK ? find(path) : fileOf(path, *next))
                files.push_back(std::move(*file));
        }
        if (sftp_dir_eof(listing.get()) == 0)
            failAt(folder);
        return files;
    }

private:
    using Attributes = std::unique_ptr<sftp_attributes_struct, void (*)(sftp_attributes)>;

    struct ReadRequest {
        int id;
        uint32_t size;
    };

    sftp_session sftp() const { return m_sftp.get(); }
    static QByteArray onServer(const QByteArray& path) { return path.startsWith("/~/") ? '.' + path.sliced(2) : path; }

    Attributes attributes(const std::function<sftp_attributes()>& call) {
        return {m_link.watched(call), sftp_attributes_free};
    }

    template <class Handle>
    std::shared_ptr<Handle> opened(Handle* handle, int (*close)(Handle*), const QByteArray& path) {
        if (handle == nullptr)
            failAt(path);
        return {handle, [this, close](Handle* done) { m_link.watched([&] { return close(done); }); }};
    }

    static std::optional<RemoteFile> fileOf(const QByteArray& path, const sftp_attributes_struct& found) {
        if (found.type == SSH_FILEXFER_TYPE_DIRECTORY)
            return folderAt(path);
        if (found.type != SSH_FILEXFER_TYPE_REGULAR && found.type != SSH_FILEXFER_TYPE_UNKNOWN)
            return std::nullopt;
        return fileAt(path, qint64(found.size), qint64(found.mtime) * 1000);
    }

    [[noreturn]] void failAt(const QByteArray& path) const {
        m_link.failWith(QString::fromUtf8(path + ": " + ssh_get_error(m_link.session())));
    }

    std::optional<RemoteFile> find(const QByteArray& path) override {
        // libssh keeps the last code when the connection fails.
        sftp()->errnum = SSH_FX_OK;
        const Attributes found = attributes([&] { return sftp_stat(sftp(), onServer(path).constData()); });
        if (!found && sftp_get_error(sftp()) != SSH_FX_NO_SUCH_FILE && sftp_get_error(sftp()) != SSH_FX_NO_SUCH_PATH)
            failAt(path);
        return found ? fileOf(path, *found) : std::nullopt;
    }

    // Many reads are under way at once, or each would cost a round trip.
    void read(const QByteArray& path, qint64 size, Download& into) override {
        constexpr size_t readsUnderWay = 64;
        constexpr uint32_t usualReadSize = 64 << 10;
        const auto file =
            opened(m_link.watched([&] { return sftp_open(sftp(), onServer(path).constData(), O_RDONLY, 0); }),
                   sftp_close, path);
        std::string buffer(usualReadSize, '\0');
        std::deque<ReadRequest> requests;
        const auto receive = [&] {
            const ReadRequest request = requests.front();
            requests.pop_front();
            const int count = m_link.watched(
                [&] { return sftp_async_read(file.get(), buffer.data(), request.size, uint32_t(request.id)); });
            if (count < 0)
                failAt(path);
            return uint32_t(count);
        };
        for (qint64 asked = 0; into.size() < size;) {
            for (; requests.size() < readsUnderWay && asked < size; asked += requests.back().size) {
                const auto wanted = uint32_t(std::min<qint64>(std::ssize(buffer), size - asked));
                sftp_seek64(file.get(), uint64_t(asked));
                requests.push_back({m_link.watched([&] { return sftp_async_read_begin(file.get(), wanted); }), wanted});
                if (requests.back().id < 0)
                    failAt(path);
            }
            const uint32_t wanted = requests.front().size;
            const uint32_t count = receive();
            if (count == 0)
                return;
            into.add({buffer.data(), count});
            if (count == wanted)
                continue;
            // The server sends less at once, so the later reads would leave gaps.
            while (!requests.empty())
                receive();
            asked = into.size();
            buffer.resize(count);
        }
    }

    void remove(const QByteArray& path) override {
        if (m_link.watched([&] { return sftp_unlink(sftp(), onServer(path).constData()); }) != SSH_OK)
            failAt(path);
    }

    void move(const QByteArray& path, const QByteArray& target) override {
        constexpr mode_t forEverybody = 0777;
        for (const QByteArray& folder : foldersToMake(path, target))
            m_link.watched([&] { return sftp_mkdir(sftp(), onServer(folder).constData(), forEverybody); });
        if (m_link.watched([&] {
                return sftp_rename(sftp(), onServer(path).constData(), onServer(target).constData());
            }) != SSH_OK)
            failAt(target);
    }

    SshLink m_link;
    std::unique_ptr<sftp_session_struct, void (*)(sftp_session)> m_sftp{nullptr, sftp_free};
};

} // namespace

std::unique_ptr<Remote> openSftpRemote(const RemoteAccess& access) {
    return std::make_unique<SftpRemote>(access);
}

} // namespace studio
