#include "workup/gatekeeper.h"

#include <utility>

#include "clinical/strings.h"
#include "labs/identify.h"

namespace noso::workup {
namespace {

// The names after `part` in a field such as "OSCE_Examination.Test_Results.Imaging.Chest_X-ray"; none without it.
std::optional<std::vector<std::string>> headings_under(std::string_view part, const std::string& field) {
  const std::size_t at = lower(field).find(part);
  if (at == std::string::npos) return std::nullopt;
  std::vector<std::string> headings;
  for (const std::string_view name : split(std::string_view{field}.substr(at + part.size()), '.')) {
    if (const std::string_view bare = name.substr(0, name.find('[')); !bare.empty())
      headings.push_back(replace_all(std::string{bare}, "_", " "));
  }
  return headings;
}

// A free line has no name but its own start: "Chest X-ray: clear", "CT of the head shows".
std::string heading_of(const std::string& line) {
  constexpr std::size_t longest = 60;
  return start_of(line.substr(0, line.find_first_of(":.;")), longest);
}

}  // namespace

Gatekeeper::Gatekeeper(const Case& chart, const Catalog& catalog, const knowledge::Knowledge& knowledge)
    : catalog_{&catalog}, knowledge_{&knowledge}, history_{chart.id, chart.patient} {
  history_.patient.signs.clear();
  history_.patient.imaging.clear();
  for (const Passage& passage : chart.passages) add(passage);
  for (const Passage& passage :
       passages_of({.patient = {.signs = chart.patient.signs, .imaging = chart.patient.imaging}})) {
    const bool is_sign = passage.field.starts_with("signs");
    file({passage.field, {.passages = {passage}}, is_sign},
         is_sign ? std::vector<std::string>{} : std::vector{heading_of(passage.text)}, {});
  }
  for (const LabEntry& result : chart.results) {
    const bool is_vital = result.field.find("vitals.") != std::string::npos;
    file({result.field + " " + result.test_name, {.results = {result}}, is_vital}, {result.panel, result.test_name},
         result);
  }
}

void Gatekeeper::add(const Passage& passage) {
  const auto headings = headings_under("test_results", passage.field);
  const bool is_exam = headings_under("physical_examination", passage.field).has_value();
  if (!headings && !is_exam) {
    // Only the patient's own part of a chart is history, whatever else it holds.
    const bool is_other =
        passage.field.starts_with("OSCE_Examination") && !headings_under("patient_actor", passage.field);
    is_other ? file({passage.field, {.passages = {passage}}}, *headings_under("osce_examination", passage.field), {})
             : history_.passages.push_back(passage);
    return;
  }
  std::vector<std::string> names = headings.value_or(std::vector<std::string>{});
  // A leaf such as "Level" takes its name from its parent.
  while (!names.empty() && catalog_->telling_words(names.back()).empty()) names.pop_back();
  if (names.empty() && !is_exam) names.push_back(heading_of(passage.text));
  LabEntry as_lab;
  if (!names.empty())
    as_lab = {.test_name = names.back(), .panel = join(std::span{names}.first(names.size() - 1), " ")};
  file({passage.field, {.passages = {passage}}, is_exam}, names, as_lab);
}

void Gatekeeper::file(Entry entry, const std::vector<std::string>& headings, const LabEntry& as_lab) {
  if (!entry.is_exam) {
    if (!as_lab.test_name.empty()) entry.analytes = labs::identify(as_lab, *knowledge_).analytes;
    // The "blood" of a group such as "Blood tests" must not make a urine culture a blood culture.
    std::vector<std::string> telling = headings;
    std::erase_if(telling, [&](const std::string& heading) { return catalog_->telling_words(heading).empty(); });
    entry.tests = catalog_->tests_in(join(telling, " : "));
    // Under a heading that names several panels, a result belongs to its own.
    if (entry.tests.size() > 1 && !entry.analytes.empty()) entry.tests.clear();
    for (const Id analyte : entry.analytes) add_once(entry.tests, knowledge_->analytes[analyte].test);
    entry.is_exam = !entry.tests.empty() && std::ranges::all_of(entry.tests, [&](Id test) {
      return knowledge_->tests[test].kind == TestKind::exam;
    });
    for (const std::string& heading : headings) entry.names.push_back(catalog_->telling_words(heading));
  }
  entries_.push_back(std::move(entry));
}

bool Gatekeeper::answers(const Entry& entry, const Order& order) const {
  if (entry.is_exam || order.kind == TestKind::exam) return entry.is_exam && order.kind == TestKind::exam;
  if (order.analyte != no_id) return contains(entry.analytes, order.analyte);
  if (order.test != no_id)
    return std::ranges::any_of(entry.tests, [&](Id test) { return order.covers(test); }) &&
           (entry.analytes.empty() || catalog_->is_panel(order.test));
  // By its own name, or by a heading above it if it belongs to no known test.
  return !entry.names.empty() &&
         (entry.tests.empty() ? contains(entry.names, order.words) : entry.names.back() == order.words);
}

std::optional<Case> Gatekeeper::release(const Order& order) {
  std::optional<Case> found;
  for (Entry& entry : entries_) {
    if (!answers(entry, order)) continue;
    if (!found) found.emplace();
    if (std::exchange(entry.is_out, true)) continue;
    append_all(found->passages, entry.part.passages);
    append_all(found->results, entry.part.results);
  }
  return found;
}

std::vector<Filing> Gatekeeper::filing() const {
  std::vector<Filing> all;
  for (const Entry& entry : entries_) {
    Filing& one = all.emplace_back(Filing{entry.field});
    if (entry.is_exam) one.orders.emplace_back(physical_key);
    for (const Id test : entry.is_exam ? std::vector<Id>{} : entry.tests)
      one.orders.push_back(knowledge_->tests[test].key);
    for (const Id analyte : entry.is_exam ? std::vector<Id>{} : entry.analytes)
      add_once(one.orders, knowledge_->analytes[analyte].key);
  }
  return all;
}

}  // namespace noso::workup
