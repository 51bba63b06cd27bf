#include "ui/load/key_browser.h"

#include "core/triage/key_history.h"
#include "ui/common/widgets.h"
#include "ui/common/wording.h"

#include <QLineEdit>

namespace studio {
namespace {

void dressEvent(const FoundRow& found, TableRow& row) {
    constexpr std::array tones{Tone::Good, Tone::Changed, Tone::Bad, Tone::Bad, Tone::Warn};
    const auto& event = found.as<KeyEvent>();
    row.subject = std::pair(event.load.importName, event.load.id);
    row.cells[EventStatus] = {.text = labelOf(event.load.status), .badge = toneOf(event.load)};
    row.cells[EventStart].text = localTime(event.load.started);
    row.cells[EventLine].text = localLine(event.line);
    row.cells[EventKind].tone = tones[size_t(event.kind)];
}

} // namespace

KeyBrowser::KeyBrowser() : m_key(new QLineEdit) {
    m_key->setAccessibleName(tr("Key"));
    m_key->setPlaceholderText(tr("A key, with commas between its parts, or a name"));
    m_key->setMinimumWidth(320);
    m_grid = new RowGrid(tr("Key history"));
    m_grid->table().actAsList(EventDetail);
    setFocusProxy(m_key);
    fill(this, column({row({m_key, pushButton(tr("Find"), "edit-find", [this] { search(); }), nullptr}), m_grid}), gap);
    connect(m_key, &QLineEdit::returnPressed, this, &KeyBrowser::search);
    connect(&m_grid->table(), &RowTable::activated, this, [this] {
        const auto* load = m_grid->table().currentSubject<std::pair<QString, qint64>>();
        if (load != nullptr && load->first == m_importName)
            emit loadOpened(load->second);
    });
}

void KeyBrowser::setImport(const Workspace& workspace, const QString& name) {
    m_workspace = workspace;
    m_importName = name;
    m_key->clear();
    search();
}

void KeyBrowser::showKey(const QString& key) {
    m_key->setText(key);
    search();
}

void KeyBrowser::search() {
    const QString key = m_key->text().trimmed();
    m_searching.abandon();
    m_grid->setExportName(key.isEmpty() ? QString() : m_importName + "-key-history");
    m_grid->showNothing(key.isEmpty() ? tr("Type a key or a name to see each load that touched or rejected its row.")
                                      : tr("Searching…"));
    if (key.isEmpty())
        return;
    m_searching.start([workspace = m_workspace, name = m_importName,
                       key](const Job& job) { return keyHistory(workspace, name, key, job); },
                      [this](const Result<SharedRowSet>& events) {
                          if (!events)
                              return m_grid->showNothing(events.error().message());
                          m_grid->showRows(
                              *events, {.dress = dressEvent,
                                        .whyEmpty = tr("No load in history has this key, or a row with this text.")});
                      });
}

} // namespace studio
