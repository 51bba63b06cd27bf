#include "ui/load/key_browser.h"

#include "core/triage/key_history.h"
#include "ui/common/widgets.h"
#include "ui/common/wording.h"

#include <QLineEdit>

namespace studio {
namespace {

TableRow eventRow(const KeyEvent& event) {
    const std::array labels{KeyBrowser::tr("Added"), KeyBrowser::tr("Changed"), KeyBrowser::tr("Deleted"),
                            KeyBrowser::tr("Bad"), KeyBrowser::tr("Warned")};
    constexpr std::array tones{Tone::Good, Tone::Changed, Tone::Bad, Tone::Bad, Tone::Warn};
    return {{{.text = QString::number(event.load.id), .isNumber = true},
             {.text = labelOf(event.load.status), .badge = toneOf(event.load)},
             {localTime(event.load.started)},
             {event.load.files[event.fileIndex].path.section('/', -1)},
             {.text = event.line > 0 ? localNumber(event.line) : QString(), .isNumber = true},
             {labels[size_t(event.kind)], tones[size_t(event.kind)]},
             {event.detail}},
            event.load.id};
}

} // namespace

KeyBrowser::KeyBrowser() : m_key(new QLineEdit) {
    m_key->setAccessibleName(tr("Key"));
    m_key->setPlaceholderText(tr("A key; commas between its parts"));
    m_key->setMinimumWidth(320);
    m_table->actAsList(6);
    setFocusProxy(m_key);
    fill(this, column({row({m_key, pushButton(tr("Find"), "edit-find", [this] { search(); }), nullptr}), m_table}),
         gap);
    connect(m_key, &QLineEdit::returnPressed, this, &KeyBrowser::search);
    connect(m_table, &RowTable::activated, this, [this] {
        if (const auto* load = m_table->currentSubject<qint64>())
            emit loadOpened(*load);
    });
}

void KeyBrowser::setImport(const Workspace& workspace, const QString& name) {
    m_workspace = workspace;
    m_importName = name;
    m_key->clear();
    search();
}

void KeyBrowser::search() {
    const QString key = m_key->text().trimmed();
    m_searching.abandon();
    m_table->rows().clear();
    m_table->setEmptyText(key.isEmpty() ? tr("Type a key to see each load that touched or rejected it.")
                                        : tr("Searching…"));
    if (key.isEmpty())
        return;
    m_searching.start(
        [workspace = m_workspace, name = m_importName, key](const Job& job) {
            TableRowList rows;
            for (const KeyEvent& event : keyHistory(workspace, name, key, job))
                rows.push_back(eventRow(event));
            return rows;
        },
        [this](Result<TableRowList>& rows) {
            m_table->setEmptyText(rows ? tr("No load in history has this key. Letter case counts.")
                                       : rows.error().message());
            if (rows && !rows->empty())
                m_table->rows().setRows(
                    {tr("Load"), tr("Status"), tr("Started"), tr("File"), tr("Line"), tr("Row"), tr("Details")},
                    std::move(*rows));
        });
}

} // namespace studio
