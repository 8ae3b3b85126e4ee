#include "support/support.h"

#include <fstream>
#include <random>
#include <sstream>

#include "formats/case_parser.h"

namespace noso::test {

std::vector<formats::ParsedCase> parse_all(const std::string& bytes, const InputOptions& options) {
  std::istringstream input{bytes};
  const Engine engine;
  const auto reader = engine.open(input, "cases", options);
  std::vector<formats::ParsedCase> cases;
  while (const auto record = reader->next()) cases.push_back(formats::parse_case(*record));
  return cases;
}

Briefing diagnose(const std::string& input, const DiagnoseOptions& options) {
  return std::get<Briefing>(Engine{}.diagnose(parse_all(input).at(0), options));
}

LabValue lab(const Briefing& briefing, std::string_view key) {
  for (const auto* list : {&briefing.analyzed_labs, &briefing.vitals}) {
    for (const LabValue& one : *list) {
      if (one.test_name == key && one.latest) return one;
    }
  }
  throw std::out_of_range{"no result for " + std::string{key}};
}

std::vector<std::string> findings_in(const std::string& note) {
  std::vector<std::string> all;
  for (const Finding& finding : diagnose(note, {Step::read}).findings) {
    std::string& text = all.emplace_back();
    if (finding.status != Status::present) text += finding.status == Status::absent ? "no " : "maybe ";
    if (finding.subject == Subject::family) {
      text += "family ";
    } else if (finding.timing == Timing::past && finding.status == Status::present) {
      text += "past ";
    }
    text += finding.finding;
  }
  return all;
}

std::vector<std::string> keys_of(const std::vector<Hypothesis>& hypotheses) {
  std::vector<std::string> keys;
  keys.reserve(hypotheses.size());
  for (const Hypothesis& hypothesis : hypotheses) keys.push_back(hypothesis.disease);
  return keys;
}

std::string read_file(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream{path, std::ios::binary}.rdbuf();
  return bytes.str();
}

TemporaryFolder::TemporaryFolder()
    : path_{std::filesystem::temp_directory_path() / ("noso-test-" + std::to_string(std::random_device{}()))} {
  std::filesystem::create_directory(path_);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

void TemporaryFolder::write(const std::string& name, const std::string& bytes) const {
  std::ofstream{path_ / name, std::ios::binary} << bytes;
}

std::vector<std::string> names_of(const std::vector<AssignedCode>& codes) {
  std::vector<std::string> names;
  names.reserve(codes.size());
  for (const AssignedCode& assigned : codes) names.push_back(assigned.code);
  return names;
}

double metric(const std::vector<evaluation::Metric>& metrics, const std::string& name) {
  const auto found = std::ranges::find(metrics, name, &evaluation::Metric::name);
  if (found == metrics.end()) throw std::out_of_range{"no metric " + name};
  return found->value;
}

}  // namespace noso::test
