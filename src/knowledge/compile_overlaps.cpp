#include <boost/container/flat_map.hpp>
#include <cmath>

#include "knowledge/compilation.h"

namespace noso::knowledge {
namespace {

using Bag = boost::container::flat_map<Id, float>;  // Word counts

std::vector<Bag> script_bags(const Knowledge& knowledge) {
  const words::Normalizer normalizer{knowledge.language.lexicon};
  std::vector<Bag> bags;
  for (const Disease& disease : knowledge.diseases) {
    Bag& bag = bags.emplace_back();
    for (const words::Word& word : normalizer.words(words::tokenize(disease.searchable_text()))) {
      if (const Id id = knowledge.language.word_ids.find(word.text); id != no_id) bag[id] += 1;
    }
  }
  return bags;
}

// Each word of a finding's wordings counts by the finding's frequency in the disease.
std::vector<Bag> finding_bags(const Knowledge& knowledge) {
  std::vector<Bag> uses(knowledge.findings.size());
  for (const Wording& wording : knowledge.language.wordings) {
    if (wording.role != WordingRole::finding) continue;
    for (const Id word : wording.words()) uses[wording.target][word] += 1;
  }
  std::vector<Bag> bags(knowledge.diseases.size());
  for (const Link& link : knowledge.links) {
    if (link.kind != LinkKind::listed) continue;
    for (const auto& [word, count] : uses[link.finding]) bags[link.disease][word] += link.value * count / (count + 1);
  }
  return bags;
}

// Okapi BM25 with its usual constants.
void weigh(std::vector<Bag>& bags, std::size_t word_count) {
  constexpr float saturation = 1.2F;
  constexpr float length_effect = 0.75F;
  const auto count = static_cast<float>(bags.size());
  std::vector<float> holders(word_count);
  std::vector<float> lengths;
  float mean_length = 0;
  for (const Bag& bag : bags) {
    float& length = lengths.emplace_back();
    for (const auto& [word, frequency] : bag) {
      holders[word] += std::min(1.0F, frequency * 2);
      length += frequency;
    }
    mean_length += length / count;
  }
  for (std::size_t i = 0; i < bags.size(); ++i) {
    const float damping = saturation * (1 - length_effect + (length_effect * lengths[i] / mean_length));
    for (auto& [word, weight] : bags[i]) {
      const float rarity = std::log((count - holders[word] + 0.5F) / (holders[word] + 1.5F));
      weight = std::max(0.0F, rarity) * weight * (saturation + 1) / (weight + damping);
    }
  }
}

}  // namespace

void compile_overlaps(Compilation& compilation) {
  Knowledge& knowledge = compilation.knowledge;
  auto& entries = knowledge.language.words;
  std::vector<Bag> scripts = script_bags(knowledge);
  std::vector<Bag> findings = finding_bags(knowledge);
  weigh(scripts, entries.size());
  weigh(findings, entries.size());
  const words::Normalizer normalizer{knowledge.language.lexicon};

  for (const std::string& written : compilation.texts(compilation.section("words")["narrative"])) {
    for (const words::Word& word : normalizer.words(words::tokenize(written))) {
      if (const Id id = knowledge.language.word_ids.find(word.text); id != no_id) entries[id].is_narrative = true;
    }
  }
  std::vector<std::vector<Overlap>> by_word(entries.size());
  for (Id disease = 0; disease < scripts.size(); ++disease) {
    boost::container::flat_map<Id, Overlap> overlaps;
    for (const auto& [word, weight] : scripts[disease]) overlaps[word].script = weight;
    for (const auto& [word, weight] : findings[disease]) overlaps[word].findings = weight;
    for (const auto& [word, overlap] : overlaps) {
      if (!entries[word].is_narrative && overlap.script + overlap.findings > 0.4F)
        by_word[word].push_back({disease, overlap.script, overlap.findings});
    }
  }
  for (Id word = 0; word < entries.size(); ++word) entries[word].overlaps = Pool{std::move(by_word[word])};
}

}  // namespace noso::knowledge
