#include "core/source/remote/browsing.h"

#include "core/base/files.h"
#include "core/base/keychain.h"
#include "core/definition/operation.h"

#include <QDir>
#include <QTemporaryDir>

namespace studio {
namespace {

RemoteAccess accessOfBrowser(const RemoteBrowser& browser, const Job& job) {
    const Schedule schedule = attempt([&] {
                                  return readSchedule(browser.import["schedule"].toObject());
                              }).value_or(Schedule{.timeZone = QTimeZone::systemTimeZone()});
    return {browser.workspace, readRemoteSettings(browser.import["source"]["remote"].toObject()), schedule.timeZone,
            job, browser.typedPassword};
}

} // namespace

std::vector<RemoteFile> RemoteBrowser::list(const Job& job) const {
    const RemoteAccess access = accessOfBrowser(*this, job);
    std::vector<RemoteFile> files = openRemote(access)->browse();
    std::ranges::sort(files, {},
                      [](const RemoteFile& file) { return std::tuple(!file.isFolder, -file.modified, file.name); });
    return files;
}

QString RemoteBrowser::fetchSample(const RemoteFile& file, const Job& job) const {
    const RemoteAccess access = accessOfBrowser(*this, job);
    const QString folder = workspace.cacheFolder() + "/samples/" + hashOf(access.place.toStdString()).toHex();
    makeFolder(folder);
    const QTemporaryDir downloads(folder + "/.fetching");
    const std::vector<DownloadedFile> files = openRemote(access)->download({file, {}, {"*"}, downloads.path()}).files;
    const auto found = files.size() == 1 ? files.begin() : std::ranges::find(files, file.name, &DownloadedFile::name);
    if (found == files.end())
        access.failWith(Text::tr("%1 has changed on the server since it was listed.").arg(file.name));
    renameOver(found->path, folder + '/' + found->name);
    return folder + '/' + found->name;
}

void RemoteBrowser::keepPassword(const Job& job) const {
    const QJsonObject remote = import["source"]["remote"].toObject();
    if (!typedPassword.isEmpty() && remote["passwordInKeychain"].toBool() && !remote.contains("passwordEnv"))
        writeToKeychain(keychainAccountOf(readRemoteSettings(remote)), typedPassword, job);
}

} // namespace studio
