#include "tests/run/random_feed.h"
#include "tests/support/database_test.h"

namespace studio::tests {
namespace {

// Plays one history on two imports, of which one always runs in full, and holds both to the model.
class RandomHistory {
public:
    RandomHistory(const TestServer* server, const TestServer* store, quint32 seed)
        : m_studio(server, store), m_feed(seed) {
        define();
    }

    void step() {
        const int choice = m_feed.below(100);
        if (choice < 45 && !m_waiting.empty())
            decide();
        else if (choice >= 90 && !m_applied.empty())
            undo();
        else if (choice >= 78 && choice < 90)
            edit();
        else
            run();
        for (const QString& name : m_names) {
            QCOMPARE(storedRows(name), modelRows(m_names.indexOf(name)));
            if (m_feed.rules.keepsHistory)
                QCOMPARE(
                    m_studio.stored(name + "_history", "id, name, qty, CASE WHEN valid_to IS NULL THEN 1 ELSE 0 END"),
                    modelVersions());
        }
        for (const Load& load : listLoads(m_studio.workspace))
            QCOMPARE(nameOf(load.status), nameOf(m_statuses.at(load.id)));
    }

    int incrementalRuns = 0;
    int replays = 0;
    QSet<Mode> appliedModes;

private:
    struct Played {
        QList<qint64> ids; // one for each import
        ModelState before;
        ModelLoad load;
        ModelLoad withoutDeletes;
        std::vector<FeedRow> file;
        bool noDeletes = false;
        int serial = 0;
    };

    void define() {
        for (const QString& name : m_names)
            m_feed.define(m_studio, name);
    }

    void edit() {
        // A load that waits would take the parents of the day of its approval.
        if (m_feed.chance(35) && (m_waiting.empty() || !m_feed.rules.refersToCountries)) {
            m_feed.editLookup();
        } else {
            m_feed.editRules(!m_studio.columnsOf("skipping").isEmpty());
            supersedeWaiting();
        }
        define();
    }

    void run() {
        const std::vector<FeedRow> file = m_feed.nextFile();
        const FeedRules& rules = m_feed.rules;
        RunRequest request{.dryRun = m_feed.chance(10), .noDeletes = rules.mode != Mode::Replace && m_feed.chance(10)};
        request.stageOnly = !request.dryRun && m_feed.chance(10);
        // A held load that was superseded comes first, and the run's own file only if that is applied.
        std::vector<Played> played;
        std::vector<LoadStatus> statuses;
        if (m_owed && !request.dryRun) {
            const Played owed = *std::exchange(m_owed, std::nullopt);
            played.push_back(play(m_state, owed.file, request.noDeletes || owed.noDeletes));
            statuses.push_back(statusOf(played.back(), {}));
            ++replays;
        }
        if (played.empty() || statuses.back() == LoadStatus::Applied) {
            played.push_back(play(played.empty() ? m_state : played.back().load.after, file, request.noDeletes));
            statuses.push_back(statusOf(played.back(), request));
        }
        QList<QStringList> problems;
        for (const QString& name : m_names) {
            request.importName = name;
            request.full = name == "in_full" && !rules.hasStamps;
            const qint64 first = m_studio.runFiles({csvOf(file)}, request).id + 1 - qint64(played.size());
            for (size_t index = 0; index < played.size(); ++index) {
                const Load load = findLoad(m_studio.workspace, first + qint64(index));
                QVERIFY2(load.status == statuses[index],
                         qPrintable(summaryOf(load) + ' ' + load.reason + ", not " + nameOf(statuses[index])));
                compare(load, load.hasRows() ? played[index].load : ModelLoad());
                played[index].ids << load.id;
                problems << m_studio.problems(load) + m_studio.problems(load, "warn_rows");
                for (const LoadFinding& finding : load.findings)
                    problems.back() << finding.kind + finding.column + QString::number(finding.rows);
                incrementalRuns += load.incremental ? 1 : 0;
            }
        }
        QCOMPARE(problems.first(problems.size() / 2), problems.last(problems.size() / 2));
        for (size_t index = 0; index < played.size(); ++index) {
            setStatus(played[index], statuses[index]);
            if (statuses[index] == LoadStatus::Applied)
                apply(played[index]);
            else if (stateOf(statuses[index]).waits)
                m_waiting.push_back(played[index]);
        }
    }

    Played play(const ModelState& state, const std::vector<FeedRow>& file, bool noDeletes) {
        ++m_serial;
        return {{},
                state,
                modelLoad(state, m_feed.rules, file, !noDeletes, m_serial),
                modelLoad(state, m_feed.rules, file, false, m_serial),
                file,
                noDeletes,
                m_serial};
    }

    bool comesOnce() const { return !m_feed.rules.policy().isWholeTruth(); }

    LoadStatus statusOf(const Played& played, const RunRequest& request) const {
        const bool isBlocked =
            comesOnce() && std::ranges::any_of(m_waiting, [](const Played& one) { return one.load.isHeld; });
        return request.dryRun       ? LoadStatus::DryRun
               : isBlocked          ? LoadStatus::Failed
               : played.load.isHeld ? LoadStatus::Held
               : request.stageOnly  ? LoadStatus::Staged
                                    : LoadStatus::Applied;
    }

