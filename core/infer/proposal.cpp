#include "core/infer/proposal.h"

#include "core/base/text.h"
#include "core/infer/column_guess.h"
#include "core/infer/key_search.h"
#include "core/infer/member_guess.h"
#include "core/infer/names.h"
#include "core/read/headers.h"
#include "core/read/joined_pieces.h"
#include "core/read/source_file.h"

#include <QFileInfo>
#include <QJsonArray>

namespace studio {
namespace {

// Stops once `visit` has counted maxRows rows by returning true; 0 is no bound.
void visitRecords(SourceFile& file, qint64 maxRows, const Job& job,
                  const std::function<bool(const RecordView&)>& visit) {
    qint64 counted = 0;
    for (Batch batch; file.reader->readBatch(batch);) {
        job.stopIfCancelled();
        job.report({Text::tr("Looking at the values"), fractionRead(file), file.reader->recordCount()});
        for (size_t index = 0; index < batch.size(); ++index) {
            if (visit(batch[index]) && ++counted == maxRows)
                return;
        }
    }
}

class Proposer {
public:
    Proposer(const ProposalRequest& request, const Job& job)
        : m_request(request), m_job(job), m_file(open(request.format)), m_headers(m_file.reader->headers()),
          m_names(columnNamesFor(m_headers)), m_notes(m_file.notes) {}

    Proposal propose() {
        std::vector<size_t> key = givenKey();
        settleColumns();
        QJsonObject file{{"pattern", patternFor(m_request.path)}, {"columns", columnsJson()}};
        const QString table = snakeCase(m_request.name);
        file["table"] = table.isEmpty() ? m_request.name : table;
        if (const QJsonObject format = neededFormat(); !format.isEmpty())
            file["format"] = format;

        m_sample.visitRows = [this](qint64 maxRows, const auto& visit) { visitAgain(maxRows, visit); };
        QStringList pieceColumns;
        if (key.empty()) {
            key = findKey(m_sample);
            if (const std::vector<size_t> inPiece = keyWithinPieces(key); !inPiece.empty()) {
                key = inPiece;
                pieceColumns = addPieceColumns(file);
                m_notes << Text::tr("%1 repeats from one sheet or file to the next, so the key also has the name of "
                                    "the sheet or file, as %2. If that name changes, its rows count as new.")
                               .arg(quotedList(namesOf(key)), quotedList(pieceColumns));
            }
        } else if (!isUniqueKey(m_sample, key)) {
            m_notes << Text::tr("Some rows share the key %1 or leave it empty, and will be bad rows. Add a column to "
                                "the key, or set \"duplicates\".")
                           .arg(quotedList(namesOf(key)));
        }
        if (key.empty()) {
            file["mode"] = nameOf(Mode::Replace);
            m_notes << Text::tr("No columns tell the rows apart, so each file replaces the whole table. Choose a key "
                                "to see changes row by row.");
        } else {
            file["key"] = QJsonArray::fromStringList(namesOf(key) + pieceColumns);
        }
        return {{{"version", definitionVersion}, {"name", m_request.name}, {"files", QJsonArray{file}}},
                m_notes,
                m_nearMisses};
    }

private:
    SourceFile open(const QJsonObject& format, QList<QStringList> wanted = {}) const {
        for (const QString& header : m_request.outerHeaders)
            wanted << QStringList{header};
        OpenRequest request{m_request.path, format, wanted, !wanted.isEmpty(), m_request.maxRows, m_job};
        request.looksForMerges = true;
        return openSourceFile(request);
    }

    bool isLeftOut(const QString& header) const {
        return std::ranges::any_of(
            m_request.leftOut, [&](const QString& field) { return header == field || header.startsWith(field + '.'); });
    }

    QStringList namesOf(const std::vector<size_t>& key) const {
        QStringList names;
        for (const size_t index : key)
            names << m_names[qsizetype(index)];
        return names;
    }

    // What tells the rows of each sheet or member apart, if that repeats across them and no column says which it is.
    std::vector<size_t> keyWithinPieces(const std::vector<size_t>& overall) const {
        if (m_file.pieces.size() < 2 || m_file.format.contains("records") ||
            !(differsByPiece(&Piece::sheet) || differsByPiece(&Piece::fileName)))
            return {};
        KeySample perPiece = m_sample;
        perPiece.isPerPiece = true;
        const std::vector<size_t> key = findKey(perPiece);
        const bool isExtended = std::ranges::includes(overall, key) && std::ranges::none_of(overall, [&](size_t part) {
                                    return std::ranges::count(key, part) == 0 && isNumeric(m_sample.columns[part].type);
                                });
        return key.empty() || isExtended || isUniqueKey(m_sample, key) ? std::vector<size_t>() : key;
    }

