#include "core/prepare/converted_file.h"

#include "core/base/files.h"
#include "core/definition/settings_json.h"
#include "core/prepare/pre_processor.h"

namespace studio {

QJsonArray convertersIn(const QJsonObject& file) {
    QJsonArray converters;
    for (const QJsonValue step : file["preProcessors"].toArray()) {
        if (std::ranges::any_of(preProcessors(), [&](const PreProcessor& one) {
                return one.convert != nullptr && step["type"] == one.descriptor.id;
            }))
            converters << step;
    }
    return converters;
}

ConvertedFile::ConvertedFile(const Workspace& workspace, const QJsonObject& file, const QString& path, const Job& job)
    : m_path(path) {
    const QJsonArray converters = convertersIn(file);
    if (converters.isEmpty())
        return;
    if (!m_folder.emplace().isValid())
        fail(ErrorKind::Environment, QDir::tempPath(), m_folder->errorString());
    for (qsizetype index = 0; index < converters.size(); ++index) {
        QJsonObject arguments = converters[index].toObject();
        Step step{arguments.take("type").toString(), {}, placeOf("preProcessors", index)};
        const PreProcessor& converter = preProcessorOf(step);
        validateSettings(arguments, converter.descriptor.arguments, {}, step.place);
        step.arguments = withFallbacks(arguments, converter.descriptor.arguments);
        converter.validate(step, {});
        const QString folder = m_folder->filePath(QString::number(index));
        makeFolder(folder);
        m_path = converter.convert(step, m_path, {workspace, job, folder, [](const QString&) {}});
    }
}

} // namespace studio
