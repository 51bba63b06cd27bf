// Text in any encoding as UTF-8.
#pragma once

#include "core/read/byte_source.h"

#include <functional>

namespace studio {

// Without a byte order mark, which wins over the encoding. What is invalid or cut off comes out as invalid UTF-8.
// A Ctrl-Z at the end is left out.
std::shared_ptr<ByteSource> decodedText(std::shared_ptr<ByteSource> source, const QString& encoding);
// The same for many short texts, each of which is whole and has no marks.
using TextDecoder = std::function<QByteArray(const QByteArray&)>;
TextDecoder decoderOfTexts(const QByteArray& encoding);
// The length in bytes of the UTF-8 character that starts the text; 0 if it is invalid or cut off.
size_t leadingCharacterLength(std::string_view text);

} // namespace studio
