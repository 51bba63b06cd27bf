// Carries invalid bytes through the XML parser, so that they make a bad row and not a bad file.
#pragma once

#include "core/read/byte_source.h"

namespace studio {

// Each invalid byte becomes a character that Unicode keeps for such internal use.
std::shared_ptr<ByteSource> withInvalidBytesMasked(std::shared_ptr<ByteSource> text);
// The text itself, or a copy in `scratch` that is invalid again.
std::string_view unmasked(std::string_view text, std::string& scratch);

} // namespace studio
