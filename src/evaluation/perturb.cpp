#include "evaluation/perturb.h"

#include <random>

#include "clinical/strings.h"
#include "knowledge/compile.h"
#include "labs/convert.h"

namespace noso::evaluation {
namespace {

using knowledge::Knowledge;
using Random = std::mt19937_64;

// Not std::shuffle, whose result differs between standard libraries.
template <class T>
void shuffle(std::span<T> items, Random& random) {
  for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[random() % i]);
}

std::vector<std::vector<std::string>*> lists_of(PatientProfile& patient) {
  return {&patient.symptoms,    &patient.signs,          &patient.imaging,       &patient.medical_history,
          &patient.medications, &patient.family_history, &patient.social_history};
}

// Within each line, and after its first sentence, so that headings and the opening complaint stay.
std::string with_sentences_shuffled(const std::string& text, Random& random) {
  std::vector<std::string> lines;
  for (const std::string_view line : split(text, '\n')) {
    const std::string marked = replace_all(std::string{line}, ". ", ".\n");
    std::vector<std::string> sentences;
    for (const std::string_view sentence : split(marked, '\n')) sentences.emplace_back(sentence);
    if (sentences.size() > 1 && !sentences.back().ends_with('.')) sentences.back() += '.';
    shuffle(std::span{sentences}.subspan(1), random);
    lines.push_back(join(sentences, " "));
  }
  return join(lines, "\n");
}

void reorder(Case& given, Random& random) {
  for (Passage& passage : given.passages) passage.text = with_sentences_shuffled(passage.text, random);
  for (auto* list : lists_of(given.patient)) shuffle(std::span{*list}, random);
  shuffle(std::span{given.results}, random);
}

void paraphrase(Case& given, Random& random, const Knowledge& knowledge) {
  for (const text::Mention& mention : text::read_case(given, knowledge).mentions) {
    const auto& wordings = knowledge.findings[mention.finding].wordings;
    if (mention.fit != text::Fit::whole || mention.gap > 0 || mention.status != Status::present || wordings.empty() ||
        mention.text.size() < 4)
      continue;
    const std::vector<std::string> phrases = knowledge::spell_out(wordings[random() % wordings.size()]);
    const std::string& other = phrases[random() % phrases.size()];
    const auto reword = [&](std::string& text) {
      if (const std::size_t at = text.find(mention.text); at != std::string::npos)
        text.replace(at, mention.text.size(), other);
    };
    for (Passage& passage : given.passages) reword(passage.text);
    for (auto* list : lists_of(given.patient)) std::ranges::for_each(*list, reword);
  }
}

void add_common_symptoms(Case& given, Random& random, const Knowledge& knowledge) {
  std::vector<std::string> common;
  for (const knowledge::FindingEntry& finding : knowledge.findings) {
    if (finding.type == FindingType::symptom && finding.rate > 0.1) common.push_back(finding.name);
  }
  for (int i = 0; i < 2 && !common.empty(); ++i) given.patient.symptoms.push_back(common[random() % common.size()]);
}

// Rewrites each number that can be read, by `factor`, in the analyte's US or SI unit.
void rewrite_values(text::Reading& reading, UnitSystem units, bool to_si, const std::function<double()>& factor,
                    const Knowledge& knowledge) {
  for (LabEntry& entry : reading.results) {
    const auto outcome = labs::convert(entry, reading.patient, {units}, knowledge);
    const auto* converted = std::get_if<labs::Converted>(&outcome);
    if (converted == nullptr) continue;
    const LabValue& lab = converted->result.shown;
    const knowledge::Analyte& analyte = knowledge.analytes[converted->result.analyte];
    const auto conversion = analyte.conversion_from(to_si ? analyte.si_unit : analyte.unit);
    if (!lab.value || !conversion) continue;
    const auto written = [&](std::optional<double> value) {
      return value ? format_number((*value - conversion->offset) / conversion->factor, 9) : "";
    };
    entry.test_name = analyte.key;
    entry.unit = conversion->unit;
    entry.value =
        lab.comparator.value_or("") + written(*lab.value * (analyte.ranges.empty() || analyte.unit.empty() ||
                                                                    analyte.specimen == knowledge::Specimen::vital
                                                                ? 1
                                                                : factor()));
    entry.value_is_number = true;
    if (lab.reference_source != RangeSource::report) continue;
    entry.reference_low = written(lab.reference_low);
    entry.reference_high = written(lab.reference_high);
  }
}

}  // namespace

text::Reading read_perturbed(const Case& given, UnitSystem units, Perturbation perturbation, std::uint64_t seed,
                             const Knowledge& knowledge) {
  Random random{seed};
  Case changed = given;
  if (perturbation == Perturbation::order) reorder(changed, random);
  if (perturbation == Perturbation::paraphrase) paraphrase(changed, random, knowledge);
  if (perturbation == Perturbation::noise) add_common_symptoms(changed, random, knowledge);
  text::Reading reading = text::read_case(changed, knowledge);
  if (perturbation == Perturbation::units) rewrite_values(reading, units, true, [] { return 1.0; }, knowledge);
  if (perturbation == Perturbation::noise) {
    rewrite_values(
        reading, units, false, [&] { return 0.97 + (static_cast<double>(random() % 601) / 10000); }, knowledge);
  }
  if (perturbation == Perturbation::dropped_labs)
    std::erase_if(reading.results, [&](const LabEntry&) { return random() % 4 == 0; });
  return reading;
}

}  // namespace noso::evaluation
