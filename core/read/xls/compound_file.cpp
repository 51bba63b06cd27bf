#include "core/read/xls/compound_file.h"

#include "core/read/workbook/sheet_reader.h"
#include "core/read/xls/biff_record.h"

#include <memory>
#include <mutex>

// GLib has a member of this name.
#pragma push_macro("signals")
#undef signals
#include <gsf/gsf.h>
#pragma pop_macro("signals")

namespace studio {
namespace {

struct GsfRelease {
    void operator()(void* object) const { g_object_unref(object); }
};
template <class Object>
using GsfPointer = std::unique_ptr<Object, GsfRelease>;

// It would print what is wrong with a file, besides failing.
void silenceGsf() {
    for (const char* domain : {"libgsf", "libgsf:msole"})
        g_log_set_handler(
            domain, GLogLevelFlags(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL),
            [](const char*, GLogLevelFlags, const char*, void*) {}, nullptr);
}

} // namespace

bool startsAsCompoundFile(const QByteArray& start) {
    return start.startsWith("\xD0\xCF\x11\xE0");
}

QByteArray workbookStreamOf(const QByteArray& file, const QString& path) {
    // The library registers its types on first use, without a lock.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    static std::once_flag silenced;
    std::call_once(silenced, silenceGsf);

    const GsfPointer<GsfInput> input(
        gsf_input_memory_new(reinterpret_cast<const guint8*>(file.constData()), file.size(), 0));
    const GsfPointer<GsfInfile> container(gsf_infile_msole_new(input.get(), nullptr));
    if (!container)
        failAsDamagedXls(path);
    QStringList names;
    for (int index = 0; index < gsf_infile_num_children(container.get()); ++index)
        names << QString::fromUtf8(gsf_infile_name_by_index(container.get(), index)).toLower();
    // Excel wraps an encrypted .xlsx in this container too.
    if (names.contains("encryptedpackage"))
        failAsEncryptedWorkbook(path);
    const qsizetype index = names.indexOf(names.contains("workbook") ? "workbook" : "book");
    if (index < 0)
        fail(ErrorKind::Input, path,
             Text::tr("This is a damaged .xls workbook, or another Office file such as a Word document or a mail."));
    const GsfPointer<GsfInput> stream(gsf_infile_child_by_index(container.get(), int(index)));
    if (!stream || gsf_input_size(stream.get()) <= 0 || gsf_input_size(stream.get()) > file.size())
        failAsDamagedXls(path);
    QByteArray records(gsf_input_size(stream.get()), Qt::Uninitialized);
    if (gsf_input_read(stream.get(), size_t(records.size()), reinterpret_cast<guint8*>(records.data())) == nullptr)
        failAsDamagedXls(path);
    return records;
}

} // namespace studio
