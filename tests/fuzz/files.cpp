// A supplier's file, opened as a load opens it: with detection, decoding, headers and footers.
#include "core/base/text.h"
#include "core/read/source_file.h"
#include "tests/fuzz/target.h"
#include "tests/read/zip.h"

#include "core/read/format_hints.h"
#include <QDebug>
#include <QJsonArray>

namespace studio::fuzz {
namespace {

const QJsonValue unset = QJsonValue::Undefined;

// Null if the file is refused.
std::optional<QStringList> everythingRead(const OpenRequest& request) {

    QStringList all;
    const bool isRead = succeeds(ErrorKind::Input, [&] {
        const SourceFile file = openSourceFile(request);
        const bool sharesLines = file.format.contains("records");
        const qsizetype width = file.reader->headers().size();
        all = file.reader->headers();
        for (qint64 line = 0; const auto record = file.reader->read(); line = record->line) {
            require(record->line > line || (record->line == line && sharesLines), "lines only go up");
            all << QString::number(record->line) << record->texts();
            if (record->fault() != Fault::None) {
                all << describeFault(*record, width).reason;
                continue;
            }
            require(qsizetype(record->fields.size()) <= width, "each field of a sound record has a header");
            for (const Field& field : record->fields)
                require(isValidUtf8(field.text()), "a sound record is UTF-8");
        }
    });
    return isRead ? std::optional(all) : std::nullopt;
}

// Takes four choices.
OpenRequest requestWith(Choices& choices, const QJsonObject& format) {
    OpenRequest request{.format = format};
    request.format.insert("skipRows", choices.oneOf<QJsonValue>({unset, 0, 1, 3, INT_MAX}));
    request.format.insert("skipFooter", choices.oneOf<QJsonValue>({unset, 0, 1, 3}));
    request.wantedHeaders = choices.oneOf<QList<QStringList>>({{}, {{"id"}, {"name", "n"}}});
    request.hasDefinition = !request.wantedHeaders.isEmpty();
    request.chunkSize = size_t(choices.byte()) + 1;
    return request;
}

void readInTwoWays(OpenRequest request, const QByteArray& content) {
    if (!succeeds(ErrorKind::Definition, [&] { validateFormat(request.format, {}); }))
        return;
    request.path = scratch().write("in", content);
    const auto inPieces = everythingRead(request);
    request.chunkSize = 8192;
    const auto whole = everythingRead(request);
    if (inPieces != whole)
        qWarning() << request.format << "\nIn pieces:" << inPieces.value_or(QStringList())
                   << "\nWhole:" << whole.value_or(QStringList());
    require(inPieces == whole, "it does not matter where the chunks are cut");
}

QJsonValue chosenComment(Choices& choices) {
    return choices.oneOf<QJsonValue>({unset, "", "#", "//", "§", "\"a", " "});
}

QJsonValue chosenEncoding(Choices& choices) {
    return choices.oneOf<QJsonValue>({unset, "UTF-8", "windows-1252", "UTF-16LE", "Shift_JIS", "ISO-2022-JP"});
}

// Takes two choices.
QJsonObject formatWithHeader(const char* type, Choices& choices) {
    QJsonObject format{{"type", type}};
    format.insert("header", choices.oneOf<QJsonValue>({unset, true, false}));
    format.insert("headerRows", choices.oneOf<QJsonValue>({unset, 1, 2, 20}));
    return format;
}

QByteArrayList afterChoices(const QByteArray& choices, QByteArrayList contents) {
    for (QByteArray& content : contents)
        content.prepend(choices);
    return contents;
}

QByteArrayList textWords() {
    return {"\r\n",    "\"\"",   "\\\"",    "||",   ", ",     "\xEF\xBB\xBF", "\xFF\xFE",      "\xFE\xFF",
            "\u00A0",  "東",     "😀",      "§",    "\x1B$B", "sep=;\n",      "Total",         "_line",
            "_reason", "_extra", "_file",   "#N/A", "1.234",  "'=",           "-- --\n",       "\n# ",
            "\n//",    "=\"",    "\"=\"\"", "\x1A", "\f",     "   ",          QByteArray(2, 0)};
}

void runCsv(const QByteArray& input) {
    Choices choices(input);
    QJsonObject format = formatWithHeader("csv", choices);
    format.insert("delimiter", choices.oneOf<QJsonValue>({unset, ",", ";", "\\t", " ", "||", ", ", "§", "\",\""}));
    format.insert("quote", choices.oneOf<QJsonValue>({unset, "\"", "'", "", " ", "\n"}));
    format.insert("escape", choices.oneOf<QJsonValue>({unset, "", "\\", "\"", "|", "\r"}));
    format.insert("padShortRows", choices.oneOf<QJsonValue>({unset, true}));
    format.insert("comment", chosenComment(choices));
    format.insert("decimalSeparator", choices.oneOf<QJsonValue>({unset, ","}));
    format.insert("encoding", chosenEncoding(choices));
    const OpenRequest request = requestWith(choices, format);
    readInTwoWays(request, choices.rest());
}

QByteArrayList csvSeeds() {
    return afterChoices(QByteArray(13, 0), filesUnder("tests/read/messy", "*.csv")) +
           afterChoices(QByteArray(13, 1), {"Title\nid,name,_line,_reason\n'=1,1.234,2,#N/A\n2,#N/A,3,#N/A\nEnd"});
}

// Without a type, so that the content decides the format; and as a preview, which goes on where a load stops.
void runAnyText(const QByteArray& input) {
    Choices choices(input);
    QJsonObject format;
    format.insert("comment", chosenComment(choices));
    OpenRequest request = requestWith(choices, format);
    request.isPreview = choices.oneOf({false, true});
    readInTwoWays(request, choices.rest());
}

QByteArrayList anyTextSeeds() {
    return afterChoices(QByteArray::fromHex("000000000001"),
                        {"List\n\nid  name     n\n--  -------  -\na   Big pan  1\nbb  Pot     22\n\n2 rows\n",
                         "# a\nid,name\n=\"007\",b\n# c\nid,name\n\x1A", R"([{"id": 1}, {"id": 2}, {"id)",
                         "{\"id\": 1}\n{\"id\": 2}\n", "<r><i><id>1</id></i><i><id>2</id></i><i>"});
}

void runFixed(const QByteArray& input) {
    Choices choices(input);
    const auto place = [&] {
        const int byte = choices.byte();
        return byte == 255 ? INT_MAX : byte % 32 + 1;
    };
    QJsonArray fields;
    for (const char* name : {"id", "name", "n"})
        fields << QJsonObject{{"name", name}, {"start", place()}, {"width", place()}};
    QJsonObject format{{"type", "fixed"}, {"fields", fields}};
    format.insert("widthUnit", choices.oneOf({"characters", "bytes"}));
    format.insert("comment", chosenComment(choices));
    format.insert("encoding", chosenEncoding(choices));
    const OpenRequest request = requestWith(choices, format);
    readInTwoWays(request, choices.rest());
}

QByteArrayList fixedSeeds() {
    const QByteArrayList texts{"a Crèm 1\r\nb 😀東京x 2", "a \x93\x8C\x8B\x9E 1\n", "a Pa\n\n   \nb\n",
                               "List\nIDName N\n-- --- -\na Pan  1\n\nEnd\n"};
    return afterChoices(QByteArray::fromHex("00010203070000000000000000"), texts) +
           afterChoices(QByteArray::fromHex("00010203070001020400000100"), texts);
}

// The input holds the parts, apart by form feeds, which XML forbids. They are zipped here, so every CRC is right.
void runXlsx(const QByteArray& input) {
    Choices choices(input);
    QJsonObject format = formatWithHeader("xlsx", choices);
    format.insert("sheet", choices.oneOf<QJsonValue>({unset, "old"}));
    const OpenRequest request = requestWith(choices, format);
    const QByteArrayList parts = choices.rest().split('\f');
    tests::ZipMembers members;
    for (const char* name :
         {"xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/a", "xl/styles", "xl/strings", "_rels/.rels"}) {
        if (members.size() < parts.size())
            members.append({name, parts[members.size()]});
    }
    readInTwoWays(request, tests::zipOf(members));
}

QByteArrayList xlsxSeeds() {
    const QByteArray before =
        "<w><workbookPr date1904='0'/><sheet name='Old' state='hidden' r:id='a'/><sheet name='P' r:id='a'/></w>\f"
        "<r><Relationship Id='a' Type='x/worksheet' Target='/xl/a'/><Relationship Id='b' Type='styles' "
        "Target='styles'/><Relationship Id='c' Type='sharedStrings' Target='Strings'/></r>\f<sheetData>"
        "<row r='1'><c r='A1' t='s'><v>0</v></c><c t='s'><v>1</v></c><c t='s'><v>2</v></c></row>";
    const QByteArray after =
        "</sheetData>\f<s><numFmt numFmtId='164' formatCode='[$-409]d/m/yy\\ h:mm;@'/><numFmt numFmtId='165' "
        "formatCode='00000'/><cellXfs><xf/><xf numFmtId='14'/><xf numFmtId='164'/><xf numFmtId='46'/>"
        "<xf numFmtId='165'/></cellXfs></s>\f<sst><si><t>id</t></si><si><r><t>na</t></r><r><t>me</t></r><rPh><t>g</t>"
        "</rPh></si><si><t>a_x000D_b</t></si></sst>\f<r><Relationship Type='officeDocument' "
        "Target='xl/workbook.xml'/></r>";
    QByteArrayList seeds;
    for (const char* rows :
         {"<row><c t='inlineStr'><is><r><t>in</t></r></is></c><c t='str'><f>A1</f><v>x</v></c><c><f/><v/></c></row>",
          "<row r='4'><c t='e'><v>#N/A</v></c><c t='b'><v>1</v></c><c r='C4'><v>4.006381333931E+12</v></c></row>",
          "<row><c s='1'><v>60</v></c><c s='2'><v>2958465.999</v></c><c t='d'><v>2026-03-04T13:05</v></c></row>",
          "<row><c s='3'><v>1.5</v></c><c s='4'><v>1067</v></c><c><v>-3.0</v></c></row><row r='9'><c t='str'>"
          "<v>Total</v></c></row>"})
        seeds << before + rows + after;
    return afterChoices(QByteArray::fromHex("00000000000040"), seeds);
}

QByteArrayList xlsxWords() {
    return {"inlineStr",
            "veryHidden",
            "1048576",
            "XFD",
            "BXX",
            "_xD800_",
            "_x0000_",
            "&#10;",
            "1e308",
            "99999999",
            "[h]",
            "_line",
            "_reason",
            "<row/>",
            "<c/>",
            "<si/>",
            "<!DOCTYPE a [<!ENTITY e 'e'>]>",
            "&e;"};
}

// Takes two choices.
void readTree(Choices& choices, const char* type, const QJsonValue& records) {
    OpenRequest request{.format = {{"type", type}}};
    request.format.insert("records", records);
    request.wantedHeaders = choices.oneOf<QList<QStringList>>({{},
                                                               {{"a"}, {"../id"}, {"../@id"}, {"../../b"}},
                                                               {{"f"}, {"f.g"}, {"../f"}, {"../f.g"}},
                                                               {{"../l.a", "a"}, {"../../../b"}, {"../o"}, {"../"}}});
    request.hasDefinition = !request.wantedHeaders.isEmpty();
    request.chunkSize = size_t(choices.byte()) + 1;
    const QByteArray content = choices.rest();
    readInTwoWays(request, content);
    succeeds(ErrorKind::Input, [&] { outlineOf(scratch().write("in", content), request.format); });
}

void runJson(const QByteArray& input) {
    Choices choices(input);
    const char* const type = choices.oneOf({"json", "jsonl"});
    readTree(choices, type, choices.oneOf<QJsonValue>({unset, "o.l", "l", "o", ""}));
}

QByteArrayList jsonSeeds() {
    const QByteArrayList texts{
        R"({"o":[{"id":1,"l":[{"a":1.5,"f":{"g":[1,{}]}},{"a":null}],"f":{"g":"x"}},{"l":[],"id":2}],"b":true})",
        "{\"l\":[{\"a\":1}],\"id\":1}\n{\"o\":[{\"l\":{\"a\":2}}]}\n[{\"l\":[7]}]"};
    QByteArrayList seeds;
    for (const char* choices : {"00000000", "00010140", "00010240", "00020340", "01020100", "01010240"})
        seeds << afterChoices(QByteArray::fromHex(choices), texts);
    return seeds;
}

QByteArrayList jsonWords() {
    return {R"("o":[)", R"("l":[)", R"("id":)", R"("f":{)", R"("g":)", R"("f.g":)",
            "null",     "{}",       "[]",       "\\u00e8",  "\\ud800", "1e400"};
}

void runXml(const QByteArray& input) {
    Choices choices(input);
    readTree(choices, "xml", choices.oneOf<QJsonValue>({unset, "l", "o"}));
}

QByteArrayList xmlSeeds() {
    const QByteArray text = "<r><o id='1'><l><a>1</a><f k='x'><g>y</g></f><f/></l><l><v>2</v></l><id>7</id></o>\n"
                            "<o><f>a <g>b</g></f><o><l a='3'/></o></o><b><![CDATA[<]]></b></r>";
    QByteArrayList seeds;
    for (const char* choices : {"000000", "010140", "010240", "010340", "020100"})
        seeds << QByteArray::fromHex(choices) + text;
    return seeds;
}

QByteArrayList xmlWords() {
    return {"<l/>", "<o>", "</o>", "<f/>", " id='1'", "xsi:nil", "_x0020_", "&#10;", "<!DOCTYPE r [<!ENTITY e 'e'>]>",
            "&e;"};
}

// Changes one value, or copies or drops one element, so that the XML stays well formed.
QByteArray mutateXml(const QByteArray& input, Random& random) {
    const auto anyPlaceOf = [&](const char* mark) { return input.indexOf(mark, random() % (input.size() + 1)); };
    QByteArray mutated = input;
    if (random() % 3 != 0) {
        const bool isAttribute = random() % 2 == 0;
        const char* const mark = isAttribute ? "='" : random() % 3 == 0 ? "t>" : "v>";
        const qsizetype start = anyPlaceOf(mark) + 2;
        const qsizetype size = input.indexOf(isAttribute ? '\'' : '<', start) - start;
        return size < 0 ? mutatedBytes(input) : mutated.replace(start, size, mutatedBytes(input.mid(start, size)));
    }
    const qsizetype start = anyPlaceOf("<");
    qsizetype end = start;
    for (int depth = 0; end >= 0 && (end == start || depth > 0);) {
        const qsizetype open = input.indexOf('<', end);
        const qsizetype close = open < 0 ? -1 : input.indexOf('>', open);
        if (close < 0)
            return mutatedBytes(input);
        depth += input[open + 1] == '/' ? -1 : input[close - 1] == '/' ? 0 : 1;
        end = close + 1;
    }
    if (start < 0)
        return mutatedBytes(input);
    if (random() % 3 == 0)
        return mutated.remove(start, end - start);
    return mutated.insert(random() % 2 == 0 ? end : std::max<qsizetype>(0, anyPlaceOf("<")),
                          input.mid(start, end - start));
}

} // namespace

Target csvTarget() {
    return {"csv", runCsv, csvSeeds, textWords};
}

Target anyTextTarget() {
    return {"text", runAnyText, anyTextSeeds, textWords};
}

Target fixedTarget() {
    return {"fixed", runFixed, fixedSeeds, textWords};
}

Target xlsxTarget() {
    return {"xlsx", runXlsx, xlsxSeeds, xlsxWords, mutateXml};
}

Target jsonTarget() {
    return {"json", runJson, jsonSeeds, jsonWords};
}

Target xmlTarget() {
    return {"xml", runXml, xmlSeeds, xmlWords, mutateXml};
}

} // namespace studio::fuzz