    void decide() {
        const auto chosen = m_waiting.begin() + m_feed.below(int(m_waiting.size()));
        Played played = *chosen;
        m_waiting.erase(chosen);
        if (m_feed.chance(30)) {
            for (const qint64 id : played.ids)
                refuseLoad(m_studio.workspace, id);
            return setStatus(played, LoadStatus::Refused);
        }
        const bool withDeletes = m_feed.rules.mode == Mode::Replace || m_feed.chance(60);
        if (!withDeletes)
            played.load = played.withoutDeletes;
        for (const qint64 id : played.ids)
            compare(approveLoad(m_studio.workspace, id, withDeletes), played.load);
        apply(played);
    }

    void undo() {
        for (const qint64 id : m_applied.back().ids)
            undoLoad(m_studio.workspace, id);
        setStatus(m_applied.back(), LoadStatus::Undone);
        m_state = m_applied.back().before;
        m_applied.pop_back();
        supersedeWaiting();
    }

    void apply(const Played& played) {
        setStatus(played, LoadStatus::Applied);
        m_state = played.load.after;
        m_applied.push_back(played);
        m_idsOfSerial[played.serial] = played.ids;
        appliedModes << m_feed.rules.mode;
        supersedeWaiting();
    }

    void supersedeWaiting() {
        for (const Played& played : std::exchange(m_waiting, {})) {
            setStatus(played, LoadStatus::Superseded);
            if (played.load.isHeld && comesOnce())
                m_owed = played;
        }
    }

    void setStatus(const Played& played, LoadStatus status) {
        for (const qint64 id : played.ids)
            m_statuses[id] = status;
    }

    void compare(const Load& load, const ModelLoad& expected) const {
        const auto linesOf = [&](const QString& table) {
            QList<int> lines;
            for (const QString& problem : m_studio.problems(load, table))
                lines << problem.section(':', 0, 0).toInt();
            lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
            return lines;
        };
        QCOMPARE(load.counts().toJson(), expected.counts.toJson());
        QCOMPARE(linesOf("bad_rows"), expected.badLines);
        QCOMPARE(linesOf("warn_rows"), expected.warnLines);
    }

    QString storedRows(const QString& table) const {
        const QString country = m_studio.columnsOf(table).contains("country") ? "country" : "''";
        const QString mark = m_feed.rules.marksDeletes ? "CASE WHEN gone IS NULL THEN 0 ELSE 1 END" : "0";
        return m_studio.stored(table, "id, name, qty, " + country + ", " + mark +
                                          (m_feed.rules.hasStamps ? ", load_no" : ", 0"));
    }

    QString modelVersions() const {
        QStringList rows;
        for (const QString& version : m_state.endedVersions)
            rows << version + ",0";
        for (const auto& [key, row] : m_state.table) {
            if (!row.isMarked)
                rows << QStringList{key, row.name, row.qty, "1"}.join(',');
        }
        rows.sort();
        return rows.join(' ');
    }

    QString modelRows(qsizetype import) const {
        QStringList rows;
        for (const auto& [key, row] : m_state.table)
            rows << QStringList{key,
                                row.name,
                                row.qty,
                                row.country,
                                row.isMarked ? "1" : "0",
                                QString::number(m_feed.rules.hasStamps ? m_idsOfSerial.at(row.writtenBy)[import] : 0)}
                        .join(',');
        rows.sort();
        return rows.join(' ');
    }

    const QStringList m_names{"skipping", "in_full"};
    TestWorkspace m_studio;
    RandomFeed m_feed;
    ModelState m_state;
    std::vector<Played> m_waiting;
    std::optional<Played> m_owed;
    std::vector<Played> m_applied;
    std::map<qint64, LoadStatus> m_statuses;
    int m_serial = 0;
    std::map<int, QList<qint64>> m_idsOfSerial;
};

} // namespace

class HistoryPropertyTest : public DatabaseTest {
    Q_OBJECT

private slots:
    void initTestCase_data() { addDriversAndTeam("sqlite"); }

    // STUDIO_TEST_SEEDS asks for more seeds.
    void followsTheModel() {
        const int seeds = std::max(driver() == "sqlite" && store() == nullptr ? 24 : 12,
                                   qEnvironmentVariableIntValue("STUDIO_TEST_SEEDS"));
        int incrementalRuns = 0;
        int replays = 0;
        QSet<Mode> modes;
        for (int seed = 0; seed < seeds; ++seed) {
            RandomHistory history(server(), store(), quint32(seed));
            for (int step = 0; step < (ModePolicy(Mode(seed % modeNames().size())).isKeyed() ? 24 : 10); ++step) {
                const Error error = errorOf([&] { history.step(); });
                QVERIFY2(error.cause.isEmpty() && !QTest::currentTestFailed(),
                         qPrintable(QString("seed %1, step %2. %3").arg(seed).arg(step).arg(error.message())));
            }
            incrementalRuns += history.incrementalRuns;
            replays += history.replays;
            modes += history.appliedModes;
        }
        QVERIFY(incrementalRuns >= 2 * seeds);
        QVERIFY(replays > 0);
        QCOMPARE(modes.size(), modeNames().size());
    }
};

STUDIO_TEST(HistoryPropertyTest)

} // namespace studio::tests

#include "history_property_test.moc"
