#include "core/write/json_formatter.h"

#include "core/base/json.h"
#include "core/read/headers.h"
#include "core/read/source_file.h"
#include "core/write/text_formatter.h"

namespace studio {
namespace {

class JsonLinesFormatter : public TextFormatter {
protected:
    void checkAppend(const QString& path, const QStringList& columns) const override {
        const QStringList present =
            openSourceFile({.path = path, .format = {{"type", "jsonl"}}, .surveyedRecords = 1}).reader->headers();
        if (!std::ranges::is_permutation(present, distinctHeaders(columns, columns.size())))
            failAsOtherHeader(path, present, columns);
    }

    void addOpening(const QStringList& columns, std::string&) override {
        for (const QString& name : distinctHeaders(columns, columns.size())) {
            std::string key = m_keys.empty() ? "" : ",";
            appendJsonString(key, name.toStdString());
            m_keys.push_back(key + ':');
        }
    }

    void addRow(Values row, std::string& text) override {
        addObject(row, text);
        text += '\n';
    }

    void addObject(Values row, std::string& text) const {
        text += '{';
        for (size_t column = 0; column < row.size(); ++column)
            appendJsonValue(text += m_keys[column], row[column]);
        text += '}';
    }

private:
    std::vector<std::string> m_keys; // each with the punctuation around it
};

class JsonArrayFormatter : public JsonLinesFormatter {
protected:
    void checkAppend(const QString& path, const QStringList&) const override { failAsNotAppendable(path); }
    void addRow(Values row, std::string& text) override { addObject(row, text += rowNumber() == 1 ? "[\n" : ",\n"); }
    void addEnding(std::string& text) override { text += rowNumber() == 0 ? "[]\n" : "\n]\n"; }
};

} // namespace

std::unique_ptr<Formatter> makeJsonFormatter(const FormatOptions&) {
    return std::make_unique<JsonArrayFormatter>();
}

std::unique_ptr<Formatter> makeJsonLinesFormatter(const FormatOptions&) {
    return std::make_unique<JsonLinesFormatter>();
}

} // namespace studio
