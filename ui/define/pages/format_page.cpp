// The Format page: the settings of the chosen format, each marked as set or detected.
#include "core/edit/fixed_fields.h"
#include "core/read/format_hints.h"
#include "ui/common/widgets.h"
#include "ui/define/dialogs/tree_dialog.h"
#include "ui/define/pages/pages.h"
#include "ui/define/pages/piece_buttons.h"
#include "ui/define/preview/ruler.h"
#include "ui/forms/choice_labels.h"
#include "ui/forms/form.h"

#include <QScrollArea>
#include <QScrollBar>

namespace studio {
namespace {

class FormatPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FormatPage)

public:
    explicit FormatPage(Draft& draft) : m_draft(draft), m_path(draft.file().format().path()) {
        auto* top = new Form(draft.context());
        Setting type = WrittenFormat::settingsOfType({}).front();
        type.label = tr("Format");
        type.description = tr("Unless it is set, the file's content decides.");
        top->add(type, m_path, mark(type));
        top->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
        QBoxLayout* forms = column({top,
                                    row({nullptr, membersButton(draft, m_path / "member"),
                                         sheetsButton(draft, m_path / "sheet"), TreeDialog::button(draft)}),
                                    m_form});
        forms->setSpacing(6);
        fill(this, column({scrolling(panel(forms))}), 0);
        connect(&draft.document, &Document::changed, this, &FormatPage::followType);
        connect(&draft, &Draft::sourceChanged, this, &FormatPage::followType);
        connect(&draft, &Draft::sampleChanged, this, &FormatPage::followType);
        followType();
    }

private:
    void followType() {
        QStringList types{m_draft.file().format().type(), WrittenFormat(m_draft.formatInForce()).type(),
                          formatOfPath(m_draft.sample()).descriptor.id};
        types.removeAll(QString());
        const QString type = types.front();
        findHints(type);
        if (std::exchange(m_type, type) == type)
            return;
        m_form->clear();
        Settings settings = WrittenFormat::settingsOfType(type);
        settings.erase(settings.begin());
        std::ranges::stable_partition(settings, [](const Setting& one) { return one.type != SettingType::ObjectList; });
        if (hasFixedFields(settings))
            addRuler();
        for (const Setting& setting : settings)
            m_form->add(setting, m_path, setting.type == SettingType::ObjectList ? nullptr : mark(setting));
    }

    void findHints(const QString& type) {
        using Hints = std::map<Vocabulary, QStringList>;
        const QString path = m_draft.sample();
        const QJsonObject format = m_draft.document.at(m_path).toObject();
        const QStringList basis{path, type, format["member"].toString(), format["passwordEnv"].toString()};
        if (std::exchange(m_hintsBasis, basis) == basis)
            return;
        m_hinting.start(
            [path, format](const Job& job) {
                QStringList paths;
                for (const RepeatingPath& repeating :
                     attempt([&] { return repeatingPathsOf(path, format, job); }).value_or(QList<RepeatingPath>()))
                    paths << repeating.path;
                return Hints{
                    {Vocabulary::RecordPaths, paths},
                    {Vocabulary::Sheets, attempt([&] { return sheetsOf(path, job, format); }).value_or(QStringList())},
                    {Vocabulary::Members,
                     attempt([&] { return archiveMembersOf(path, job); }).value_or(QStringList())}};
            },
            [this](const Result<Hints>& hints) {
                for (const auto& [vocabulary, values] : hints.value_or(Hints()))
                    m_draft.setKnown(vocabulary, values);
            });
    }

    void addRuler() {
        auto* area = new QScrollArea;
        auto* ruler = new Ruler(m_draft);
        area->setWidget(ruler);
        area->setWidgetResizable(true);
        area->setFocusPolicy(Qt::NoFocus);
        area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        area->setFixedHeight(ruler->height() + area->horizontalScrollBar()->sizeHint().height());
        m_form->addSection(tr("Ruler"), tr("Click where a field starts; click there again to take the break away."));
        m_form->addWide(area);
    }

    QString markOf(const Setting& setting) const {
        const QJsonValue inForce = m_draft.formatInForce()[setting.key];
        if (!m_draft.document.at(m_path / setting.key).isUndefined())
            return tr("set");
        if (inForce.isUndefined() || inForce == setting.fallback)
            return tr("default");
        QString shown =
            inForce.isBool() ? (inForce.toBool() ? tr("yes") : tr("no")) : choiceLabel(setting.key, textOf(inForce));
        for (const Suggestion& suggestion : m_draft.context().suggest(setting))
            shown = suggestion.value == shown ? suggestion.label : shown;
        return tr("detected: %1").arg(shown);
    }

    QWidget* mark(const Setting& setting) {
        auto* label = new ElidedLabel(mutedRole);
        label->setObjectName("mark of " + setting.key);
        label->setFixedSize(200, fontMetrics().height() + 6);
        const auto update = [this, label, setting] { label->setPlain(markOf(setting)); };
        connect(&m_draft.document, &Document::changed, label, update);
        connect(&m_draft, &Draft::sourceChanged, label, update);
        update();
        return label;
    }

    Draft& m_draft;
    JsonPath m_path;
    QString m_type;
    QStringList m_hintsBasis; // what the latest hints were asked for
    Form* m_form = new Form(m_draft.context());
    Background m_hinting;
};

} // namespace

QWidget* formatPage(const PageContext& context) {
    return new FormatPage(context.draft);
}

} // namespace studio
