// Opening a file in any format, and the list of formats.
#pragma once

#include "core/base/job.h"
#include "core/definition/descriptor.h"
#include "core/read/file_content.h"
#include "core/read/piece.h"
#include "core/read/reader.h"
#include "core/read/source_kind.h"

namespace studio {

struct OpenRequest {
    QString path;
    QJsonObject format; // what is left out is detected, or takes its fallback
    // The headers that a definition needs, each with its aliases. They guide detection.
    QList<QStringList> wantedHeaders;
    bool hasDefinition = false;
    // JSON and XML are read once ahead to learn their fields. A preview can bound that; 0 is the whole file.
    qint64 surveyedRecords = 0;
    Job job;                             // cancels the reading, ahead and later
    size_t chunkSize = defaultChunkSize; // how many bytes are parsed at a time
    QStringList furtherParts;            // the paths of files that read as one with it
    bool looksForMerges = false;         // and sets "fillMerged" if there are some, which takes a pass over the sheet
    // Shows what it can of a file that a load refuses: one that is cut off, or whose header is in another encoding.
    bool isPreview = false;
    // If set, the first records of JSON or XML stand for all once they have shown this many fields, and the wanted
    // ones. That saves a pass. Should a later record have another field, reading fails as isLateField() tells.
    std::optional<qsizetype> expectedFields;
};

inline bool isLateField(const Error& error) {
    return error.properties.contains("lateField");
}

struct SourceFile {
    std::shared_ptr<InputFile> input;
    std::unique_ptr<Reader> reader;
    QJsonObject format; // the settings in force, set or detected
    SourceKind kind;
    QStringList notes;                          // what a person should check, such as two readings that both fit
    Pieces pieces;                              // at least one, once openSourceFile() returns it
    std::shared_ptr<const FileContent> content; // of the first piece
};

struct RepeatingPath {
    QString path; // a value for the setting "records"
    qint64 count = 0;
};

class Workbook;
struct Outline;

struct Format {
    Descriptor descriptor;
    QStringList suffixes;
    SourceFile (*open)(const OpenRequest& request, const FileContent& content);
    // Fails on settings that the descriptor's types cannot rule out.
    void (*validate)(const QJsonObject& settings, const QString& place);
    bool hasTypedNumbers = false; // its numbers are numbers whatever "decimalSeparator" says
    // For a format with the setting "records". It may stop once a path has that many; 0 is no bound.
    QList<RepeatingPath> (*findPaths)(const FileContent& content, const QJsonObject& settings,
                                      qint64 enoughRecords) = nullptr;
    Outline (*outline)(const FileContent& content, const QJsonObject& settings) = nullptr;
    // For a format whose content is unlike text: whether this is its own, under whatever name.
    bool (*recognises)(const FileContent& content) = nullptr;
    // For a format with sheets. See asWorkbookFormat().
    std::unique_ptr<Workbook> (*openWorkbook)(const FileContent& content) = nullptr;
    bool isMarkup = false;          // what it recognises is text, which a definition may read as another type
    bool lendsSuffixToText = false; // delimited text often comes under its suffix
};

// To add a format, add its folder and one line to this list.
const std::vector<Format>& formats();
// By the suffix under any .gz or the like; CSV if it names no format.
const Format& formatOfPath(const QString& path);
// By the settings' type, else by the content, and where that leaves a doubt, by the file's name.
// A workbook's type takes any workbook.
const Format& formatOfFile(const FileContent& content, const QJsonObject& settings);
void validateFormat(const QJsonObject& settings, const QString& place);
SourceFile openSourceFile(const OpenRequest& request);
// Without the request's format, so that it also answers for a file that is still to be converted.
SourceKind kindOfFile(const OpenRequest& request);

} // namespace studio
