// A bus and a keyring of the test's own, so that it never meets those of whoever runs it.
#pragma once

#include "core/base/files.h"

#include <QProcess>
#include <QTemporaryDir>

namespace studio::tests {

struct PrivateKeyring {
    PrivateKeyring() {
        const QString address = "unix:path=" + home.filePath("bus");
        saveWholeFile(home.filePath("bus.conf"),
                      "<busconfig><listen>" + address.toUtf8() +
                          "</listen><policy context='default'><allow own='*'/>"
                          "<allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>");
        qputenv("DBUS_SESSION_BUS_ADDRESS", address.toUtf8());
        bus.start("setpriv", {"--pdeathsig", "KILL", "dbus-daemon", "--nofork", "--print-address", "--config-file",
                              home.filePath("bus.conf")});
        bus.waitForReadyRead();
        keyring.start("env", {"-i", "DBUS_SESSION_BUS_ADDRESS=" + address, "HOME=" + home.path(),
                              "XDG_RUNTIME_DIR=" + home.path(), "setpriv", "--pdeathsig", "KILL",
                              "gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets"});
        keyring.write("keyring password");
        keyring.closeWriteChannel();
        keyring.waitForBytesWritten();
    }

    ~PrivateKeyring() {
        for (QProcess* process : {&keyring, &bus}) {
            process->kill();
            process->waitForFinished();
        }
    }

    QTemporaryDir home;
    QProcess bus;
    QProcess keyring;
};

} // namespace studio::tests
