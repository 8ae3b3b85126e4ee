#include "improvement/split.h"

#include <fmt/format.h>

#include <set>

#include "clinical/strings.h"
#include "coding/words.h"
#include "evaluation/evaluate.h"
#include "serial/json_writer.h"

namespace noso::improvement {
namespace {

using formats::ParsedCase;

std::uint64_t content_hash(const ParsedCase& one) {
  if (const auto error = evaluation::blank_outcome(one).error)
    throw InputError{fmt::format("case {}: {}", one.given.id, *error)};
  Case content = one.given;
  content.id.clear();
  content.warnings.clear();
  return coding::hash_of(serial::to_json(content));
}

}  // namespace

Split split_cases(std::span<const ParsedCase> cases, double held_out_share) {
  std::map<std::uint64_t, std::vector<ParsedCase>> by_content;
  for (const ParsedCase& one : cases) by_content[content_hash(one)].push_back(one);
  std::vector<const std::vector<ParsedCase>*> groups;
  for (const auto& [hash, same] : by_content) groups.push_back(&same);
  std::ranges::stable_sort(groups, {}, [](const auto* same) { return lower(join(same->front().labels.diagnoses)); });
  std::vector<ParsedCase> choosing;
  std::vector<ParsedCase> held_out;
  double due = 0;
  for (const auto* same : groups) {
    due += held_out_share;
    const bool is_held = due >= 1 - 1e-9;
    due -= is_held ? 1 : 0;
    append_all(is_held ? held_out : choosing, *same);
  }
  return split_as_given(choosing, held_out);
}

Split split_as_given(std::span<const ParsedCase> choosing, std::span<const ParsedCase> held_out) {
  if (choosing.empty() || held_out.empty())
    throw InputError{"there are too few cases to choose on some and report on others"};
  std::set<std::uint64_t> seen;
  std::uint64_t digest = 0;
  const auto add = [&](const ParsedCase& one, std::uint64_t weight) {
    digest += weight * coding::hash_of(join(one.labels.diagnoses), content_hash(one));
  };
  for (const ParsedCase& one : choosing) {
    seen.insert(content_hash(one));
    add(one, 1);
  }
  for (const ParsedCase& one : held_out) {
    if (seen.contains(content_hash(one))) throw InputError{fmt::format("case {} is in both parts", one.given.id)};
    add(one, 3);
  }
  return {{choosing.begin(), choosing.end()}, {held_out.begin(), held_out.end()}, fmt::format("{:016x}", digest)};
}

}  // namespace noso::improvement
