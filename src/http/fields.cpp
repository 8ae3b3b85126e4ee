#include "http/fields.h"

#include "clinical/strings.h"
#include "files/encoding.h"
#include "formats/json_reader.h"
#include "net/url.h"

namespace noso::http {
namespace {

std::string decoded(std::string_view text) { return files::to_utf8(net::percent_decoded(text)); }

// As the number or truth that it spells, unless the field is a text.
boost::json::value typed(const std::string& text, const boost::json::value& schema) {
  const auto choices = serial::as_list(serial::member(schema, "anyOf"));
  const boost::json::value& type = serial::member(choices.empty() ? schema : choices.front(), "type");
  if (const auto number = to_number(text); number && (type == "number" || type == "integer")) return *number;
  if (type == "boolean" && (text == "true" || text == "false")) return text == "true";
  return boost::json::string{text};
}

// curl calls any body a form.
bool is_json(const Request& request) {
  const std::string type = lower(request.header("content-type"));
  return type.starts_with("application/json") ||
         ((type.empty() || type.starts_with("application/x-www-form-urlencoded")) &&
          trim(request.body).starts_with('{'));
}

}  // namespace

std::optional<Keyed<std::string>> match_path(std::string_view pattern, std::string_view path) {
  const auto wanted = split(pattern, '/');
  const auto given = split(path, '/');
  if (wanted.size() != given.size()) return std::nullopt;
  Keyed<std::string> fields;
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    if (wanted[i].starts_with('{') && !given[i].empty()) {
      fields.emplace_back(wanted[i].substr(1, wanted[i].size() - 2), decoded(given[i]));
    } else if (wanted[i] != given[i]) {
      return std::nullopt;
    }
  }
  return fields;
}

boost::json::object json_body(const Request& request) {
  boost::json::value body = formats::parse_json({.text = files::to_utf8(request.body), .file = "request"});
  if (!body.is_object()) throw InputError{"request: expected a JSON object"};
  return std::move(body.get_object());
}

boost::json::object fields_of(const Request& request, const api::Operation& operation) {
  boost::json::object fields;
  if (operation.takes_case && !request.body.empty() && !is_json(request)) {
    fields["file"] = boost::json::object{{"name", "request"}, {"text", request.body}};
  } else if (!request.body.empty()) {
    fields = json_body(request);
  }
  const boost::json::value schema = request.query.empty() ? boost::json::object{} : operation.request_schema();
  for (const std::string_view pair : split(request.query, '&')) {
    if (pair.empty()) continue;
    const std::string spaced = replace_all(std::string{pair}, "+", " ");
    const std::size_t sign = spaced.find('=');
    const std::string name = decoded(spaced.substr(0, sign));
    fields[name] = typed(sign == std::string::npos ? "true" : decoded(spaced.substr(sign + 1)),
                         serial::member(serial::member(schema, "properties"), name));
  }
  for (const auto& [name, value] : match_path(operation.path, request.path).value_or(Keyed<std::string>{}))
    fields[name] = value;
  return fields;
}

}  // namespace noso::http
