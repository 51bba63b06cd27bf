// A workbook in any format but xlsx, opened as a load opens it.
#include "core/base/text.h"
#include "core/read/source_file.h"
#include "tests/fuzz/target.h"
#include "tests/read/workbook_files.h"

namespace studio::fuzz {
namespace {

constexpr int workbookChoices = 6;

void readWorkbook(const QByteArray& input, const char* type, QByteArray (*pack)(const QByteArray&) = nullptr) {
    // A few bytes can stand for a million rows, which show nothing new.
    constexpr qint64 enoughRows = 2000;
    const QJsonValue absent = QJsonValue::Undefined;
    Choices choices(input);
    OpenRequest request{.format = {{"type", type}}};
    request.format.insert("sheet", choices.oneOf<QJsonValue>({absent, "*", "s"}));
    request.format.insert("fillMerged", choices.oneOf<QJsonValue>({true, absent}));
    request.format.insert("hiddenRows", choices.oneOf<QJsonValue>({absent, "skip"}));
    request.format.insert("header", choices.oneOf<QJsonValue>({absent, false}));
    request.wantedHeaders = choices.oneOf<QList<QStringList>>({{}, {{"id"}}});
    request.hasDefinition = !request.wantedHeaders.isEmpty();
    request.chunkSize = size_t(256 - choices.byte());
    request.path = scratch().write("in", pack != nullptr ? pack(choices.rest()) : choices.rest());
    succeeds(ErrorKind::Input, [&] {
        const SourceFile file = openSourceFile(request);
        for (qint64 line = 0; const auto record = file.reader->read(); line = record->line) {
            require(record->line > line, "lines only go up");
            for (const Field& field : record->fields)
                require(record->fault() != Fault::None || isValidUtf8(field.text()), "a sound record is UTF-8");
            if (file.reader->recordCount() == enoughRows)
                break;
        }
    });
}

QByteArrayList workbookSeeds(QByteArrayList contents) {
    for (QByteArray& content : contents)
        content.prepend(workbookChoices, 0);
    return contents;
}

QByteArrayList xlsSeeds() {
    using namespace tests;
    const QByteArray globals = biffRecord(0x41E, littleEndian(uint16_t(164)) + biffText("00\\-0;0%")) +
                               biffRecord(0xE0, littleEndian(uint16_t(0), uint16_t(164))) +
                               biffRecord(0xFC, littleEndian(1, 1) + biffText("id").chopped(1)) +
                               biffRecord(0x3C, littleEndian(uint8_t(1), uint16_t('d')));
    const QByteArray cells = biffCell(0xFD, 0, 0, littleEndian(0)) + biffCell(0x203, 1, 0, littleEndian(7.0)) +
                             biffCell(0xBD, 2, 0, littleEndian(6, uint16_t(0), 7, uint16_t(1))) +
                             biffCell(0x06, 3, 0, littleEndian(0xFFFF000000000000)) + biffRecord(0x207, biffText("t")) +
                             biffRecord(0xE5, QByteArray::fromHex("01000100020000000000"));
    const QByteArray excel5 = biffBook(biffRecord(0x42, littleEndian(uint16_t(932))),
                                       {biffCell(0x204, 0, 0, littleEndian(uint16_t(2)) + "\x93\x8C")}, true);
    return workbookSeeds(QByteArrayList{biffBook(globals, {cells, cells}), excel5} +
                         filesUnder("tests/read/workbooks", "stock.xls"));
}

QByteArrayList odsSeeds() {
    return workbookSeeds({tests::odsContent(
        "<table-column default-cell-style-name='c'/><table-row><table-cell><p>id</p></table-cell></table-row>"
        "<table-row number-rows-repeated='2' visibility='filter'><table-cell value-type='float' value='7' "
        "number-rows-spanned='2'/><table-cell number-columns-repeated='2'><p>a<s c='2'/><tab/></p></table-cell>"
        "<covered-table-cell value-type='time' time-value='PT1H'/><table-cell formula='1'/></table-row>",
        "<number-style name='n'><text>A</text><number min-integer-digits='5'><embedded-text "
        "position='2'>-</embedded-text>"
        "</number><map condition='value()=0' apply-style-name='n'/></number-style>"
        "<style name='c' family='table-cell' parent-style-name='c' data-style-name='n'/>")});
}

QByteArrayList xmlssSeeds() {
    return workbookSeeds({tests::xmlssOf(
        "<Column Index='2' Span='1' StyleID='b'/><Row><Cell><Data Type='String'>id</Data></Cell></Row><Row Index='3' "
        "Hidden='1'><Cell MergeDown='1' MergeAcross='1'><Data Type='DateTime'>2026-03-04T13:05:00</Data></Cell><Cell>"
        "<Data Type='Number'>7</Data></Cell></Row><Row><Cell Index='3' Formula='=1'/></Row>",
        "<Style ID='a'><NumberFormat Format='000-00'/></Style><Style ID='b' Parent='a'/>")});
}

QByteArrayList htmlSeeds() {
    return workbookSeeds({"<html><meta charset=utf-8><table><thead><tr><th>id<th>n<tbody><tr hidden><td rowspan=2 "
                          "colspan=2><b>a</b><br>&amp;<td><table><tr><td><pre> x</pre></table><tr><td>1</table>"});
}

QByteArrayList htmlWords() {
    return {"<tfoot>",   "<caption>",  "<select>", "<template>", "<svg>",
            "<![CDATA[", "<frameset>", "</p>",     "&#0;",       "99999"};
}

} // namespace

Target xlsTarget() {
    return {"xls", [](const QByteArray& input) { readWorkbook(input, "xls"); }, xlsSeeds};
}

// The input is content.xml. It is zipped here, so its CRC is right.
Target odsTarget() {
    return {"ods", [](const QByteArray& input) { readWorkbook(input, "ods", tests::odsOf); }, odsSeeds};
}

Target xmlssTarget() {
    return {"xmlss", [](const QByteArray& input) { readWorkbook(input, "xmlss"); }, xmlssSeeds};
}

Target htmlTarget() {
    return {"html", [](const QByteArray& input) { readWorkbook(input, "html"); }, htmlSeeds, htmlWords};
}

} // namespace studio::fuzz
