#include "tests/bench/engine/feed.h"

#include "core/base/hash.h"
#include "core/write/formatter.h"
#include "tests/bench/engine/workbooks.h"

#include <QJsonArray>

#include <array>
#include <numeric>
#include <random>

namespace studio::bench {
namespace {

struct FeedColumn {
    const char* name;
    const char* type;
};

constexpr auto firstColumns = std::to_array<FeedColumn>({{"code", "text"},
                                                         {"barcode", "text"},
                                                         {"title", "text"},
                                                         {"notes", "text"},
                                                         {"maker", "text"},
                                                         {"shelf", "text"},
                                                         {"price", "decimal"},
                                                         {"quantity", "integer"},
                                                         {"litres", "real"},
                                                         {"listed", "boolean"},
                                                         {"checked", "date"},
                                                         {"depot", "text"}});
constexpr std::array vocabulary{"brass",  "gasket", "spindle", "rotor",    "écrou", "flange", "sealed", "bearing",
                                "spring", "clamp",  "düse",    "pulley",   "left",  "right",  "coated", "bushing",
                                "втулка", "shaft",  "3/4\"",   "impeller", "short", "heavy,", "nylon",  "coupling"};
constexpr std::array depots{"Leeds", "Lyon", "Graz", "Porto", "Turku"};

// Of every 200 parts, the nightly file changes the first two and drops the third.
constexpr qint64 cycle = 200;
constexpr qint64 droppedInCycle = 2;

const char* typeOfColumn(int column) {
    constexpr std::array laterTypes{"text", "integer", "decimal"};
    return size_t(column) < firstColumns.size() ? firstColumns[size_t(column)].type : laterTypes[size_t(column) % 3];
}

std::string padded(uint64_t number, size_t width) {
    const std::string digits = std::to_string(number);
    return std::string(width - std::min(width, digits.size()), '0') + digits;
}

std::string amountOf(uint64_t cents) {
    return std::to_string(cents / 100) + '.' + padded(cents % 100, 2);
}

class Parts : public RowCursor {
public:
    Parts(const Feed& feed, Edition edition) : m_feed(feed), m_edition(edition), m_waiting(size_t(feed.rows)) {
        std::iota(m_waiting.begin(), m_waiting.end(), 0);
        for (qint64 first = 0; edition == Edition::Nightly && first + cycle <= feed.rows; first += cycle)
            m_waiting[size_t(first + droppedInCycle)] = uint32_t(feed.rows + first);
        std::ranges::shuffle(m_waiting, std::mt19937(unsigned(edition)));
    }

    QStringList columns() const override { return m_feed.headers(); }

    bool next(std::vector<Value>& row) override {
        if (m_waiting.empty())
            return false;
        describe(m_waiting.back());
        m_waiting.pop_back();
        row.clear();
        for (const std::string& cell : m_cells) {
            const std::string_view type = typeOfColumn(int(row.size()));
            const bool isNumber = m_edition != Edition::AllBad && (type == "decimal" || type == "integer");
            row.push_back(isNumber ? Value::ofDecimal(cell) : Value::ofText(cell));
        }
        return true;
    }

private:
    uint64_t below(uint64_t limit) { return m_random() % limit; }

    std::string words(uint64_t count) {
        std::string text;
        for (; count > 0; --count)
            text.append(text.empty() ? "" : below(300) == 0 ? "\n" : " ").append(vocabulary[below(vocabulary.size())]);
        return text;
    }

