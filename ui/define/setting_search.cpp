#include "ui/define/setting_search.h"

#include "core/definition/schema.h"
#include "core/edit/column_effects.h"
#include "core/run/registry.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/define/pages/pages.h"
#include "ui/forms/glossary.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QStandardItemModel>

namespace studio {

namespace {

constexpr int matchPlaceRole = Qt::UserRole;
constexpr int matchLabelRole = Qt::UserRole + 1;

struct FindableSetting {
    QString label;
    QString description;
    JsonPath path;
};

class SettingIndex {
public:
    explicit SettingIndex(const Draft& draft) : m_import(draft.written()), m_file(draft.file()) {
        for (const Setting& setting : importSettings())
            add(setting, {});
    }

    const std::vector<FindableSetting>& all() const { return m_all; }

private:
    void add(const Setting& setting, const JsonPath& object, const QString& group = {}) {
        const JsonPath path = object / setting.key;
        if (path == m_import.fileList().path || path == m_file.columnList().path) {
            for (const Setting& child : setting.children)
                add(child, path == m_import.fileList().path ? m_file.path() : columnFor(child));
        } else if (setting.type == SettingType::Object) {
            for (const Setting& child : setting.children)
                add(child, path, topicOf(setting.key) && object == JsonPath() ? QString() : setting.label + " ▸ ");
        } else if (setting.type == SettingType::Format) {
            addFormats(setting, path);
        } else if (setting.key != "version") {
            m_all.push_back({group + setting.label, explanationOf(setting), path});
            addInside(setting.label, setting.children, path);
            addSteps(setting, path);
        }
    }

    void addInside(const QString& group, const Settings& settings, const JsonPath& list) {
        for (const Setting& setting : settings)
            m_all.push_back({group + " ▸ " + setting.label, explanationOf(setting), list});
    }

    void addSteps(const Setting& list, const JsonPath& path) {
        for (const Descriptor& extension : m_extensions) {
            if (list.type != SettingType::Steps || extension.kind != list.stepKind)
                continue;
            const QString label = list.label + " ▸ " + extension.displayName;
            m_all.push_back({label, extension.description, path});
            addInside(label, extension.arguments, path);
        }
    }

    void addFormats(const Setting& format, const JsonPath& path) {
        m_all.push_back({format.label, format.description, path / "type"});
        for (const Descriptor& extension : m_extensions) {
            for (const Setting& argument : extension.kind == ExtensionKind::Format ? extension.arguments : Settings()) {
                if (std::ranges::count(m_all, path / argument.key, &FindableSetting::path) == 0)
                    add(argument, path);
            }
        }
    }

    // The first that has the setting, or else the first that could.
    JsonPath columnFor(const Setting& setting) const {
        const std::vector<WrittenColumn> columns = m_file.columns();
        auto found =
            std::ranges::find_if(columns, [&](const WrittenColumn& one) { return one.json().contains(setting.key); });
        if (found == columns.end())
            found = std::ranges::find_if(
                columns, [&](const WrittenColumn& one) { return affectsColumn(m_import, one.path() / setting.key); });
        return found == columns.end() ? m_file.column(0).path() : found->path();
    }

    WrittenImport m_import;
    WrittenFile m_file;
    Descriptors m_extensions = extensions();
    std::vector<FindableSetting> m_all;
};

} // namespace

SettingSearch::SettingSearch(Draft& draft)
    : m_draft(draft), m_matches(new QStandardItemModel(this)), m_completer(new QCompleter(m_matches, this)) {
    setAccessibleName(tr("Find a setting"));
    setPlaceholderText(tr("Find a setting (Ctrl+F)"));
    addAction(icon("edit-find"), LeadingPosition);
    setFixedWidth(320);
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(14);
    connect(this, &QLineEdit::textEdited, this, &SettingSearch::offer);
    // Later, since the closing list hands the focus back to this line.
    connect(m_completer, qOverload<const QModelIndex&>(&QCompleter::activated), this, [this](const QModelIndex& match) {
        const QString place = match.data(matchPlaceRole).toString();
        if (place.isEmpty())
            return;
        QMetaObject::invokeMethod(
            this,
            [this, place, label = match.data(matchLabelRole).toString()] {
                clear();
                emit chosen(place, label);
            },
            Qt::QueuedConnection);
    });
}

void SettingSearch::offer() {
    const QStringList words = text().split(' ', Qt::SkipEmptyParts);
    if (words.isEmpty())
        return m_completer->popup()->hide();
    const auto hasAll = [&](const QString& searched) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return searched.contains(word, Qt::CaseInsensitive); });
    };
    const std::vector<DefinePage> pages = definePages();
    std::vector<FindableSetting> found = SettingIndex(m_draft).all();
    std::erase_if(found, [&](const FindableSetting& one) {
        return !hasAll(one.label + ' ' + one.description + ' ' + one.path.key());
    });
    std::ranges::stable_sort(
        found, {}, [&](const FindableSetting& one) { return std::pair(!hasAll(one.label), one.label.count(u'▸')); });

    m_matches->clear();
    for (const FindableSetting& one : found) {
        const int page = pageOf(topicOf(one.path.place()));
        if (page < 0)
            continue;
        auto* item = new QStandardItem(icon(pages[size_t(page)].icon), pages[size_t(page)].title + ": " + one.label);
        item->setToolTip(plainTip(one.description));
        item->setData(one.path.place(), matchPlaceRole);
        item->setData(one.label, matchLabelRole);
        m_matches->appendRow(item);
    }
    if (m_matches->rowCount() == 0)
        m_matches->appendRow(new QStandardItem(tr("No setting has these words")));
    m_completer->complete();
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void SettingSearch::keyPressEvent(QKeyEvent* event) {
    const bool isForTheList =
        QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Tab, Qt::Key_Escape}.contains(event->key());
    if (isForTheList && m_completer->popup()->isVisible())
        event->ignore();
    else
        QLineEdit::keyPressEvent(event);
}

} // namespace studio
