#include "evaluation/generate.h"

#include <fmt/format.h>

#include <cmath>
#include <map>
#include <random>

#include "clinical/strings.h"

namespace noso::evaluation {
namespace {

using knowledge::Analyte;
using knowledge::Knowledge;

class Generator {
 public:
  Generator(std::uint64_t seed, const Knowledge& knowledge) : random_{seed}, knowledge_{knowledge} {}

  SyntheticCase with_disease(Id id, std::size_t number) {
    const knowledge::Disease& disease = knowledge_.diseases[id];
    SyntheticCase made = start(fmt::format("synthetic-{}-{}", disease.key, number), disease.youngest, disease.oldest,
                               disease.female_share);
    made.diagnosis = disease.key;
    std::map<Id, double> z_scores;
    if (!disease.needs.empty()) add_finding(disease.needs.front(), made, z_scores);
    for (const Id link_id : disease.links) {
      const knowledge::Link& link = knowledge_.links[link_id];
      if (link.kind == knowledge::LinkKind::listed && chance() < link.value) add_finding(link.finding, made, z_scores);
    }
    for (const knowledge::LabPattern& pattern : knowledge_.patterns) {
      if (pattern.disease != id) continue;
      made.expected_patterns.push_back(pattern.key);
      for (const knowledge::SignaturePart& part : pattern.signature)
        z_scores[part.analyte] = part.typical_z * (0.8 + (0.4 * chance()));
    }
    add_panel(z_scores, made);
    return made;
  }

  SyntheticCase healthy(std::size_t number) {
    SyntheticCase made = start(fmt::format("synthetic-healthy-{}", number), 20, 70, 0.5);
    made.expected_healthy = true;
    std::map<Id, double> z_scores;
    for (const knowledge::LabPattern& pattern : knowledge_.patterns) {
      for (const knowledge::SignaturePart& part : pattern.signature) z_scores[part.analyte] = chance() - chance();
    }
    std::erase_if(z_scores,
                  [&](const auto& entry) { return !knowledge_.analytes[entry.first].formula.program.empty(); });
    add_panel(z_scores, made);
    return made;
  }

 private:
  double chance() { return static_cast<double>(random_() % 1'000'000) / 1e6; }

  SyntheticCase start(std::string id, double youngest, double oldest, double female_share) {
    SyntheticCase made;
    made.id = std::move(id);
    made.patient.age = round_to_digits(std::lerp(youngest, oldest, chance()), 2);
    made.patient.sex = chance() < female_share ? Sex::female : Sex::male;
    return made;
  }

  void add_finding(Id id, SyntheticCase& made, std::map<Id, double>& z_scores) {
    const knowledge::FindingEntry& finding = knowledge_.findings[id];
    if (finding.opposite != no_id) {
      const Id analyte = finding.analytes.front();
      z_scores[analyte] = (knowledge_.analytes[analyte].high_finding == id ? 1 : -1) * (3 + (2 * chance()));
      return;
    }
    const std::array lists{&made.patient.signs, &made.patient.symptoms, &made.patient.signs, &made.patient.imaging,
                           &made.patient.social_history};
    lists.at(static_cast<std::size_t>(finding.type))->push_back(finding.label);
  }

  static std::optional<double> value_at(double z, const Analyte& analyte, const knowledge::Limits& range) {
    if (!range.low && !range.high) return std::nullopt;
    const double low = range.low.value_or(0);
    const double high = range.high.value_or(low * 1.5);
    const double share = (z + 2) / 4;
    const double value = analyte.skewed && low > 0 ? low * std::pow(high / low, share) : std::lerp(low, high, share);
    return std::clamp(value, analyte.plausible.low.value_or(0), analyte.plausible.high.value_or(HUGE_VAL));
  }

  void add_panel(const std::map<Id, double>& z_scores, SyntheticCase& made) const {
    SyntheticPanel panel;
    for (const auto& [id, z] : z_scores) {
      const Analyte& analyte = knowledge_.analytes[id];
      if (const auto value = value_at(z, analyte, analyte.range_for(made.patient))) {
        panel.values.push_back({analyte.key, format_number(*value, 3), analyte.unit});
      } else if (analyte.qualitative) {
        panel.values.push_back({analyte.key, z > 2 ? "positive" : "negative", ""});
      }
    }
    if (!panel.values.empty()) made.lab_panels.push_back(std::move(panel));
  }

  std::mt19937_64 random_;
  const Knowledge& knowledge_;
};

}  // namespace

std::vector<SyntheticCase> generate_cases(const GenerateOptions& options, const Knowledge& knowledge) {
  Generator generator{options.seed, knowledge};
  std::vector<SyntheticCase> cases;
  for (const std::string& name : options.diseases.empty() ? knowledge.disease_keys.names() : options.diseases) {
    const Id disease = knowledge.disease_named(name);
    for (std::size_t number = 1; number <= options.per_disease; ++number)
      cases.push_back(generator.with_disease(disease, number));
  }
  for (std::size_t number = 1; number <= options.healthy; ++number) cases.push_back(generator.healthy(number));
  return cases;
}

}  // namespace noso::evaluation
