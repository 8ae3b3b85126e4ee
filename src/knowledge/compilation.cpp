#include "knowledge/compilation.h"

#include <fmt/format.h>

#include "clinical/error.h"
#include "clinical/strings.h"

namespace noso::knowledge {

void Compilation::fault(const Node& at, std::string message) { faults.push_back({place_of(at), std::move(message)}); }

void Compilation::check_keys(const Node& entry, std::initializer_list<std::string_view> required,
                             std::initializer_list<std::string_view> optional) {
  if (entry.given() && entry.kind != Node::Kind::map) {
    fault(entry, fmt::format("'{}' must be a map of keys and values", entry.key));
    return;
  }
  for (const std::string_view key : required) {
    if (!entry[key].given()) fault(entry, fmt::format("'{}' needs '{}'", entry.key, key));
  }
  for (const Node& field : entry.items) {
    if (contains(required, field.key) || contains(optional, field.key)) continue;
    std::vector<std::string> known{required.begin(), required.end()};
    known.insert(known.end(), optional.begin(), optional.end());
    fault(field, fmt::format("unknown key '{}'{}", field.key, did_you_mean(field.key, known)));
  }
}

std::string Compilation::text(const Node& node) {
  if (node.given() && node.kind != Node::Kind::scalar) fault(node, "expected text; quote it if it holds ': '");
  return node.text;
}

std::vector<std::string> Compilation::texts(const Node& node) {
  if (node.kind == Node::Kind::map) fault(node, fmt::format("'{}' must be a list", node.key));
  std::vector<std::string> all;
  for (const Node& item : node.as_list()) all.push_back(text(item));
  return all;
}

std::optional<double> Compilation::number(const Node& node, double least, double most) {
  if (!node.given()) return std::nullopt;
  const auto value = to_number(node.text);
  if (value && *value >= least && *value <= most) return value;
  fault(node, value ? fmt::format("{} is not between {:g} and {:g}", node.text, least, most)
                    : fmt::format("'{}' is not a number", node.text));
  return std::nullopt;
}

bool Compilation::flag(const Node& node) { return choice(node, {"false", "true"}) == 1U; }

Limits Compilation::limits(const Node& node) {
  if (!node.given()) return {};
  if (node.kind != Node::Kind::list || node.items.size() != 2) {
    fault(node, fmt::format("'{}' must be [low, high]", node.key));
    return {};
  }
  const Limits read{number(node.items[0]), number(node.items[1])};
  if (!read.low || !read.high || *read.low <= *read.high) return read;
  fault(node, fmt::format("'{}' has its low limit above its high one", node.key));
  return {};
}

std::optional<double> Compilation::age(const Node& at, std::string_view written) {
  constexpr std::array in_a_year{365.25, 365.25 / 7, 12.0, 1.0};
  const std::size_t unit = written.empty() ? std::string_view::npos : std::string_view{"dwmy"}.find(written.back());
  const bool has_unit = unit != std::string_view::npos;
  const auto count = to_number(written.substr(0, written.size() - (has_unit ? 1 : 0)));
  if (count && *count >= 0) return has_unit ? *count / in_a_year.at(unit) : *count;
  fault(at, fmt::format("'{}' is not an age such as 40, 3d, 2w or 6m", written));
  return std::nullopt;
}

Id Compilation::resolve(const Node& at, std::string_view name, const NameIndex& index, std::string_view what) {
  const Id id = index.find(name);
  // Suggestions are slow, and past the first faults nobody reads them.
  if (id == no_id) {
    fault(at,
          fmt::format("unknown {} '{}'{}", what, name, faults.size() < 50 ? did_you_mean(name, index.names()) : ""));
  }
  return id;
}

std::vector<Id> Compilation::resolve_all(const Node& list, const NameIndex& index, std::string_view what) {
  std::vector<Id> ids;
  for (const Node& item : list.as_list()) {
    if (const Id id = resolve(item, item.text, index, what); id != no_id) add_once(ids, id);
  }
  return ids;
}

Expression Compilation::expression(const Node& node) {
  if (!node.given()) return {};
  try {
    return parse_expression(text(node), knowledge.analyte_keys, knowledge.finding_names);
  } catch (const InputError& error) {
    fault(node, error.what());
    return {};
  }
}

std::optional<std::size_t> Compilation::choice(const Node& node, const std::vector<std::string>& names) {
  if (!node.given()) return std::nullopt;
  const auto found = std::ranges::find(names, node.text);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  fault(node, fmt::format("'{}' is not one of {}", node.text, join(names)));
  return std::nullopt;
}

double Compilation::band(const Node& node, const std::array<double, 5>& values) {
  return values.at(choice(node, {"very_common", "common", "uncommon", "rare", "very_rare"}).value_or(2));
}

}  // namespace noso::knowledge
