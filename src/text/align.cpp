#include "text/align.h"

#include "clinical/strings.h"

namespace noso::text {
namespace {

using knowledge::Language;
using knowledge::Wording;

constexpr int reach = 9;  // Places to each side of the word that a wording is found by
constexpr int widest_gap = 6;
constexpr int widest_partial_gap = 3;
constexpr float least_coverage = 0.55F;

class Aligner {
 public:
  Aligner(const MarkedText& text, std::span<const Slot> slots, const Language& language)
      : text_{text}, slots_{slots}, language_{language}, nearest_(language.words.size(), none) {}

  std::vector<Alignment> run() {
    std::vector<Alignment> all;
    for (std::size_t anchor = 0; anchor < slots_.size(); ++anchor) {
      if (slots_[anchor].word == no_id || language_.words[slots_[anchor].word].wordings.empty()) continue;
      look_around(anchor);
      for (const Id id : language_.words[slots_[anchor].word].wordings) {
        const Wording& wording = language_.wordings[id];
        auto alignment = wording.in_order ? in_order(wording, anchor) : in_any_order(wording);
        if (alignment && is_spelled_right(*alignment)) all.push_back(std::move(*alignment));
      }
    }
    return all;
  }

 private:
  static constexpr std::uint32_t none = no_id;

  [[nodiscard]] const Mark& mark(std::size_t slot) const { return text_.marks[slots_[slot].token]; }

  [[nodiscard]] int distance(std::size_t a, std::size_t b) const {
    return std::abs(slots_[a].place - slots_[b].place) + (3 * std::abs(mark(a).phrase - mark(b).phrase));
  }

  void look_around(std::size_t anchor) {
    for (const Id word : seen_) nearest_[word] = none;
    seen_.clear();
    std::size_t first = anchor;
    while (first > 0 && slots_[anchor].place - slots_[first - 1].place <= reach) --first;
    for (std::size_t at = first; at < slots_.size() && slots_[at].place - slots_[anchor].place <= reach; ++at) {
      const Id word = slots_[at].word;
      if (word == no_id || mark(at).clause != mark(anchor).clause) continue;
      if (nearest_[word] == none) seen_.push_back(word);
      if (nearest_[word] == none || distance(at, anchor) < distance(nearest_[word], anchor))
        nearest_[word] = static_cast<Id>(at);
    }
  }

  [[nodiscard]] int gap_of(const std::vector<std::size_t>& chosen) const {
    int gap = mark(chosen.back()).item - mark(chosen.front()).item;
    for (std::size_t i = 1; i < chosen.size(); ++i)
      gap += std::max(0, slots_[chosen[i]].place - slots_[chosen[i - 1]].place - 1);
    return gap;
  }

  [[nodiscard]] std::optional<Alignment> in_order(const Wording& wording, std::size_t anchor) const {
    Alignment alignment{&wording, {}};
    const auto own = wording.words();
    if (std::ranges::any_of(own, [&](Id word) { return nearest_[word] == none; })) return std::nullopt;
    for (const Id word : own) alignment.slots.push_back(word == slots_[anchor].word ? anchor : nearest_[word]);
    if (!std::ranges::is_sorted(alignment.slots, {}, [&](std::size_t slot) { return slots_[slot].place; }))
      return std::nullopt;
    std::ranges::sort(alignment.slots);
    return gap_of(alignment.slots) == 0 ? std::optional{alignment} : std::nullopt;
  }

  [[nodiscard]] bool may_be_missing(Id word) const {
    const knowledge::WordEntry& entry = language_.words[word];
    return !entry.decisive &&
           std::ranges::none_of(entry.opposites, [&](Id opposite) { return nearest_[opposite] != none; });
  }

  [[nodiscard]] std::optional<Alignment> in_any_order(const Wording& wording) const {
    float rarity = 0;
    std::size_t found = 0;
    for (const Id word : wording.words()) {
      if (nearest_[word] == none && !may_be_missing(word)) return std::nullopt;
      if (nearest_[word] == none) continue;
      rarity += language_.words[word].rarity;
      ++found;
    }
    const bool whole = found == wording.size;
    const float coverage = whole ? 1 : rarity / wording.rarity;
    if (!whole && (coverage < least_coverage || wording.role != knowledge::WordingRole::finding)) return std::nullopt;
    Alignment alignment{&wording, {}, 0, coverage};
    for (const Id word : wording.words()) {
      if (nearest_[word] != none) alignment.slots.push_back(nearest_[word]);
    }
    std::ranges::sort(alignment.slots);
    alignment.gap = gap_of(alignment.slots);
    return alignment.gap <= (whole ? widest_gap : widest_partial_gap) ? std::optional{alignment} : std::nullopt;
  }

  [[nodiscard]] bool is_spelled_right(const Alignment& alignment) const {
    const Token& token = text_.tokens[slots_[alignment.slots.front()].token];
    return (!alignment.wording->in_capitals || token.all_capitals) &&
           token.text.starts_with(alignment.wording->start.data());
  }

  const MarkedText& text_;
  std::span<const Slot> slots_;
  const Language& language_;
  std::vector<std::uint32_t> nearest_;  // By word: the slot nearest to the anchor
  std::vector<Id> seen_;
};

}  // namespace

std::vector<Slot> slots_of(const MarkedText& text, const Sentence& sentence, const words::Normalizer& normalizer,
                           const Language& language) {
  std::vector<Slot> slots;
  int place = 0;
  for (const words::Word& word :
       normalizer.words(std::span{text.tokens}.subspan(sentence.begin, sentence.end - sentence.begin))) {
    const std::size_t token = sentence.begin + word.first_token;
    if (slots.empty() || slots.back().token != token) ++place;
    const Id id = text.marks[token].taken ? no_id : language.word_ids.find(word.text);
    const std::size_t end = sentence.begin + word.last_token + 1;
    slots.push_back({id, place, token, end, false});
    // No pain in the calf is not no pain in the leg.
    if (id == no_id || text.marks[token].status == Status::absent) continue;
    for (const Id implied : language.words[id].implies) slots.push_back({implied, place, token, end, true});
  }
  return slots;
}

std::vector<Alignment> align_wordings(const MarkedText& text, std::span<const Slot> slots, const Language& language) {
  return Aligner{text, slots, language}.run();
}

}  // namespace noso::text
