#include "core/transform/row_steps.h"

#include "core/base/sql_text.h"
#include "core/base/text.h"
#include "core/definition/settings_json.h"

namespace studio {

ManipulatorExtension filterManipulator();
ManipulatorExtension fillDownManipulator();
ManipulatorExtension splitManipulator();
ManipulatorExtension unpivotManipulator();
PostRowExtension addToExistenceProcessor();
PostRowExtension sqlRowProcessor();

std::vector<ManipulatorExtension>& manipulators() {
    static std::vector<ManipulatorExtension> all{filterManipulator(), fillDownManipulator(), splitManipulator(),
                                                 unpivotManipulator()};
    return all;
}

std::vector<PostRowExtension>& postRowProcessors() {
    static std::vector<PostRowExtension> all{addToExistenceProcessor(), sqlRowProcessor()};
    return all;
}

void validateSqlParameters(const Step& step, const QStringList& names) {
    const QStringList known = QStringList{"load"} + names;
    for (const SqlToken& token : sqlTokens(step.arguments["sql"].toString())) {
        if (token.kind == SqlToken::Kind::Parameter && token.text.startsWith(':') &&
            !known.contains(token.value, Qt::CaseInsensitive))
            fail(ErrorKind::Definition, placeOf(step.place, "sql"),
                 Text::tr("%1 has no value here. You can use :%2.").arg(quoted(token.text), known.join(", :")), "sql");
    }
}

} // namespace studio
