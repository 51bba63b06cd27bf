#include "ui/common/window_words.h"

#include "core/base/error.h"
#include "core/definition/schema.h"
#include "core/run/registry.h"
#include "core/target/connection_settings.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace studio {

namespace {

using Labels = QHash<QString, QString>;

// The first label of a key counts.
void addLabels(const Settings& settings, Labels& labels) {
    for (const Setting& setting : settings) {
        if (!labels.contains(setting.key))
            labels[setting.key] = setting.label;
    }
    for (const Setting& setting : settings)
        addLabels(setting.children, labels);
}

const Labels& labelsOfSettings() {
    static const Labels labels = [] {
        Labels all;
        Settings first = columnSettings();
        first.insert(first.end(), fileSettings().begin(), fileSettings().end());
        addLabels(first, all);
        addLabels(importSettings(), all);
        for (const Descriptor& extension : extensions())
            addLabels(extension.arguments, all);
        addLabels(connectionSettings(), all);
        return all;
    }();
    return labels;
}

// The pattern's first group is a key, and its whole match is replaced.
QString withLabels(QString text, const QRegularExpression& pattern, const QString& form) {
    for (qsizetype from = 0;;) {
        const QRegularExpressionMatch match = pattern.match(text, from);
        if (!match.hasMatch())
            return text;
        const QString label = labelsOfSettings().value(match.captured(1).section('.', -1));
        const QString words = label.isEmpty() ? match.captured() : form.arg(label);
        text.replace(match.capturedStart(), match.capturedLength(), words);
        from = match.capturedStart() + words.size();
    }
}

const QRegularExpression& guardAtEndOfLine() {
    static const QRegularExpression guard(R"( \((max[A-Z]\w+|onFinding|controlTotals)\)$)",
                                          QRegularExpression::MultilineOption);
    return guard;
}

const QString quotedLabel = QStringLiteral("“%1”");

// files[0].columns[2].type is "Columns 3 › Type". Null unless it is a place in a definition.
QString wordsOfPlace(const QString& place) {
    static const QRegularExpression whole(R"(\A(?:subplans/(.+)\.json\.)?((?:\w+(?:\[\d+\])?\.?)+)((?: \(|, ).*)?\z)");
    const QRegularExpressionMatch match = whole.match(place);
    const QStringList steps = match.captured(2).split('.');
    if (!match.hasMatch() || findSetting(match.hasCaptured(1) ? subPlanSettings() : importSettings(),
                                         steps.front().section('[', 0, 0)) == nullptr)
        return {};
    const Settings* settings = match.hasCaptured(1) ? &subPlanSettings() : &importSettings();
    QStringList words;
    if (match.hasCaptured(1))
        words << labelsOfSettings().value("subPlan") + ' ' + match.captured(1);
    for (const QString& step : steps) {
        const QString key = step.section('[', 0, 0);
        const Setting* setting = settings != nullptr ? findSetting(*settings, key) : nullptr;
        settings = setting != nullptr ? &setting->children : nullptr;
        const QString label = setting != nullptr ? setting->label : labelsOfSettings().value(key);
        // Such as files.csv
        if (label.isEmpty() && !match.captured(2).contains('['))
            return {};
        const QString number =
            step.contains('[') ? ' ' + QString::number(step.section('[', 1).chopped(1).toInt() + 1) : QString();
        if (step != "files[0]" || steps.size() == 1)
            words << (label.isEmpty() ? key : label) + number;
    }
    return words.join(QStringLiteral(" › ")) + match.captured(3);
}

class WindowWords : public QTranslator {
public:
    explicit WindowWords(const QTranslator* language) : QTranslator(qApp), m_language(language) {}

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* disambiguation, int count) const override {
        static const QRegularExpression key(R"re("([a-z][\w.]*)")re");
        if (qstrcmp(context, placeContext) == 0)
            return wordsOfPlace(QString::fromUtf8(source));
        if (std::strchr(source, '"') == nullptr ||
            (qstrcmp(context, settingContext) != 0 && !QByteArrayView(context).endsWith("Text")))
            return {};
        const QString translated =
            m_language != nullptr ? m_language->translate(context, source, disambiguation, count) : QString();
        return withLabels(translated.isEmpty() ? QString::fromUtf8(source) : translated, key, quotedLabel);
    }

private:
    const QTranslator* m_language;
};

} // namespace

void installWindowWords(const QTranslator* language) {
    // The labels are messages too, so they are made first.
    labelsOfSettings();
    QCoreApplication::installTranslator(new WindowWords(language));
}

QString inWindowWords(const QString& stored) {
    static const QRegularExpression key(
        R"re((?<=[Ss]et |list it in | or  |the |'s |[Uu]nder |while |with |without |needs a |though )"([a-z][\w.]*)")re");
    const QString place = stored.section(": ", 0, 0);
    const QString words = place.contains('[') ? wordsOfPlace(place) : QString();
    return withLabels(withLabels(words.isEmpty() ? stored : words + stored.sliced(place.size()), key, quotedLabel),
                      guardAtEndOfLine(), " (%1)");
}

QString withoutGuardSettings(QString stored) {
    return stored.remove(guardAtEndOfLine());
}

} // namespace studio
