#include "core/definition/schema.h"

#include "core/base/error.h"
#include "core/definition/definition.h"

namespace studio {
namespace {

Setting versionSetting(bool required) {
    return {.key = "version",
            .type = SettingType::Integer,
            .label = Text::tr("Version"),
            .description = Text::tr("The version of this file's format."),
            .required = required,
            .minimum = 1,
            .maximum = definitionVersion};
}

Setting testsSetting(const QString& key, const QString& label, const QString& description) {
    return {
        .key = key,
        .type = SettingType::ObjectList,
        .label = label,
        .description = description,
        .children = {{.key = "expression",
                      .type = SettingType::Expression,
                      .label = Text::tr("Must hold"),
                      .description = Text::tr("An SQL condition. It fails only when false, so an empty value passes."),
                      .required = true,
                      .example = "price > 0"},
                     {.key = "reason",
                      .label = Text::tr("Reason"),
                      .description = Text::tr("What a row that fails is told."),
                      .example = Text::tr("Price must be positive")}}};
}

Setting changeTestsSetting() {
    Setting tests = testsSetting("changeTests", Text::tr("Change tests"),
                                 Text::tr("Run for a row that would be changed. old.COLUMN is the table's value."));
    tests.children.front().example = "price BETWEEN old.price / 2 AND old.price * 2";
    tests.children.back().example = Text::tr("The price halved or doubled");
    tests.children.push_back({.key = "onFail",
                              .type = SettingType::Choice,
                              .label = Text::tr("If it fails"),
                              .description = Text::tr("A bad row keeps its old version. A warned one is changed."),
                              .fallback = "bad",
                              .choices = {"bad", "warn"}});
    return tests;
}

Setting controlTotalsSetting() {
    return {.key = "controlTotals",
            .type = SettingType::ObjectList,
            .label = Text::tr("Control totals"),
            .description = Text::tr("Figures that the supplier states. One that is missing or differs holds the load."),
            .children = {{.key = "pattern",
                          .label = Text::tr("Pattern"),
                          .description = Text::tr("A regular expression whose first group is the figure."),
                          .example = R"(^END,(\d+))"},
                         {.key = "in",
                          .type = SettingType::Choice,
                          .label = Text::tr("Look in"),
                          .description = Text::tr("The lines that are skipped above and below the rows, or the "
                                                  "file's name."),
                          .fallback = "lines",
                          .choices = {"lines", "name"}},
                         {.key = "field",
                          .label = Text::tr("Field"),
                          .description = Text::tr("In JSON and XML, in place of a pattern: the figure's dotted path "
                                                  "from the top."),
                          .example = "meta.count"},
                         {.key = "sum",
                          .label = Text::tr("Sum of"),
                          .description = Text::tr("The column whose total it is. Without one, it is the number of "
                                                  "records.")}}};
}

Setting scopeFromFileSetting() {
    return {
        .key = "scopeFromFile",
        .type = SettingType::Object,
        .label = Text::tr("The file restates a part"),
        .description = Text::tr("Only the rows that the file covers can be deleted, or count for the guards."),
        .children = {{.key = "values",
                      .type = SettingType::TextList,
                      .label = Text::tr("Rows that share"),
                      .description = Text::tr("It covers the rows that share these columns with a row of the file."),
                      .example = "order_id"},
                     {.key = "range",
                      .label = Text::tr("Or the range of"),
                      .description = Text::tr("It covers the rows from its smallest value here to its largest."),
                      .example = "day"},
                     {.key = "of",
                      .label = Text::tr("And the children of"),
                      .description = Text::tr("The table of an earlier file. A parent in that file loses the rows "
                                              "that this one lacks, even all of them."),
                      .example = "orders"}}};
}

Setting stampsSetting() {
    return {
        .key = "stamps",
        .type = SettingType::Object,
        .label = Text::tr("Stamps"),
        .description = Text::tr("Columns that the load fills in. They never make a row count as changed."),
        .children = {{.key = "addedAt",
                      .label = Text::tr("Time added in"),
                      .description = Text::tr("A column that gets the load's time when the row is added."),
                      .example = "created_at"},
                     {.key = "changedAt",
                      .label = Text::tr("Time changed in"),
                      .description = Text::tr("A column that gets the load's time when the row is added or changed."),
                      .example = "updated_at"},
                     {.key = "load",
                      .label = Text::tr("Load number in"),
                      .description = Text::tr("A column that gets the load's number when the row is added or changed."),
                      .example = "load_no"}}};
}

Setting historySetting() {
    return {
        .key = "history",
        .type = SettingType::Object,
        .label = Text::tr("History table"),
        .description = Text::tr("Keeps every version of each row, with valid_from, valid_to and load."),
        .children = {{.key = "table",
                      .label = Text::tr("Keep versions in"),
                      .description = Text::tr("A second table, which is created if it is absent."),
                      .required = true,
                      .example = "price_history"},
                     {.key = "columns",
                      .type = SettingType::TextList,
                      .label = Text::tr("Only these columns"),
                      .description = Text::tr("Besides the key. A new version begins only when one of them changes."),
                      .example = "price"}},
        .shorthand = "table"};
}

Setting codesSetting(bool isLookup) {
    return {.key = isLookup ? "lookups" : "existences",
            .type = SettingType::ObjectList,
            .label = isLookup ? Text::tr("Lookups") : Text::tr("Existences"),
            .description = isLookup ? Text::tr("Turn codes into values, in a column or with lookup('NAME', x).")
                                    : Text::tr("Sets of values, tested with known('NAME', x)."),
            .children = {{.key = "name",
                          .label = Text::tr("Name"),
                          .description = Text::tr("How columns and expressions refer to it."),
                          .required = true},
                         {.key = "values",
                          .type = isLookup ? SettingType::ScalarMap : SettingType::ScalarList,
                          .label = Text::tr("Values"),
                          .description = Text::tr("Letter case is ignored.")},
                         {.key = "sql",
                          .type = SettingType::Sql,
                          .label = Text::tr("SQL query"),
                          .description = Text::tr("Runs on the import's connection, before the load writes anything."),
                          .example = isLookup ? "SELECT code, name FROM countries" : "SELECT code FROM countries"},
                         {.key = "file",
                          .type = SettingType::Path,
                          .label = Text::tr("File"),
                          .description = isLookup ? Text::tr("Codes and values in two columns, under a header.")
                                                  : Text::tr("Values in the first column, under a header.")}}};
}

Setting formatSetting() {
    return {.key = "format",
            .type = SettingType::Format,
            .label = Text::tr("Format"),
            .description = Text::tr("How the file is read.")};
}

Setting connectionSetting() {
    return {.key = "connection",
            .label = Text::tr("Connection"),
            .description = Text::tr("The database. \"local\" is the workspace's own data.db."),
            .fallback = "local"};
}

Setting postProcessorsSetting() {
    return {.key = "postProcessors",
            .type = SettingType::Steps,
            .label = Text::tr("Post-processors"),
            .description = Text::tr("Run in order, once the rows of all files are written."),
            .stepKind = ExtensionKind::PostProcessor};
}

Setting guard(const QString& key, const QString& label, const QString& description, int fallback,
              double maximum = 100) {
    return {.key = key,
            .type = SettingType::Number,
            .label = label,
            .description = description,
            .nullable = true,
            .fallback = fallback,
            .maximum = maximum};
}

} // namespace

const Settings& fileSettings() {
    static const Settings settings{
        {.key = "pattern",
         .label = Text::tr("File name pattern"),
         .description = Text::tr("Which files belong here; * stands for anything."),
         .fallback = "*"},
        {.key = "parts",
         .type = SettingType::Boolean,
         .label = Text::tr("Comes in parts"),
         .description = Text::tr("All waiting files that match the pattern are read as one file, in one load."),
         .fallback = false},
        {.key = "sameFile",
         .type = SettingType::Boolean,
         .label = Text::tr("Same file as the one before"),
         .description = Text::tr("Reads another sheet, member or path of that file."),
         .fallback = false},
        {.key = "preProcessors",
         .type = SettingType::Steps,
         .label = Text::tr("Pre-processing classes"),
         .description = Text::tr("Run in order before the file is read. Each takes a file and returns one."),
         .stepKind = ExtensionKind::PreProcessor},
        formatSetting(),
        {.key = "table",
         .label = Text::tr("Table"),
         .description = Text::tr("Created if it is absent. Its other columns are left alone. Without one, the file is "
                                 "only pre-processed and handed on.")},
        {.key = "mode",
         .type = SettingType::Choice,
         .label = Text::tr("Mode"),
         .description =
             Text::tr("sync: the file is the whole truth. upsert: never delete. delta: the file marks its "
                      "removals. append: insert every row. replace: swap all rows. update: only change rows."),
         .fallback = modeNames().front(),
         .choices = modeNames()},
        {.key = "key",
         .type = SettingType::TextList,
         .label = Text::tr("Key"),
         .description = Text::tr("The columns that tell one row from another.")},
        {.key = "duplicates",
         .type = SettingType::Choice,
         .label = Text::tr("Rows that share a key"),
         .description = Text::tr("If they differ: all are bad, or the first or the last wins."),
         .fallback = "bad",
         .choices = {"bad", "first", "last"}},
        {.key = "unknownKeys",
         .type = SettingType::Choice,
         .label = Text::tr("Keys that the table lacks"),
         .description = Text::tr("In mode update, their rows are bad, or are left out."),
         .fallback = "bad",
         .choices = {"bad", "filter"}},
        {.key = "scope",
         .type = SettingType::Sql,
         .label = Text::tr("Scope"),
         .description = Text::tr("An SQL condition. Only rows that meet it can be deleted, or count for the guards."),
         .example = "supplier = 'Acme'"},
        scopeFromFileSetting(),
        {.key = "markDeleted",
         .label = Text::tr("Mark deletes in"),
         .description = Text::tr("A column that gets the load's time, instead of the row being deleted."),
         .example = "deleted_at"},
        {.key = "statusColumn",
         .label = Text::tr("Status header"),
         .description = Text::tr("In mode delta, the field where \"removed\" deletes a key."),
         .fallback = "il_modification_status"},
        stampsSetting(),
        historySetting(),
        {.key = "columns",
         .type = SettingType::ObjectList,
         .label = Text::tr("Columns"),
         .description = Text::tr("What the table gets from the file."),
         .children = columnSettings()},
        {.key = "manipulators",
         .type = SettingType::Steps,
         .label = Text::tr("Manipulators"),
         .description = Text::tr("Filter or reshape rows, in order, before any test."),
         .stepKind = ExtensionKind::Manipulator},
        testsSetting("litmusTests", Text::tr("Litmus tests"), Text::tr("The first test that fails makes the row bad.")),
        testsSetting("warningTests", Text::tr("Warning tests"),
                     Text::tr("A row that fails is reported, and still loaded.")),
        changeTestsSetting(),
        controlTotalsSetting(),
        {.key = "postRowProcessors",
         .type = SettingType::Steps,
         .label = Text::tr("Post-row processors"),
         .description = Text::tr("Run for each good row."),
         .stepKind = ExtensionKind::PostRowProcessor}};
    return settings;
}

const Settings& guardSettings() {
    static const Settings settings{
        guard(
            "maxDeletedPercent", Text::tr("Deleted rows, %"),
            Text::tr("Hold a load that deletes more of the table than this and more than 10 rows, or leaves it empty."),
            20),
        guard("maxBadPercent", Text::tr("New bad rows, %"),
              Text::tr("Hold a load with more new bad rows than this share and more than 10, or with no good row."),
              10),
        guard("maxBlankedPercent", Text::tr("Blanked values, %"),
              Text::tr("Hold a load that empties a column in more of the table than this and more than 10 rows."), 10),
        guard("maxLostKeys", Text::tr("Lost keys"),
              Text::tr("Hold a load that deletes while more new bad rows than this have no readable key."), 0,
              std::numeric_limits<int>::max()),
        guard(
            "maxOthersDeleted", Text::tr("Other imports' rows"),
            Text::tr("Hold a load that deletes more rows than this from the scope of another sync or replace import."),
            10, std::numeric_limits<int>::max()),
        {.key = "onFinding",
         .type = SettingType::Choice,
         .label = Text::tr("If a file looks wrong"),
         .description = Text::tr("A finding is a change that is unlike those of recent loads. Apply the load and "
                                 "show it, hold the load, or do not look."),
         .fallback = "warn",
         .choices = {"warn", "hold", "ignore"}},
        {.key = "ignoreFindings",
         .type = SettingType::ObjectList,
         .label = Text::tr("Findings to ignore"),
         .description = Text::tr("These are not told, nor is anything else that has the same cause."),
         .children = {{.key = "kind",
                       .label = Text::tr("Kind"),
                       .description = Text::tr("Without one, findings of every kind."),
                       .example = "scale"},
                      {.key = "column",
                       .label = Text::tr("Column"),
                       .description = Text::tr("Without one, findings about any column or none.")}}}};
    return settings;
}

const Settings& importSettings() {
    static const Settings loading{
        versionSetting(true),
        {.key = "name",
         .label = Text::tr("Name"),
         .description = Text::tr("The import's name, and that of its file in imports/."),
         .required = true},
        connectionSetting(),
        {.key = "subPlan",
         .label = Text::tr("Sub-plan"),
         .description = Text::tr("Settings that several imports share.")},
        {.key = "alwaysFull",
         .type = SettingType::Boolean,
         .label = Text::tr("Check every row in every run"),
         .description = Text::tr("For tables that others write too. No known row is skipped."),
         .fallback = false},
        {.key = "alterTables",
         .type = SettingType::Boolean,
         .label = Text::tr("Create missing tables and columns"),
         .description = Text::tr("Otherwise a missing one fails the load, so that a typo cannot alter the database."),
         .fallback = true},
        {.key = "files",
         .type = SettingType::ObjectList,
         .label = Text::tr("Files"),
         .description = Text::tr("Loaded together, all or nothing. List parents before children."),
         .required = true,
         .children = fileSettings()},
        codesSetting(true),
        codesSetting(false),
        postProcessorsSetting(),
        {.key = "guards",
         .type = SettingType::Object,
         .label = Text::tr("Guards"),
         .description = Text::tr("A load that trips a guard is held until you apply or refuse it."),
         .children = guardSettings()}};
    static const Settings settings = [] {
        Settings all = loading;
        all.insert(all.end(), operationSettings().begin(), operationSettings().end());
        return all;
    }();
    return settings;
}

const Settings& subPlanSettings() {
    static const Settings settings{versionSetting(false),
                                   formatSetting(),
                                   connectionSetting(),
                                   {.key = "file",
                                    .type = SettingType::Object,
                                    .label = Text::tr("File"),
                                    .description = Text::tr("What each file of its imports starts from."),
                                    .children = fileSettings()},
                                   postProcessorsSetting()};
    return settings;
}

const Settings& sharedCodeSettings() {
    static const Settings settings{versionSetting(false), codesSetting(true), codesSetting(false)};
    return settings;
}

} // namespace studio