    bool differsByPiece(const std::function<QString(const Piece&)>& name) const {
        return std::ranges::any_of(m_file.pieces,
                                   [&](const Piece& piece) { return name(piece) != name(m_file.pieces.front()); });
    }

    QStringList addPieceColumns(QJsonObject& file) const {
        QStringList parts;
        if (differsByPiece(&Piece::fileName))
            parts << "file";
        if (differsByPiece(&Piece::sheet))
            parts << "sheet";
        QStringList names = columnNamesFor(m_names + parts).sliced(m_names.size());
        QJsonArray columns = file["columns"].toArray();
        for (qsizetype index = 0; index < parts.size(); ++index)
            columns << QJsonObject{{"name", names[index]}, {"expression", "source." + parts[index]}};
        file["columns"] = columns;
        return names;
    }

    std::vector<size_t> givenKey() const {
        std::vector<size_t> key;
        for (const QString& given : m_request.key) {
            const auto header = std::ranges::find(m_headers, comparableHeader(given), comparableHeader);
            const qsizetype index =
                header != m_headers.end() ? header - m_headers.begin() : m_names.indexOf(snakeCase(given));
            if (index < 0)
                fail(ErrorKind::Usage, QFileInfo(m_request.path).fileName(),
                     Text::tr("The key %1 is not one of the headers, which are %2.")
                         .arg(quoted(given), quotedList(m_headers)),
                     "key");
            if (std::ranges::count(key, size_t(index)) == 0)
                key.push_back(size_t(index));
        }
        return key;
    }

    std::vector<ColumnGuess> observeValues() {
        std::vector<ColumnGuess> guesses;
        for (const QString& header : m_headers)
            guesses.emplace_back(header, m_request.format["locale"].toString());
        Arena arena;
        qint64 malformed = 0;
        QString firstFault;
        visitRecords(m_file, m_request.maxRows, m_job, [&](const RecordView& row) {
            if (row.fault() != Fault::None) {
                if (malformed++ == 0)
                    firstFault = placeInFile(m_request.path, lineInPiece(row.line)) + ": " +
                                 describeFault(row, m_headers.size()).reason;
                return true;
            }
            ++m_sample.rowCount;
            arena.clear();
            for (size_t index = 0; index < guesses.size(); ++index)
                guesses[index].observe(row.field(index), arena);
            return true;
        });
        if (malformed > 0)
            m_notes << Text::tr("Rows that cannot be read: %1. The first is %2.").arg(grouped(malformed), firstFault);
        return guesses;
    }

    void settleColumns() {
        const std::vector<ColumnGuess> guesses = observeValues();
        const QString given = m_request.format["decimalSeparator"].toString();
        m_sample.decimalSeparator = given.isEmpty() ? decimalSeparatorFor(guesses) : given.front().toLatin1();
        m_sample.locale = localeFor(guesses);
        for (qsizetype index = 0; index < m_headers.size(); ++index) {
            const ColumnGuess& guess = guesses[size_t(index)];
            if (isLeftOut(m_headers[index])) {
                m_sample.columns.emplace_back();
                m_sample.unused.push_back(size_t(index));
                m_margins << index;
                continue;
            }
            if (m_request.areOuterHeadersTies && m_request.outerHeaders.contains(m_headers[index]))
                m_sample.ties.push_back(size_t(index));
            Column& column = m_sample.columns.emplace_back(guess.settle(m_sample.decimalSeparator, m_notes));
            column.name = m_names[index];
            // A file has one language.
            if (!guess.locales().isEmpty() && !guess.locales().contains(m_sample.locale))
                column = {.name = column.name};
            if (column.type == ColumnType::Text && guess.nearMiss() != ColumnType::Text)
                m_nearMisses.push_back({column.name, guess.nearMiss(), m_notes.value(m_notes.size() - 1)});
            if (m_sample.rowCount > 0 && guess.isEmpty() && m_headers[index] == positionalHeader(index) &&
                m_file.format.value("header").toBool())
                m_margins << index;
            // Files with semicolons come from places where a point groups thousands.
            if (m_sample.decimalSeparator == 0 && m_file.format.value("delimiter") == ";" &&
                column.type == ColumnType::Decimal && guess.numbers().typeUnder(',') == ColumnType::Integer)
                m_notes << Text::tr("The point in the numbers under %1 is read as a decimal point. If it groups "
                                    "thousands, set \"decimalSeparator\" to a comma.")
                               .arg(quoted(m_headers[index]));
        }
    }

