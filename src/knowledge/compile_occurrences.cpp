#include <cmath>
#include <map>

#include "knowledge/compilation.h"

namespace noso::knowledge {
namespace {

Occurrence occurrence_of(const Disease& disease, const Knowledge& knowledge) {
  Occurrence occurrence{.log_prevalence = static_cast<float>(std::log(disease.prevalence)),
                        .has_subtypes = disease.has_subtypes,
                        .needs_setting = !disease.needs.empty()};
  const double commoner = std::max(disease.female_share, 1 - disease.female_share);
  for (const auto& [sex, share] :
       {std::pair{Sex::female, disease.female_share}, {Sex::male, 1 - disease.female_share}, {Sex::other, 0.5}})
    occurrence.by_sex.at(static_cast<std::size_t>(sex)) = static_cast<float>(std::log(share / commoner));
  for (const Course course : disease.course) occurrence.courses |= 1U << static_cast<unsigned>(course);
  double telling = 0;
  for (const Id link : disease.links) telling += knowledge.links[link].telling;
  occurrence.telling_mass = static_cast<float>(telling);
  return occurrence;
}

}  // namespace

void compile_occurrences(Compilation& compilation) {
  Knowledge& knowledge = compilation.knowledge;
  std::vector<Occurrence> occurrences;
  std::vector<NeededSetting> settings;
  std::vector<AgeSpan> spans;
  std::map<std::pair<double, double>, Id> span_ids;
  for (const Disease& disease : knowledge.diseases) {
    for (const Id finding : disease.needs) settings.push_back({next_id(occurrences), finding});
    const auto [span, is_new] = span_ids.try_emplace({disease.youngest, disease.oldest}, next_id(spans));
    if (is_new)
      spans.push_back(
          {life_stage(disease.youngest), life_stage(disease.oldest), std::log(disease.oldest - disease.youngest)});
    occurrences.emplace_back(occurrence_of(disease, knowledge)).ages = span->second;
  }
  knowledge.occurrences = Pool{std::move(occurrences)};
  knowledge.age_spans = Pool{std::move(spans)};
  knowledge.needed_settings = Pool{std::move(settings)};
}

}  // namespace noso::knowledge
