#include "core/base/json_value.h"

#include "core/base/json.h"
#include "core/base/number_parser.h"

#include <algorithm>
#include <boost/json/basic_parser_impl.hpp>

namespace studio {

namespace {

// Boost's parser calls these by name.
struct JsonValueBuilder {
    using Code = boost::json::error_code;
    using Piece = boost::json::string_view;
    using Kind = JsonValue::Kind;
    static constexpr size_t max_object_size = SIZE_MAX, max_array_size = SIZE_MAX;
    static constexpr size_t max_key_size = SIZE_MAX, max_string_size = SIZE_MAX;

    std::vector<JsonValue> open = std::vector<JsonValue>(1);
    std::string key;
    std::string pieces;

    bool add(Kind kind, Piece last) {
        open.back().members.push_back({kind, std::exchange(pieces, {}).append(last), std::exchange(key, {})});
        return true;
    }
    bool addNumber(Piece last, Code& code) {
        constexpr int mostDigits = 308;
        Decimal number;
        if (parseNumber(std::exchange(pieces, {}).append(last), '.', number) == NumberReading::NotANumber ||
            number.wholeDigits() > mostDigits || number.fractionDigits() > mostDigits)
            return refuse(code);
        return add(Kind::Number, number.toText());
    }
    bool begin(Kind kind) {
        open.push_back({.kind = kind, .key = std::exchange(key, {})});
        return true;
    }
    bool end() {
        open[open.size() - 2].members.push_back(std::move(open.back()));
        open.pop_back();
        return true;
    }
    bool collect(Piece piece) {
        pieces += piece;
        return true;
    }
    static bool refuse(Code& code) {
        code = boost::json::error::syntax;
        return false;
    }

    bool on_object_end(size_t, Code& code) {
        auto& members = open.back().members;
        std::ranges::sort(members, {}, &JsonValue::key);
        return std::ranges::adjacent_find(members, {}, &JsonValue::key) == members.end() ? end() : refuse(code);
    }
    bool on_key(Piece piece, size_t, Code&) {
        key = std::exchange(pieces, {}).append(piece);
        return true;
    }
    bool on_object_begin(Code&) { return begin(Kind::Object); }
    bool on_array_begin(Code&) { return begin(Kind::List); }
    bool on_array_end(size_t, Code&) { return end(); }
    bool on_key_part(Piece piece, size_t, Code&) { return collect(piece); }
    bool on_string_part(Piece piece, size_t, Code&) { return collect(piece); }
    bool on_number_part(Piece piece, Code&) { return collect(piece); }
    bool on_string(Piece piece, size_t, Code&) { return add(Kind::String, piece); }
    bool on_int64(int64_t, Piece piece, Code& code) { return addNumber(piece, code); }
    bool on_uint64(uint64_t, Piece piece, Code& code) { return addNumber(piece, code); }
    bool on_double(double, Piece piece, Code& code) { return addNumber(piece, code); }
    bool on_bool(bool truth, Code&) { return add(Kind::Literal, truth ? "true" : "false"); }
    bool on_null(Code&) { return add(Kind::Literal, "null"); }
    bool on_document_begin(Code&) { return true; }
    bool on_document_end(Code&) { return true; }
    bool on_comment_part(Piece, Code&) { return true; }
    bool on_comment(Piece, Code&) { return true; }
};

void appendSpelling(std::string& json, const JsonValue& value) {
    using enum JsonValue::Kind;
    if (value.kind == String)
        return appendJsonString(json, value.text);
    if (value.kind != List && value.kind != Object) {
        json += value.text;
        return;
    }
    json += value.kind == List ? '[' : '{';
    for (const JsonValue& member : value.members) {
        if (&member != &value.members.front())
            json += ',';
        if (value.kind == Object) {
            appendJsonString(json, member.key);
            json += ':';
        }
        appendSpelling(json, member);
    }
    json += value.kind == List ? ']' : '}';
}

} // namespace

std::optional<JsonValue> JsonValue::parse(std::string_view json) {
    boost::json::basic_parser<JsonValueBuilder> parser{boost::json::parse_options{.max_depth = 100}};
    boost::json::error_code code;
    if (parser.write_some(false, json.data(), json.size(), code) != json.size() || code)
        return std::nullopt;
    return std::move(parser.handler().open.front().members.front());
}

std::string JsonValue::spelled() const {
    std::string json;
    appendSpelling(json, *this);
    return json;
}

std::string canonicalJson(std::string_view json) {
    const auto value = JsonValue::parse(json);
    return value ? value->spelled() : std::string(json);
}

} // namespace studio
