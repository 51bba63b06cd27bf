#include "core/preview/rule_trial.h"

#include "core/edit/edit.h"
#include "core/run/check.h"

#include <QRegularExpression>

namespace studio {

namespace {

QRegularExpressionMatch testAround(const QString& place) {
    static const QRegularExpression test(R"(\A(files\[\d+\]\.(?:litmus|warning|change)Tests)\[(\d+)\])");
    return test.match(place);
}

} // namespace

RuleTrial tryRule(PreviewRequest request, const QString& condition, const Job& job) {
    constexpr qsizetype mostLines = 5;
    const QString mark = QStringLiteral("\x01trial");
    const WrittenImport import(withoutFaultyTests(request.workspace, request.definition));
    request.definition = withValue(import, import.file(int(request.entry)).litmusTests().path,
                                   QJsonArray{QJsonObject{{"expression", condition}, {"reason", mark}}});
    Preview preview;
    preview.fill(request, job);
    const PreviewState state = preview.state();
    if (const std::optional<Error> error = state.ruleError ? state.ruleError : state.fileError)
        throw Failure(*error);

    RuleTrial trial;
    preview.visitRows([&](const EvaluatedRow& row) {
        job.stopIfCancelled();
        trial.rows += row.verdict == Verdict::Filtered ? 0 : 1;
        if (row.findings.empty() || std::ranges::count(decodeFindings(row.findings), mark, &Finding::reason) == 0)
            return;
        if (++trial.failing <= mostLines)
            trial.firstLines << row.line;
    });
    return trial;
}

bool isInTest(const QString& place) {
    return testAround(place).hasMatch();
}

QJsonObject withoutFaultyTests(const Workspace& workspace, QJsonObject definition) {
    for (;;) {
        const Result<Definition> checked = attempt([&] { return checkDefinition(workspace, definition); });
        const QRegularExpressionMatch test = testAround(checked ? QString() : checked.error().place);
        if (!test.hasMatch())
            return definition;
        const JsonPath list = JsonPath::ofPlace(test.captured(1));
        const QJsonValue rest = listWithout(list.in(definition), test.captured(2).toInt());
        if (rest == list.in(definition))
            return definition;
        definition = list.replaced(definition, rest).toObject();
    }
}

} // namespace studio