    void visitAgain(qint64 maxRows, const std::function<void(const RecordView&)>& visit) const {
        if (maxRows == 0)
            return;
        SourceFile file = open(m_request.format);
        visitRecords(file, maxRows, m_job, [&](const RecordView& row) {
            const bool isWellFormed = row.fault() == Fault::None;
            if (isWellFormed)
                visit(row);
            return isWellFormed;
        });
    }

    QJsonArray columnsJson() const {
        QStringList comparable = m_headers;
        std::ranges::transform(m_headers, comparable.begin(), comparableHeader);
        QJsonArray all;
        for (qsizetype index = 0; index < m_headers.size(); ++index) {
            if (m_margins.contains(index))
                continue;
            const Column& column = m_sample.columns[size_t(index)];
            QJsonObject json{{"name", column.name}};
            if (comparable.count(comparable[index]) > 1)
                json["from"] = index + 1;
            else if (m_headers[index] != column.name)
                json["from"] = m_headers[index];
            if (column.type != ColumnType::Text)
                json["type"] = nameOf(column.type);
            if (!column.formats.isEmpty())
                json["format"] = column.formats.front();
            if (!column.strip.isEmpty())
                json["strip"] = QJsonArray::fromStringList(column.strip);
            if (!column.negativeMarks.isEmpty())
                json["negative"] = QJsonArray::fromStringList(column.negativeMarks);
            if (column.isPercent)
                json["percent"] = true;
            if (!column.nullValues.isEmpty())
                json["nullValues"] = QJsonArray::fromStringList(column.nullValues);
            all << json;
        }
        return all;
    }

    // What a load finds by itself is left open, so that a new title, delimiter or declared encoding changes nothing.
    QJsonObject neededFormat() const {
        const QJsonObject& inForce = m_file.format;
        const Format& format = *std::ranges::find(formats(), inForce["type"].toString(),
                                                  [](const Format& one) { return one.descriptor.id; });
        QJsonObject needed = m_request.format;
        if (&format != &formatOfPath(m_request.path))
            needed["type"] = format.descriptor.id;
        if (m_sample.decimalSeparator != 0)
            needed["decimalSeparator"] = QString(QChar(m_sample.decimalSeparator));
        if (!m_sample.locale.isEmpty())
            needed["locale"] = m_sample.locale;
        const QStringList foundByLoad{"delimiter", "skipRows"};
        for (const Setting& setting : format.descriptor.arguments) {
            if (inForce.contains(setting.key) && inForce[setting.key] != setting.fallback &&
                !foundByLoad.contains(setting.key) && setting.key != "encoding" && !needed.contains(setting.key))
                needed[setting.key] = inForce[setting.key];
        }
        if (!inForce.contains("skipRows"))
            return needed;
        QList<QStringList> wanted;
        for (const QString& header : m_headers)
            wanted << QStringList{header};
        const auto loaded = attempt([&] { return open(needed, wanted).format; });
        // Sheets that do not fit together fail whatever is set, and the next choice must not inherit a setting.
        if (!loaded && m_file.pieces.size() > 1)
            return needed;
        for (const QString& key : foundByLoad) {
            if (!loaded || (*loaded)[key] != inForce[key])
                needed.insert(key, inForce[key]);
        }
        return needed;
    }

    const ProposalRequest& m_request;
    const Job& m_job;
    SourceFile m_file;
    QStringList m_headers;
    QStringList m_names;
    QStringList m_notes;
    std::vector<NearMiss> m_nearMisses;
    QList<qsizetype> m_margins; // left out, or without a name or a value, as beside a table in a sheet
    KeySample m_sample;
};

} // namespace

Proposal proposeDefinition(const ProposalRequest& request, const Job& job) {
    validateImportName(request.name, "name");
    ProposalRequest complete = request;
    if (const QString member = guessMember(request.path, request.format, job); !member.isEmpty())
        complete.format["member"] = member;
    return Proposer(complete, job).propose();
}

} // namespace studio
