// A command of the command line: what it takes, and how it answers a person or a script.
#pragma once

#include "core/base/job.h"
#include "core/definition/workspace.h"
#include "core/history/load.h"

#include <QCommandLineParser>

namespace studio::cli {

enum class Exit { Done = 0, Failed = 1, Usage = 2, Held = 3, Cancelled = 4 };

struct Invocation {
    const QCommandLineParser& parser;
    QStringList arguments; // after the command's name
    Workspace workspace;
    Job job;
    bool wantsJson = false;

    // These fail as wrong usage.
    // The first argument.
    qint64 number(const QString& name) const;
    qint64 loadNumber() const { return number("LOAD"); }
    qint64 count(const QString& option, qint64 fallback) const;
    // A,B
    QStringList list(const QString& option) const;
    // The settings given with formatOption().
    QJsonObject formatOptions() const;
    // Prints one or the other.
    Exit answer(const QJsonValue& json, const QString& text) const;
    // Prints the load, and gives the exit status that goes with it.
    Exit answer(const Load& load) const;
};

struct Command {
    QString name;
    QStringList arguments; // an optional one is in brackets
    QString summary;
    QList<QCommandLineOption> options;
    Exit (*run)(const Invocation& call);
};

using Commands = std::vector<Command>;

Commands definitionCommands();
Commands previewCommands();
Commands loadCommands();
Commands owedCommands();
Commands rowCommands();
Commands pastCommands();
Commands diffCommands();
Commands supplierCommands();
Commands scheduleCommands();
Commands noticeCommands();
Commands teamCommands();

QCommandLineOption formatOption();
Exit exitFor(ErrorKind kind);

} // namespace studio::cli