    void describe(uint32_t part) {
        const std::string code = "PT-" + padded(part, 9);
        m_random.seed(uint32_t(hashOf(code).low));
        const bool isInWholeCycle = part < m_feed.rows / cycle * cycle;
        const bool isChanged = m_edition == Edition::AllChanged ||
                               (m_edition == Edition::Nightly && isInWholeCycle && part % cycle < droppedInCycle);
        m_cells = {code,
                   padded(below(2'000'000'000), 13),
                   words(3),
                   words(1 + below(2 * uint64_t(m_feed.wordsOfNotes))),
                   "Foundry no. " + std::to_string(below(40)),
                   'S' + padded(below(900), 3),
                   amountOf((isChanged ? 130 : 100) + below(90'000)) + (m_edition == Edition::AllBad ? " each" : ""),
                   std::to_string(m_edition == Edition::AllWarned ? 10'000 + below(900) : below(900)),
                   below(16) == 0 ? "" : amountOf(1 + below(4000)),
                   below(8) == 0 ? "no" : "yes",
                   "2025-" + padded(1 + below(12), 2) + '-' + padded(1 + below(28), 2),
                   depots[below(depots.size())]};
        for (auto column = int(m_cells.size()); column < m_feed.columns; ++column) {
            const std::string_view type = typeOfColumn(column);
            m_cells.push_back(type == "text"      ? words(1)
                              : type == "integer" ? std::to_string(below(5000))
                                                  : amountOf(below(5000)));
        }
    }

    const Feed& m_feed;
    Edition m_edition;
    std::vector<uint32_t> m_waiting;
    std::minstd_rand m_random;
    std::vector<std::string> m_cells;
};

void writeAllQuoted(RowCursor& rows, const QString& path) {
    const auto stream = FileSink(path).open(WriteMode::Create);
    std::string text = ('"' + rows.columns().join("\",\"") + "\"\n").toStdString();
    for (std::vector<Value> row; rows.next(row); text.clear()) {
        for (const Value& cell : row) {
            text += '"';
            for (const char character : cell.text)
                text.append(character == '"' ? 2 : 1, character);
            text += "\",";
        }
        text.back() = '\n';
        stream->write(text);
    }
    stream->commit();
}

QJsonObject testOf(const QString& expression) {
    return {{"expression", expression}, {"reason", "Expected " + expression}};
}

} // namespace

QStringList Feed::headers() const {
    QStringList names;
    for (const FeedColumn& column : firstColumns)
        names << column.name;
    while (names.size() < columns)
        names << "detail_" + QString::number(names.size());
    return names;
}

QJsonObject Feed::definition(const QString& name) const {
    QJsonArray mapped;
    for (const QString& header : headers()) {
        QJsonObject column{{"name", header}, {"type", typeOfColumn(int(mapped.size()))}};
        if (column["type"] == "decimal")
            column["scale"] = 2;
        if (refersToMakers && header == "maker")
            column = {
                {"name", header},
                {"type", "integer"},
                {"reference", QJsonObject{{"table", "makers"}, {"match", "name"}, {"take", "id"}, {"create", true}}}};
        mapped << column;
    }
    QJsonObject file{{"table", name},
                     {"key", QJsonArray::fromStringList(key)},
                     {"columns", mapped},
                     {"litmusTests", QJsonArray{testOf("price >= 1"), testOf("length(barcode) = 13")}},
                     {"warningTests", QJsonArray{testOf("quantity < 10000")}}};
    for (const QString& setting : fileSettings.keys())
        file[setting] = fileSettings[setting];
    if (suffix == "xml")
        file["format"] = QJsonObject{{"records", "row"}};
    return {{"version", 1}, {"name", name}, {"files", QJsonArray{file}}};
}

QString Feed::createTableStatement(const QString& table) const {
    QStringList declarations;
    for (const QString& header : headers())
        declarations << header + ' ' + typeOfColumn(int(declarations.size()));
    return QString("CREATE TABLE %1 (%2, PRIMARY KEY (%3))").arg(table, declarations.join(", "), key.join(", "));
}

QJsonObject Feed::countsOf(Edition edition) const {
    const qint64 cycles = rows / cycle;
    if (edition == Edition::Nightly)
        return {{"added", cycles}, {"changed", 2 * cycles}, {"deleted", cycles}, {"unchanged", rows - 3 * cycles}};
    if (edition == Edition::AllWarned)
        return {{"warned", rows}};
    return {{edition == Edition::First ? "unchanged" : edition == Edition::AllBad ? "bad" : "changed", rows}};
}

QString Feed::file(Edition edition, const QDir& folder) const {
    QString path = folder.absoluteFilePath(QString("parts-%1x%2-%3%4-edition%5.%6")
                                               .arg(rows)
                                               .arg(columns)
                                               .arg(wordsOfNotes)
                                               .arg(quotesEveryField ? "-quoted" : "")
                                               .arg(int(edition))
                                               .arg(suffix));
    if (QFile::exists(path))
        return path;
    Parts parts(*this, edition);
    if (quotesEveryField)
        writeAllQuoted(parts, path);
    else if (!writeAsWorkbook(parts, path))
        writeRows(parts, path, WriteMode::Create);
    return path;
}

} // namespace studio::bench
