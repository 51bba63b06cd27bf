// A workspace whose import t fetches from a server of its own.
#pragma once

#include "core/run/start/pickup.h"
#include "tests/support/file_server.h"
#include "tests/support/inbox_workspace.h"
#include "tests/support/test_main.h"

namespace studio::tests {

// The arguments are JSON members, as InboxWorkspace::define() takes them.
struct Served : InboxWorkspace {
    explicit Served(const QString& scheme, const QString& configuration = {}) : server(scheme, configuration) { use(); }

    static QString sourceWith(QJsonObject remote, const QJsonObject& changes, const QString& source = {}) {
        for (const QString& key : changes.keys())
            remote.insert(key, changes[key].isNull() ? QJsonValue(QJsonValue::Undefined) : changes[key]);
        return "'source': {'remote': " + compactJson(remote) + ", " +
               (source.isEmpty() ? "'settleSeconds': 0" : source) + '}';
    }

    // A null takes a setting of the server out.
    void use(const QJsonObject& changes = {}, const QString& file = {}, const QString& source = {}) const {
        define("t", sourceWith(server.remote(), changes, source), file);
    }

    void offer(const QByteArray& name, const QString& rows, qint64 secondsOld = 100) const {
        server.offer(name, feed(rows), secondsOld);
    }

    // The names, apart by spaces.
    QString fetch(const Job& job = {}) const {
        QStringList names;
        for (const FetchedFile& file : fetchFiles(workspace, "t", job).files)
            names << file.name;
        return names.join(' ');
    }

    Error fetchError(const Job& job = {}) const {
        return errorOf([&] { fetch(job); });
    }

    // Runs until nothing is left, and returns the rows after each load, apart by bars.
    static QString drain(const InboxWorkspace& home) {
        QStringList states;
        while (const std::optional<Load> load = runImportIfAny(home.workspace, {.importName = "t"})) {
            states << (load->status == LoadStatus::Applied && !load->errorKind ? home.rows() : load->reason);
            if (load->deservesRetry())
                break;
        }
        return states.join('|');
    }
    QString drain() const { return drain(*this); }

    FileServer server;
};

} // namespace studio::tests
