// diff.
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/compare/file_diff.h"

namespace studio::cli {
namespace {

Exit compareTwoFiles(const Invocation& call) {
    const QJsonObject format = call.formatOptions();
    const FileDiff diff = compareFiles({.oldFile = {call.arguments[0], format},
                                        .newFile = {call.arguments[1], format},
                                        .key = call.list("key"),
                                        .ignore = call.list("ignore"),
                                        .deltaFile = call.parser.value("delta"),
                                        .statisticsFile = call.parser.value("stats")},
                                       call.job);
    if (!diff.addedHeaders.isEmpty())
        printMessage(Text::tr("Only the new file has %1.").arg(quotedList(diff.addedHeaders)));
    if (!diff.removedHeaders.isEmpty())
        printMessage(Text::tr("Only the old file has %1.").arg(quotedList(diff.removedHeaders)));
    return call.answer(diff.statistics.toJson(), diff.statistics.toText());
}

} // namespace

Commands diffCommands() {
    return {{"diff",
             {"OLD", "NEW"},
             Text::tr("Compare two files by key and header, as text."),
             {{"key", Text::tr("The headers that tell one row from another. Required."), "A,B"},
              {"ignore", Text::tr("Headers whose changes do not count."), "C,D"},
              {"delta", Text::tr("Write the new, updated and removed rows here, as CSV."), "FILE"},
              {"stats", Text::tr("Write the five counts here, as CSV."), "FILE"},
              formatOption()},
             compareTwoFiles}};
}

} // namespace studio::cli
