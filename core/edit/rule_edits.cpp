#include "core/edit/rule_edits.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QJsonArray>

namespace studio {
namespace {

using ListOfImport = std::function<WrittenSetting(const WrittenImport&)>;

DefinitionEdit addToList(const ListOfImport& listOf, const QJsonObject& entry) {
    return [=](const WrittenImport& import) {
        const WrittenSetting list = listOf(import);
        return withValue(import, list.path, listWith(list.value, entry));
    };
}

DefinitionEdit removeFromList(const ListOfImport& listOf, int index) {
    return [=](const WrittenImport& import) {
        const WrittenSetting list = listOf(import);
        return withValue(import, list.path, listWithout(list.value, index));
    };
}

ListOfImport listOfTests(int entry, TestKind kind) {
    return [=](const WrittenImport& import) {
        const WrittenFile file = import.file(entry);
        return std::array{file.litmusTests(), file.warningTests(), file.changeTests()}[size_t(kind)];
    };
}

ListOfImport listOfSteps(int entry, ExtensionKind kind) {
    return [=](const WrittenImport& import) {
        const WrittenFile file = import.file(entry);
        for (WrittenSetting list : {file.preProcessors(), file.manipulators(), file.postRowProcessors()}) {
            if (list.setting->stepKind == kind)
                return list;
        }
        return import.postProcessors();
    };
}

ListOfImport listOfCodes(CodeKind kind) {
    return [kind](const WrittenImport& import) { return import.codeList(kind); };
}

} // namespace

DefinitionEdit addTest(int entry, TestKind kind, const QString& expression, const QString& reason) {
    return addToList(listOfTests(entry, kind), {{"expression", expression}, {"reason", reason}});
}

DefinitionEdit addStep(int entry, const Descriptor& extension, QJsonObject arguments) {
    arguments["type"] = extension.id;
    return addToList(listOfSteps(entry, extension.kind), arguments);
}

DefinitionEdit addCode(CodeKind kind, CodeOrigin origin) {
    const QJsonValue noValues = kind == CodeKind::Lookup ? QJsonValue(QJsonObject()) : QJsonArray();
    return addToList(listOfCodes(kind), origin == CodeOrigin::Values ? QJsonObject{{"values", noValues}}
                                        : origin == CodeOrigin::File ? QJsonObject{{"file", ""}}
                                                                     : QJsonObject{{"sql", ""}});
}

DefinitionEdit removeCode(CodeKind kind, int index) {
    return removeFromList(listOfCodes(kind), index);
}

DefinitionEdit addLookupValue(const QString& lookup, const QString& code, const QString& value) {
    return [=](const WrittenImport& import) {
        for (const WrittenCode& one : import.codes(CodeKind::Lookup)) {
            if (one.name().text() == lookup && one.values().value.isObject())
                return withValue(import, one.values().path / code, value);
        }
        fail(ErrorKind::Usage, {},
             Text::tr("There is no lookup named %1 whose values are typed in.").arg(quoted(lookup)));
    };
}

} // namespace studio
