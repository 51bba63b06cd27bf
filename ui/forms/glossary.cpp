#include "ui/forms/glossary.h"

#include "core/base/error.h"

#include <QHash>

namespace studio {

QString subPlanExplanation() {
    return Text::tr("A sub-plan is a set of columns, rules and other settings that several imports share.");
}

QString explanationOf(const Setting& setting) {
    if (setting.key == "subPlan")
        return subPlanExplanation();
    const QHash<QString, QString> byKey{
        {"litmusTests",
         Text::tr("A litmus test is a rule that every row must meet. A row that fails one is bad, and is not loaded.")},
        {"warningTests", Text::tr("A warning test is a rule whose failure is reported. The row is still loaded.")},
        {"changeTests",
         Text::tr("A change test compares a row with the one that it would replace. old.price is the table's price.")},
        {"manipulators",
         Text::tr("A manipulator is a step that drops, fills or reshapes rows before any rule sees them.")},
        {"preProcessors",
         Text::tr("A pre-processing class is a step that turns the file into another before it is read.")},
        {"postRowProcessors",
         Text::tr("A post-row processor is a step that runs for each good row, such as an SQL statement.")},
        {"postProcessors",
         Text::tr("A post-processor is a step that runs once all rows are written, such as an export.")},
        {"mode", Text::tr("What a load may do to the table. Sync takes the file as the whole truth, and deletes the "
                          "rows that it lacks.")},
        {"minutes", Text::tr("Counted each day from midnight, or from the first time under Between.")},
        {"lookups",
         Text::tr("A lookup turns codes into values, such as DE into Germany. Choose it in a column's settings.")},
        {"existences",
         Text::tr("An existence is a list of known values. A rule asks whether it has one: known('NAME', x).")}};
    return byKey.value(setting.key, setting.description);
}

} // namespace studio
