#include <fmt/format.h>

#include "clinical/strings.h"
#include "knowledge/compilation.h"

namespace noso::knowledge {
namespace {

constexpr std::array prevalences{1.0 / 50, 1.0 / 300, 1.0 / 3000, 1.0 / 30000, 1.0 / 300000};

Script read_script(Compilation& compilation, const Node& script) {
  compilation.check_keys(script, {},
                         {"epidemiology", "pathophysiology", "presentation", "criteria", "mimics", "cant_miss_features",
                          "typical_course", "management"});
  compilation.resolve_all(script["mimics"], compilation.conditions, "mimic");
  return {compilation.text(script["epidemiology"]),   compilation.text(script["pathophysiology"]),
          compilation.text(script["presentation"]),   compilation.text(script["criteria"]),
          compilation.texts(script["mimics"]),        compilation.texts(script["cant_miss_features"]),
          compilation.text(script["typical_course"]), compilation.text(script["management"])};
}

void read_ages(Compilation& compilation, const Node& ages, Disease& disease) {
  if (!ages.given()) return;
  if (ages.items.size() == 2) {
    disease.youngest = compilation.age(ages, ages.items[0].text).value_or(disease.youngest);
    disease.oldest = compilation.age(ages, ages.items[1].text).value_or(disease.oldest);
  }
  if (ages.items.size() != 2 || disease.youngest > disease.oldest) {
    compilation.fault(ages, "'age' must be [youngest, oldest]");
  }
}

Disease read_disease(Compilation& compilation, const Node& entry) {
  compilation.check_keys(entry, {"name", "importance", "prevalence", "findings"},
                         {"category", "synonyms", "wordings", "parents", "icd10", "age", "female_share", "course",
                          "needs", "risk_factors", "script"});
  Disease disease;
  disease.key = entry.key;
  disease.name = entry["name"].text;
  disease.synonyms = compilation.texts(entry["synonyms"]);
  disease.category = compilation.text(entry["category"]);
  disease.icd10 = compilation.text(entry["icd10"]);
  disease.importance = static_cast<int>(compilation.number(entry["importance"], 1, 5).value_or(1));
  disease.prevalence = compilation.band(entry["prevalence"], prevalences);
  read_ages(compilation, entry["age"], disease);
  disease.female_share = compilation.number(entry["female_share"], 0, 1).value_or(0.5);
  for (const Node& course : entry["course"].as_list()) disease.course.push_back(compilation.enumerator<Course>(course));
  disease.needs = compilation.resolve_all(entry["needs"], compilation.knowledge.finding_names, "finding");
  disease.finding = compilation.conditions.find_all(entry.key).back().id;
  disease.script = read_script(compilation, entry["script"]);
  disease.place = compilation.place_of(entry);
  return disease;
}

// Many more people carry a diagnosis than present with it anew.
void set_condition_rates(Knowledge& knowledge) {
  constexpr double carried_for_each_new = 4;
  for (const Disease& disease : knowledge.diseases) {
    knowledge.findings[disease.finding].rate += disease.prevalence * carried_for_each_new;
    for (const Id ancestor : knowledge.findings[disease.finding].ancestors) {
      knowledge.findings[ancestor].rate += disease.prevalence * carried_for_each_new;
    }
  }
  for (FindingEntry& finding : knowledge.findings) {
    if (finding.is_condition) finding.rate = std::clamp(finding.rate, 1.0 / 2000, 1.0 / 7);
  }
  for (const FindingEntry& finding : knowledge.findings) {
    if (finding.in_family != no_id) knowledge.findings[finding.in_family].rate = std::clamp(finding.rate, 0.003, 0.1);
  }
}

}  // namespace

void compile_diseases(Compilation& compilation) {
  Knowledge& knowledge = compilation.knowledge;
  for (const Node& entry : compilation.section("families").items) {
    compilation.check_keys(entry, {"name"}, {"synonyms", "wordings", "parents"});
  }
  for (const Node& entry : compilation.section("diseases").items) {
    if (compilation.conditions.find_all(entry.key).size() > 1) {
      compilation.fault(entry, fmt::format("'{}' is also a family", entry.key));
    }
    const Id id = next_id(knowledge.diseases);
    knowledge.diseases.push_back(read_disease(compilation, entry));
    knowledge.findings[knowledge.diseases.back().finding].disease = id;
    knowledge.disease_keys.add(entry.key, id);
  }
  knowledge.disease_keys.seal();
  for (const Disease& disease : knowledge.diseases) {
    for (const Id ancestor : knowledge.findings[disease.finding].ancestors) {
      if (const Id parent = knowledge.findings[ancestor].disease; parent != no_id)
        knowledge.diseases[parent].has_subtypes = true;
    }
  }
  set_condition_rates(knowledge);
}

}  // namespace noso::knowledge
