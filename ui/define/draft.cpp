#include "ui/define/draft.h"

#include "core/base/sql_text.h"
#include "core/edit/change_limit.h"
#include "core/edit/file_edits.h"
#include "core/edit/implications.h"
#include "core/edit/import_edits.h"
#include "core/findings/findings.h"
#include "core/infer/names.h"
#include "core/source/remote/browsing.h"
#include "core/target/connection.h"
#include "core/transform/sql_functions.h"

#include <QTimeZone>

namespace studio {
namespace {

QList<Suggestion> plainSuggestions(const QStringList& values) {
    QList<Suggestion> all;
    for (const QString& value : values)
        all << Suggestion{value};
    return all;
}

QList<Suggestion> findingKindSuggestions() {
    QList<Suggestion> all;
    for (const FindingKindName& kind : findingKindNames())
        all << Suggestion{kind.id, kind.displayName};
    return all;
}

// The pages always show one entry of "files".
QJsonObject withAFile(const QJsonObject& definition) {
    return edited(definition, haveAFileEntry());
}

QJsonArray convertersOf(const QJsonObject& definition, int entry) {
    return convertersIn(WrittenImport(definition).file(entry).json());
}

} // namespace

// Undoing a change to the list of files must give each its sample back.
class Draft::SampleEdit : public QUndoCommand {
public:
    SampleEdit(Draft& draft, QStringList other) : m_draft(draft), m_other(std::move(other)) {}
    void undo() override { redo(); }
    void redo() override { m_draft.m_samples.swap(m_other); }

private:
    Draft& m_draft;
    QStringList m_other;
};

Draft::Draft(Workspace workspace, const QJsonObject& saved, const QStringList& samples)
    : workspace(std::move(workspace)), document(Inheritance().spelledOut(withAFile(saved))), saved(saved) {
    for (int entry = 0, source = 0; entry < entryCount() && source < samples.size(); ++entry)
        m_samples << (written().sourceEntry(entry) == entry ? samples[source++] : QString());
    document.amend = [](const JsonPath& path, const QJsonValue& oldValue, QJsonObject& json) {
        addImplications(path, oldValue, json);
        json = withAFile(json);
    };
    connect(&document, &Document::changed, this, [this] { setEntry(m_entry); });
    connect(&document, &Document::changed, this, &Draft::followSample, Qt::QueuedConnection);
    connect(this, &Draft::entryChanged, this, &Draft::followSample);
    connect(&document, &Document::changed, this, [this] {
        if (written().subPlan().text() != m_subPlanName)
            readSubPlan();
    });
    connect(this, &Draft::sharedFileChanged, this, &Draft::readSubPlan);
    if (written().subPlan().isSet())
        readSubPlan();
    m_followedSample = sample();
    followSample();
    m_known[Vocabulary::Encodings] =
        QStringList{"UTF-8",        "windows-1252", "ISO-8859-1", "ISO-8859-15", "windows-1250",
                    "windows-1251", "UTF-16LE",     "UTF-16BE",   "Shift_JIS",   "GB18030"};
    m_known[Vocabulary::DateFormats] =
        QStringList{"dd/MM/yyyy", "MM/dd/yyyy", "dd.MM.yy", "yyyyMMdd", "d MMM yy", "excel"};
    lookAround();
}

void Draft::lookAround() {
    m_looking.start(
        [workspace = workspace](const Job&) {
            const WrittenImport shared(
                attempt([&] { return workspace.readDocument(sharedCodesDocument); }).value_or(QJsonObject()));
            QStringList zones;
            for (const QByteArray& zone : QTimeZone::availableTimeZoneIds())
                zones << QString::fromUtf8(zone);
            return Vocabularies{
                {Vocabulary::Connections, attempt([&] { return connectionNames(workspace); }).value_or(QStringList())},
                {Vocabulary::SubPlans, workspace.subPlanNames()},
                {Vocabulary::Imports, workspace.importNames()},
                {Vocabulary::Lookups, shared.codeNames(CodeKind::Lookup)},
                {Vocabulary::Existences, shared.codeNames(CodeKind::Existence)},
                {Vocabulary::TimeZones, zones}};
        },
        [this](const Result<Vocabularies>& known) {
            m_known.insert(known.value_or(m_known));
            emit document.suggestionsChanged();
        });
}

FormContext Draft::context() {
    return {document, workspace.folder(), [this](const Setting& setting) { return suggest(setting); },
            [this](const JsonPath& path) { return isRareSetting(path.place()) && !isDetected(path); },
            [this](const QString& expression) { return adviseOn(expression, file(), m_headers); }};
}

RemoteBrowser Draft::serverBrowser() const {
    return {workspace, document.json(), serverPassword};
}

bool Draft::isDetected(const JsonPath& path) const {
    const QJsonValue inForce = m_formatInForce[path.key()];
    if (inForce.isUndefined() || path.parent() != file().format().path())
        return false;
    const Settings settings = WrittenFormat::settingsOfType(WrittenFormat(m_formatInForce).type());
    const Setting* setting = findSetting(settings, path.key());
    return setting != nullptr && inForce != setting->fallback;
}

void Draft::reload(const QJsonObject& json) {
    saved = json;
    m_hasEditsBeyondUndo = false;
    document.reset(m_inheritance.spelledOut(withAFile(json)));
}

// One that cannot be read gives nothing, and the check of the draft says why.
void Draft::readSubPlan() {
    m_subPlanName = written().subPlan().text();
    m_readingSubPlan.start(
        [workspace = workspace, name = m_subPlanName](const Job&) { return workspace.readSubPlan(name); },
        [this](const Result<QJsonObject>& subPlan) {
            m_subPlan = subPlan.value_or(QJsonObject());
            inherit(Inheritance(m_subPlan));
            emit subPlanRead();
        });
}

// The steps to undo were spelled out with the old settings, so they go.
void Draft::inherit(const Inheritance& inheritance) {
    if (inheritance == m_inheritance)
        return;
    const QJsonObject own = stored();
    m_hasEditsBeyondUndo = isEdited();
    m_inheritance = inheritance;
    document.reset(m_inheritance.spelledOut(own));
}

bool Draft::isEdited() {
    return (m_hasEditsBeyondUndo || document.undoStack().index() > 0) &&
           document.json() != m_inheritance.spelledOut(saved);
}

QString Draft::connection() const {
    return written().connection().value.toString(fallbackConnection());
}

int Draft::entryCount() const {
    return int(written().files().size());
}

void Draft::setEntry(int entry) {
    entry = std::max(0, std::min(entry, entryCount() - 1));
    if (std::exchange(m_entry, entry) == entry)
        return;
    m_headers.clear();
    m_formatInForce = {};
    emit entryChanged();
}

void Draft::editFiles(QStringList samples, const DefinitionEdit& edit) {
    document.undoStack().beginMacro({});
    document.undoStack().push(new SampleEdit(*this, std::move(samples)));
    document.apply(edit);
    document.undoStack().endMacro();
}

void Draft::addFile(const QString& sample) {
    m_samples.resize(entryCount());
    editFiles(m_samples + QStringList{sample},
              [entry = entryCount(), shared = m_inheritance.sharedFile()](const WrittenImport& import) {
                  return edited(addFileEntry()(import), replaceFileEntry(entry, shared));
              });
    setEntry(entryCount() - 1);
    if (file().columnNames().isEmpty())
        emit proposalWanted();
}

void Draft::removeFile() {
    m_samples.resize(entryCount());
    // An entry that read this one's file takes it over.
    const bool hasHeir = written().sourceEntry(m_entry + 1) == m_entry;
    QStringList samples = m_samples;
    samples.removeAt(hasHeir ? m_entry + 1 : m_entry);
    editFiles(samples, [entry = m_entry, hasHeir](const WrittenImport& import) {
        QJsonObject json = removeFileEntry(entry)(import);
        for (const WrittenSetting& setting :
             hasHeir ? WrittenSettings{import.file(entry).sameFile(), import.file(entry).pattern()} : WrittenSettings())
            json = setting.path.replaced(json, setting.value).toObject();
        return json;
    });
    emit entryChanged();
}

void Draft::replaceFiles(int first, int count, const QJsonArray& files) {
    m_samples.resize(entryCount());
    editFiles(m_samples.first(first + 1) + QStringList(files.size() - 1) + m_samples.sliced(first + count),
              replaceFileEntries(first, count, files));
    setEntry(first);
}

void Draft::moveFileUp() {
    m_samples.resize(entryCount());
    QStringList samples = m_samples;
    samples.swapItemsAt(m_entry, m_entry - 1);
    editFiles(samples, moveFileEntry(m_entry, m_entry - 1));
    setEntry(m_entry - 1);
}

void Draft::setSample(const QString& path) {
    m_samples.resize(entryCount());
    m_samples[written().sourceEntry(m_entry)] = path;
    m_converted.remove(conversionOf(m_entry));
    announceSample();
    if (isNew() && file().columnNames().isEmpty() && !sample().isEmpty())
        emit proposalWanted();
}

QStringList Draft::givenSamples() const {
    QStringList paths;
    for (int entry = 0; entry < m_samples.size(); ++entry) {
        if (written().sourceEntry(entry) == entry)
            paths << m_samples[entry];
    }
    return paths;
}

// Entries that read one file may each convert it in their own way.
QString Draft::conversionOf(int entry) const {
    return QString::number(entry - written().sourceEntry(entry)) + ' ' + givenSample(entry);
}

void Draft::announceSample() {
    m_followedSample = sample();
    emit sampleChanged();
    followSample();
}

QStringList Draft::samples() const {
    QStringList paths;
    for (int entry = 0; entry < entryCount(); ++entry) {
        const auto converted = m_converted.value(conversionOf(entry)).value_or(nullptr);
        paths << (convertersOf(document.json(), entry).isEmpty() ? givenSample(entry)
                  : converted                                    ? converted->path()
                                                                 : QString());
    }
    return paths;
}

QString Draft::shownSample() const {
    const QString path = givenSample();
    return path.startsWith(workspace.cacheFolder() + '/') ? path.section('/', -1) : path;
}

QString Draft::whyNoSample() const {
    if (givenSample().isEmpty() && !written().remote().json().isEmpty())
        return tr("To see rows, browse the server on the Source page, and use a file as the sample.");
    if (givenSample().isEmpty())
        return tr("Drop a sample file here, or choose one on the Source page, to see its rows.");
    if (m_converting.isBusy())
        return tr("Pre-processing the sample…");
    const auto converted = m_converted.value(conversionOf(m_entry));
    return converted ? tr("To see the rows, choose Pre-process the sample on the Source page.")
                     : converted.error().message();
}

void Draft::followSample() {
    const QJsonArray converters = convertersOf(document.json(), m_entry);
    if (!converters.isEmpty() && converters == convertersOf(m_inheritance.spelledOut(saved), m_entry) &&
        !m_converting.isBusy() && !m_converted.contains(conversionOf(m_entry)))
        convertSample();
    if (std::exchange(m_followedSample, sample()) != sample())
        emit sampleChanged();
}

void Draft::convertSample() {
    const QString path = givenSample();
    if (path.isEmpty())
        return;
    m_converted.remove(conversionOf(m_entry));
    m_converting.start(
        [workspace = workspace, file = file().json(), path](const Job& job) {
            return std::make_shared<ConvertedFile>(workspace, file, path, job);
        },
        [this, path, conversion = conversionOf(m_entry)](const Result<std::shared_ptr<ConvertedFile>>& converted) {
            m_converted[conversion] = converted;
            announceSample();
            if (!converted || path != givenSample() || !(isNew() || file().columnNames().isEmpty()))
                return;
            if (!file().pattern().isSet() && hasEffect(written(), file().pattern().path))
                document.apply(setPattern(m_entry, patternFor(path)));
            emit proposalWanted();
        });
    emit sampleChanged();
}

void Draft::setSource(const QStringList& headers, const QJsonObject& formatInForce) {
    if (headers == m_headers && formatInForce == m_formatInForce)
        return;
    m_headers = headers;
    m_formatInForce = formatInForce;
    emit sourceChanged();
    emit document.suggestionsChanged();
}

void Draft::setKnown(Vocabulary vocabulary, const QStringList& values) {
    m_known[vocabulary] = values;
    emit document.suggestionsChanged();
}

QStringList Draft::codeNames(CodeKind kind) const {
    QStringList names =
        written().codeNames(kind) + m_known[kind == CodeKind::Lookup ? Vocabulary::Lookups : Vocabulary::Existences];
    names.removeDuplicates();
    return names;
}

QStringList Draft::expressionWords() const {
    QStringList words;
    for (const QString& name : file().columnNames())
        words << nameInExpression(name);
    for (const QString& name : file().changeTests().isSet() ? file().columnNames() : QStringList())
        words << "old." + nameInExpression(name);
    for (const QString& header : m_headers)
        words << "raw." + quoteName(header);
    words << "source.file" << "source.sheet" << "source.line";
    for (const QString& name : codeNames(CodeKind::Lookup))
        words << "lookup(" + quoteName(name, '\'') + ", ";
    for (const QString& name : codeNames(CodeKind::Existence))
        words << "known(" + quoteName(name, '\'') + ", ";
    for (const QString& function : expressionFunctionNames())
        words << function + '(';
    return words;
}

PreviewRequest Draft::previewRequest() const {
    // No row depends on the schedule, so a fault in it must not take the rules away.
    return {workspace, sample(), edited(stored(), removeSchedule()), size_t(m_entry), file().format().json(),
            samples()};
}

QList<Suggestion> Draft::suggest(const Setting& setting) const {
    switch (const Vocabulary vocabulary = vocabularyOf(setting)) {
    case Vocabulary::Expressions: return plainSuggestions(expressionWords());
    case Vocabulary::Headers: return plainSuggestions(m_headers);
    case Vocabulary::Columns: return plainSuggestions(file().columnNames());
    case Vocabulary::FindingKinds: return findingKindSuggestions();
    case Vocabulary::Lookups: return plainSuggestions(codeNames(CodeKind::Lookup));
    case Vocabulary::Existences: return plainSuggestions(codeNames(CodeKind::Existence));
    case Vocabulary::Delimiters:
        return {{",", tr("Comma ( , )")},
                {";", tr("Semicolon ( ; )")},
                {"\t", tr("Tab")},
                {"|", tr("Bar ( | )")},
                {" ", tr("Space")}};
    case Vocabulary::Quotes: return {{"\""}, {"'"}, {"", tr("None")}};
    default: return plainSuggestions(m_known[vocabulary]);
    }
}

} // namespace studio
