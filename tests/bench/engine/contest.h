// The jobs that can be timed on one feed, by the command line or by a rival, from an empty workspace.
#pragma once

#include "tests/bench/engine/feed.h"
#include "tests/bench/engine/stopwatch.h"
#include "tests/support/test_server.h"

#include <optional>

namespace studio::bench {

struct RivalMeasure {
    QString name;
    Measure measure;
};
// Null if the rival is not installed.
using Rival = std::optional<RivalMeasure>;

// Each job of the product fails unless it reports the counts that the feed predicts.
class Contest {
public:
    // With a driver, the table is on a throwaway server.
    Contest(Feed feed, const QDir& folder, const QString& driver = {});

    Measure firstLoad();
    Measure load(Edition edition);
    // Loads the first edition over the nightly one.
    Measure loadFirstAgain();
    // From the inbox, so that the file is archived too.
    Measure pickUp(Edition edition);
    // The workspace moves into a store on a throwaway server.
    void share();
    const QDir& folder() const { return m_folder; }
    Measure undo(int load);
    Measure fileDiff();

    Rival sqliteImport();
    Rival duckDbDiff();
    Rival psqlCopy();
    Rival mariaDbLoadData();
    Rival calamineRead();
    Rival xmlwfParse();

private:
    QString fileOf(Edition edition) const { return m_feed.file(edition, m_folder); }
    Measure timeLoad(Edition edition, const QJsonObject& expected);
    Measure timeProduct(const QStringList& arguments, const QJsonObject& expected, int status = 0);
    Rival timeRival(const QString& name, const QStringList& command);

    Feed m_feed;
    QDir m_folder;
    QDir m_workspace;
    std::optional<tests::TestServer> m_server;
    std::optional<tests::TestServer> m_store;
};

} // namespace studio::bench
