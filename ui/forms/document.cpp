#include "ui/forms/document.h"

#include <QJsonArray>

namespace studio {

// The one kind of undo command. Copies of JSON share their data, so keeping the whole is cheap.
class Document::Replacement : public QUndoCommand {
public:
    Replacement(Document& document, QJsonObject other, JsonPath path, Edit edit)
        : m_document(document), m_other(std::move(other)), m_path(std::move(path)), m_edit(edit) {}

    int id() const override { return m_edit == Edit::Typing ? 1 : -1; }
    bool mergeWith(const QUndoCommand* next) override {
        return static_cast<const Replacement*>(next)->m_path == m_path;
    }
    const QJsonObject* beforeTypingAt(const JsonPath& path) const {
        return m_edit == Edit::Typing && path == m_path ? &m_other : nullptr;
    }
    void undo() override { redo(); }
    void redo() override {
        m_document.m_json.swap(m_other);
        emit m_document.changed();
    }

private:
    Document& m_document;
    QJsonObject m_other;
    JsonPath m_path;
    Edit m_edit;
};

void Document::set(const JsonPath& path, const QJsonValue& value, Edit edit) {
    if (at(path) == value)
        return;
    // What a name was halfway through being typed must imply nothing, so typing goes on from where it began.
    const auto* last =
        edit == Edit::Typing ? dynamic_cast<const Replacement*>(m_undoStack.command(m_undoStack.index() - 1)) : nullptr;
    const QJsonObject* beforeTyping = last != nullptr ? last->beforeTypingAt(path) : nullptr;
    const QJsonObject& start = beforeTyping != nullptr ? *beforeTyping : m_json;
    QJsonObject edited = path.replaced(start, value).toObject();
    if (amend && path.in(start) != value)
        amend(path, path.in(start), edited);
    m_undoStack.push(new Replacement(*this, edited, path, edit));
}

int Document::append(const JsonPath& list, const QJsonValue& entry) {
    const int index = int(at(list).toArray().size());
    set(list, listWith(at(list), entry));
    return index;
}

void Document::remove(const JsonPath& list, int index) {
    set(list, listWithout(at(list), index));
}

void Document::move(const JsonPath& list, int from, int to) {
    set(list, listWithMove(at(list), from, to));
}

void Document::reset(const QJsonObject& json) {
    m_undoStack.clear();
    m_json = json;
    emit changed();
}

void Document::setFault(std::optional<Error> fault) {
    m_fault = std::move(fault);
    emit faultChanged();
}

QString Document::faultAt(const JsonPath& path, bool orInside) const {
    const QString place = path.place();
    if (!m_fault || !m_fault->place.startsWith(place))
        return {};
    const QString rest = m_fault->place.sliced(place.size());
    const bool isInside = rest.startsWith('.') || rest.startsWith('[');
    return rest.isEmpty() || rest.startsWith(' ') || (orInside && isInside) ? m_fault->cause : QString();
}

} // namespace studio
