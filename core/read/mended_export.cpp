#include "core/read/mended_export.h"

#include "core/base/number_parser.h"
#include "core/base/text.h"
#include "core/read/formula_guard.h"
#include "core/read/headers.h"
#include "core/read/text/decoded_text.h"
#include "core/read/text/line_source.h"

#include <QRegularExpression>

namespace studio {
namespace {

const QList<QStringList>& exportHeaders() {
    static const QList<QStringList> headers{{"_line"}, {"_reason"}};
    return headers;
}

// Far cheaper than opening the file, which for JSON and XML means reading all of it.
bool mentionsExportHeaders(const FileContent& content) {
    const QString start = QString::fromLatin1(decodedText(content.bytes(), "UTF-8")->readUpTo(defaultChunkSize));
    return std::ranges::all_of(exportHeaders(), [&](const QStringList& name) {
        return start.contains(
            QRegularExpression("\\b" + name.front() + "\\b", QRegularExpression::CaseInsensitiveOption));
    });
}

// Text in another encoding is seldom valid UTF-8 by chance. ISO-2022 has only ASCII's bytes, but switches with escapes.
bool isMostlyOutsideUtf8(const FileContent& content) {
    qint64 lead = 0;
    LineSource lines(content.bytes(), content.path(), defaultChunkSize);
    for (std::optional<std::string_view> line; (line = lines.next());) {
        while (!line->empty()) {
            const size_t length = leadingCharacterLength(*line);
            lead += length == 0 || line->front() == '\x1B' ? 1 : length > 1 ? -1 : 0;
            line->remove_prefix(std::max<size_t>(length, 1));
        }
    }
    return lead > 0;
}

bool isErrorValue(std::string_view text) {
    return text == "#N/A" || text == uncalculatedCell ||
           (text.starts_with('#') && (text.ends_with('!') || text.ends_with('?')));
}

// 1.234 is a fraction as a typed number, and more than a thousand as text under a decimal comma.
bool isTwoWayNumber(std::string_view text) {
    Decimal number;
    return std::ranges::count(text, '.') == 1 && parseNumber(text, '.', number) == NumberReading::Plain &&
           parseNumber(text, ',', number) == NumberReading::Plain;
}

class MendedReader : public Reader {
public:
    MendedReader(std::unique_ptr<Reader> rows, const QJsonObject& pinned)
        : Reader(std::move(rows)), m_hasDecimalComma(pinned["decimalSeparator"] == ",") {
        for (const QString& header : nestedReader()->headers())
            m_headers << toQString(withoutFormulaGuard(header.toStdString()));
        const auto columnOf = [this](const char* name) {
            return size_t(std::ranges::find(m_headers, QString(name), comparableHeader) - m_headers.begin());
        };
        m_extra = columnOf("_extra");
        m_file = columnOf("_file");
        m_line = columnOf("_line");
        m_reason = columnOf("_reason");
        m_isPinnedToTypedFormat = std::ranges::any_of(formats(), [&](const Format& format) {
            return format.hasTypedNumbers && pinned["type"] == format.descriptor.id;
        });
    }

    QStringList headers() const override { return m_headers; }

protected:
    bool fill(Batch& batch) override {
        const bool hasRows = nestedReader()->readBatch(batch);
        for (size_t index = 0; index < batch.size(); ++index) {
            Batch::Entry& entry = batch.entries[index];
            const RecordView row = batch[index];
            if (!isValidUtf8(entry.raw))
                entry.fault = Fault::ExportNotInUtf8;
            if (entry.fault != Fault::None)
                continue;
            if (!trimmed(row.field(m_extra).text()).empty())
                entry.fault = Fault::TooManyFields;
            const bool mayHoldTypedNumbers =
                m_hasDecimalComma &&
                (m_isPinnedToTypedFormat || formatOfPath(toQString(row.field(m_file).text())).hasTypedNumbers);
            for (size_t column = 0; column < entry.fieldCount; ++column) {
                Field& field = batch.fields[entry.firstField + column];
                if (column == m_reason || column == m_file || column == m_line || field.kind() != FieldKind::Text)
                    continue;
                if (entry.fault == Fault::None && field.text().find("\xEF\xBF\xBD") != std::string_view::npos)
                    entry.fault = Fault::LostCharacter;
                field = restored(withoutFormulaGuard(field.text()), row.field(m_reason).text(), mayHoldTypedNumbers);
            }
        }
        return hasRows;
    }

private:
    // An export holds only text, so the kinds of a workbook's cells and of JSON values must be told from it.
    Field restored(std::string_view text, std::string_view reason, bool mayBeTypedNumber) {
        if (isErrorValue(text) && reason.find(text) != reason.npos)
            return {text, FieldKind::Error};
        if (!mayBeTypedNumber || text.find(',') != text.npos || std::ranges::count(text, '.') != 1 ||
            parseNumber(trimmed(text), '.', m_number) == NumberReading::NotANumber)
            return text;
        return {text, isTwoWayNumber(trimmed(text)) ? FieldKind::TwoWay : FieldKind::Number};
    }

    QStringList m_headers;
    size_t m_extra = 0;
    size_t m_file = 0;
    size_t m_line = 0;
    size_t m_reason = 0;
    bool m_hasDecimalComma;
    bool m_isPinnedToTypedFormat = false;
    Decimal m_number;
};

} // namespace

bool hasExportHeaders(const QStringList& headers) {
    return countWanted(headers, exportHeaders()) == exportHeaders().size();
}

bool dependsOnSourceFormat(const QString& sourcePath, const QStringList& fields) {
    const auto isTwoWay = [](const QString& field) { return isTwoWayNumber(field.trimmed().toStdString()); };
    return std::ranges::any_of(fields, isTwoWay) && formatOfPath(sourcePath).hasTypedNumbers;
}

std::optional<SourceFile> openAsMendedExport(const OpenRequest& request, const FileContent& content) {
    if (content.format() == nullptr && !mentionsExportHeaders(content))
        return std::nullopt;
    OpenRequest asItIs = request;
    asItIs.format = {};
    asItIs.format.insert("decimalSeparator", request.format["decimalSeparator"]);
    asItIs.wantedHeaders = exportHeaders();
    const Format& format = formatOfFile(content, {});
    // It may have been written as the supplier writes.
    const QString encoding = request.format["encoding"].toString("UTF-8");
    if (format.descriptor.id == "csv" && !encoding.startsWith("utf", Qt::CaseInsensitive) &&
        isMostlyOutsideUtf8(content))
        asItIs.format["encoding"] = encoding;
    const auto isExport = [](const Result<SourceFile>& file) {
        return file && hasExportHeaders(file->reader->headers());
    };
    auto file = attempt([&] { return format.open(asItIs, content); });
    if (!isExport(file) && request.format.contains("delimiter")) {
        asItIs.format["delimiter"] = request.format["delimiter"];
        file = attempt([&] { return format.open(asItIs, content); });
    }
    request.job.stopIfCancelled();
    if (!isExport(file))
        return std::nullopt;
    file->format["type"] = format.descriptor.id;
    return std::move(*file);
}

void readAsMendedExport(SourceFile& file, const OpenRequest& request) {
    file.reader = std::make_unique<MendedReader>(std::move(file.reader), request.format);
}

} // namespace studio
