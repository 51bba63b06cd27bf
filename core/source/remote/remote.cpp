#include "core/source/remote/remote.h"

namespace studio {

std::unique_ptr<Remote> openRemote(const RemoteAccess& access) {
    static const std::map<QString, std::unique_ptr<Remote> (*)(const RemoteAccess&)> byScheme{
        {"sftp", openSftpRemote},  {"ftp", openFtpRemote}, {"ftps", openFtpRemote},  {"http", openHttpRemote},
        {"https", openHttpRemote}, {"s3", openS3Remote},   {"imap", openImapRemote}, {"imaps", openImapRemote}};
    return byScheme.at(access.url.scheme())(access);
}

} // namespace studio
