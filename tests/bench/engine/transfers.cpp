#include "tests/bench/engine/transfers.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "tests/support/file_server.h"

#include <QElapsedTimer>
#include <QRandomGenerator>

namespace studio::bench {
namespace {

void writeNoise(const QString& path, qint64 size) {
    QByteArray block(1 << 20, '\0');
    QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(block.data()), block.size() / 4);
    QFile file(path);
    openFile(file, QIODevice::WriteOnly | QIODevice::Unbuffered);
    for (qint64 left = size; left > 0; left -= block.size())
        writeBytes(file, viewOf(block).substr(0, size_t(left)));
}

Timings transferAndRival(const QString& scheme, const Feed& feed) {
    const qint64 size = feed.rows * 1000;
    const tests::FileServer server(scheme);
    const tests::ScratchFolder home;
    writeNoise(server.home().path("noise"), size);
    server.offerFile("stock.csv", server.home().path("noise"));
    QJsonObject definition = feed.definition("parts");
    definition["source"] = QJsonObject{{"settleSeconds", 0}, {"remote", server.remote()}};
    home.write("imports/parts.json", compactJson(definition).toUtf8());

    const auto time = [&](const QStringList& command, const QString& result) {
        const Measure measure = timeProgram(command, home.path("output"));
        if (QFileInfo(result).size() != size)
            fail(ErrorKind::Environment, command.front(), "The file did not arrive whole.");
        return measure;
    };
    const QString fetched = home.path("inbox/parts/stock.csv");
    const Measure own = time({STUDIO_CLI, "--workspace", home.path(), "fetch", "parts"}, fetched);
    removeFile(fetched);
    const QString copy = server.home().path("copy");
    const QStringList rival = server.clientCommand("stock.csv", copy);
    const Measure plain = time(rival, copy);
    // A fetch ends only once its file would survive a power cut.
    QElapsedTimer clock;
    clock.start();
    makeDurable(copy);
    const Measure synced{plain.seconds + (double(clock.nsecsElapsed()) / 1e9)};
    const QString job = "fetch " + QLocale::c().formattedDataSize(size, 0, QLocale::DataSizeSIFormat);
    return {{job, own, RivalMeasure{rival.front(), plain}},
            {job, own, RivalMeasure{rival.front() + " and sync", synced}}};
}

} // namespace

std::vector<Case> transferCases(qint64 rows) {
    QStringList schemes{"sftp", "ftp", "ftps", "http", "https"};
    if (qEnvironmentVariableIsSet("STUDIO_TEST_MINIO"))
        schemes << "s3";
    const Feed feed{.rows = rows};
    std::vector<Case> cases;
    for (const QString& scheme : schemes)
        cases.push_back({scheme, feed, [scheme, feed](Contest&) { return transferAndRival(scheme, feed); }});
    return cases;
}

} // namespace studio::bench
