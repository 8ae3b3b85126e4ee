#pragma once

#include <boost/json/value.hpp>
#include <span>

namespace noso::serial {

// A member, or null if there is none or `value` is no object.
const boost::json::value& member(const boost::json::value& value, std::string_view name);
// The items of an array, or anything else but null as a list of one.
std::span<const boost::json::value> as_list(const boost::json::value& value);
// A string's text; empty for anything else.
std::string_view string_in(const boost::json::value& value);
// Null if the text is no JSON.
boost::json::value parse_or_null(std::string_view text);
// Compact, with numbers as people write them.
std::string text_of(const boost::json::value& value);

}  // namespace noso::serial
