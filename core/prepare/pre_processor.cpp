#include "core/prepare/pre_processor.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/definition/settings_json.h"
#include "core/history/load_folder.h"
#include "core/history/source_files.h"

namespace studio {

const std::vector<PreProcessor>& preProcessors() {
    static const std::vector<PreProcessor> all{enterworksDiffPreProcessor(), commandPreProcessor()};
    return all;
}

namespace {

const PreProcessor& preProcessorOf(const Step& step) {
    return *std::ranges::find(preProcessors(), step.type, [](const PreProcessor& one) { return one.descriptor.id; });
}

} // namespace

void validatePreProcessors(const FilePlan& file) {
    for (const Step& step : file.preProcessors)
        preProcessorOf(step).validate(step, file);
}

void validateFileName(const Step& step, const QString& key) {
    if (const QString name = step.arguments[key].toString(); name.contains('/') || name == "." || name == "..")
        fail(ErrorKind::Definition, placeOf(step.place, key),
             Text::tr("%1 must be a file's name, without a folder.").arg(quoted(name)), key);
}

PreparedFile prepareFile(const OpenRequest& source, PreContext context) {
    PreparedFile prepared{source};
    if (context.file.preProcessors.empty())
        return prepared;
    context.source().hash = hashOfFile(source.path, context.job);
    for (const Step& step : context.file.preProcessors) {
        context.scratchFolder = scratchFolderOf(context.workspace, context.load) + '/' + step.place;
        context.isLastStep = &step == &context.file.preProcessors.back();
        makeFolder(context.scratchFolder);
        context.job.advance(Text::tr("Pre-processing"), 0, 0);
        prepared = preProcessorOf(step).run(step, prepared.request, context);
    }
    return prepared;
}

} // namespace studio
