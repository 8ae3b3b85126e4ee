#include "text/matcher.h"

#include <set>
#include <utility>

#include "clinical/strings.h"
#include "text/align.h"

namespace noso::text {
namespace {

using knowledge::Knowledge;
using knowledge::WordingRole;

struct Candidate : Alignment {
  std::vector<int> places;
  Status status = Status::present;
  Fit fit = Fit::whole;
  bool holds_negator = false;
  bool rejected = false;

  [[nodiscard]] Id target() const { return wording->target; }
  [[nodiscard]] bool is_test() const { return wording->role == WordingRole::test; }
};

class Matcher {
 public:
  Matcher(const MarkedText& text, const Sentence& sentence, const words::Normalizer& normalizer,
          const Knowledge& knowledge)
      : text_{text},
        sentence_{sentence},
        knowledge_{knowledge},
        slots_{slots_of(text, sentence, normalizer, knowledge.language)} {
    for (std::size_t at = sentence.begin; at < sentence.end; ++at) {
      if (text.is(at, Cue::normal) && !text.is(at - 1, "-")) normal_phrases_.insert(text.marks[at].phrase);
    }
  }

  SentenceReading run() {
    for (Alignment& alignment : align_wordings(text_, slots_, knowledge_.language)) admit(std::move(alignment));
    std::ranges::stable_sort(candidates_, {}, [](const Candidate& one) {
      return std::tuple{-one.coverage, one.gap, -static_cast<int>(one.slots.size()), one.fit == Fit::partial};
    });
    index_by_place();
    weed([&](const Candidate& one) { return is_plain_negation(one); });
    weed([&](const Candidate& one) { return is_accident(one); });
    weed([&](const Candidate& one) { return repeats_better(one); });
    weed([&](Candidate& one) { return is_swallowed(one); });
    return collect();
  }

 private:
  [[nodiscard]] const Mark& mark(std::size_t slot) const { return text_.marks[slots_[slot].token]; }
  [[nodiscard]] bool is_negator(std::size_t slot) const { return slots_[slot].word == knowledge_.language.negator; }

  // "No appetite" and "reflexes are absent", but not "no fever, good appetite" or "no appetite changes".
  [[nodiscard]] bool negator_is_bound(const Candidate& one, std::size_t negator) const {
    const std::size_t next_token = slots_[one.slots.back()].end_token;
    if (negator == one.slots.back())
      return one.gap <= 2 && !text_.is(slots_[negator].token, "no") && !text_.is(slots_[negator].token, "not") &&
             !text_.is(slots_[negator].token, "without");
    const std::size_t following = *std::ranges::upper_bound(one.slots, negator);
    const bool adjacent =
        slots_[following].place - slots_[negator].place <= 1 && mark(following).item == mark(negator).item;
    return adjacent && (negator != one.slots.front() || one.gap <= 1) && !text_.is(next_token, Cue::change);
  }

  [[nodiscard]] std::optional<Status> status_of(const Candidate& one) const {
    const auto negator = std::ranges::find_if(one.slots, [&](std::size_t slot) { return is_negator(slot); });
    if (negator != one.slots.end()) {
      return negator_is_bound(one, *negator) && one.is_whole() ? std::optional{mark(*negator).status} : std::nullopt;
    }
    const auto count = [&](Status status) {
      return std::ranges::count_if(one.slots, [&](std::size_t slot) { return mark(slot).status == status; });
    };
    if (count(Status::absent) == 0) return count(Status::uncertain) > 0 ? Status::uncertain : Status::present;
    if (!one.is_whole() || (one.gap > 1 && mark(one.slots.front()).item != mark(one.slots.back()).item))
      return std::nullopt;
    if (std::cmp_equal(count(Status::absent), one.slots.size())) return Status::absent;
    // "Cough without sputum" denies a productive cough.
    const int widest = mark(one.slots.front()).status == Status::absent ? 0 : 2;
    return one.gap <= widest ? std::optional{Status::absent} : std::nullopt;
  }

  // "Like measles", "a tetanus booster", and the yellow fever in "fever and yellow sputum".
  [[nodiscard]] bool is_only_talked_of(const Candidate& one) const {
    const std::size_t first = slots_[one.slots.front()].token;
    const std::size_t end = slots_[one.slots.back()].end_token;
    for (std::size_t back = 1; back <= 5 && first >= sentence_.begin + back; ++back) {
      if (text_.is(first - back, Cue::unreal_next)) return true;
    }
    const bool reordered = slots_[one.slots.front()].word != one.wording->words().front();
    return text_.is(text_.is(end, "-") ? end + 1 : end, Cue::unreal_previous) ||
           (reordered && mark(one.slots.front()).phrase != mark(one.slots.back()).phrase &&
            !text_.is(first + 1, "with"));
  }

  [[nodiscard]] bool has_quality(const Candidate& one) const {
    return std::ranges::any_of(
        one.slots, [&](std::size_t slot) { return knowledge_.language.words[slots_[slot].word].is_quality; });
  }

  void admit(Alignment alignment) {
    Candidate one{std::move(alignment)};
    const auto status = status_of(one);
    if (!status) return;
    const bool beside_normal =
        std::ranges::any_of(one.slots, [&](std::size_t slot) { return normal_phrases_.contains(mark(slot).phrase); });
    const bool loose = !one.is_whole() || one.gap > 1;
    if (beside_normal && loose && one.wording->role == WordingRole::finding) return;
    const bool condition = !one.is_test() && knowledge_.findings[one.target()].is_condition;
    if (condition && (loose || is_only_talked_of(one))) return;
    one.status = *status;
    // Two words far apart are often neighbours by chance, so they count only as a match in part.
    const Mark& first = mark(one.slots.front());
    const Mark& last = mark(one.slots.back());
    const bool turned_across_and = first.phrase != last.phrase && first.item == last.item &&
                                   slots_[one.slots.front()].word != one.wording->words().front();
    const bool joined = first.item == last.item || text_.is(slots_[one.slots.back()].token - 1, "with");
    const int widest_gap_of_two = joined ? 2 : 1;
    const bool far_apart =
        one.slots.size() == 2 && (one.gap > widest_gap_of_two || turned_across_and) && !has_quality(one);
    if (far_apart && (one.status == Status::absent || one.wording->role != WordingRole::finding)) return;
    one.fit = one.is_whole() && !far_apart ? Fit::whole : Fit::partial;
    for (const std::size_t slot : one.slots) {
      add_once(one.places, slots_[slot].place);
      one.holds_negator |= is_negator(slot);
    }
    candidates_.push_back(std::move(one));
  }

  void index_by_place() {
    at_place_.assign(slots_.empty() ? 0 : static_cast<std::size_t>(slots_.back().place) + 1, {});
    for (const Candidate& one : candidates_) {
      for (const int place : one.places) at_place_[static_cast<std::size_t>(place)].push_back(&one);
    }
  }

  // Each test sees the candidates that the tests before it left.
  template <class Test>
  void weed(const Test& is_weed) {
    for (Candidate& one : candidates_) one.rejected = is_weed(one);
    std::erase_if(candidates_, [](const Candidate& one) { return one.rejected; });
    index_by_place();
  }

  template <class Test>
  [[nodiscard]] bool any_at(int place, const Test& test) const {
    return std::ranges::any_of(at_place_[static_cast<std::size_t>(place)],
                               [&](const Candidate* other) { return test(*other); });
  }

  // "No sweating" denies sweating, where "absent sweating" would be a finding of its own.
  [[nodiscard]] bool is_plain_negation(const Candidate& one) const {
    if (!one.holds_negator || one.wording->role != WordingRole::finding || !is_negator(one.slots.front())) return false;
    const std::size_t token = slots_[one.slots.front()].token;
    const std::string& negator = text_.tokens[token].text;
    if (negator.starts_with("absen") || negator.starts_with("lack") || negator == "non") return false;
    if (sentence_.section == Section::denied) return true;
    return any_at(one.places.back(), [&](const Candidate& other) {
      return other.wording->role == WordingRole::finding && other.is_whole() &&
             std::ranges::equal(other.places, std::span{one.places}.subspan(1));
    });
  }

  // Whether a place is spoken for by a tight match that uses none of `one`'s other phrases.
  [[nodiscard]] bool is_bound(const Candidate& one, int place, std::size_t least_words) const {
    return any_at(place, [&](const Candidate& other) {
      const bool same_phrase = mark(other.slots.front()).phrase == mark(other.slots.back()).phrase;
      const bool reaches_out =
          !std::ranges::includes(one.places, other.places) || !std::ranges::includes(one.slots, other.slots);
      return &other != &one && other.is_whole() && other.gap == 0 && same_phrase && !other.is_test() &&
             (least_words == 1 || (other.slots.size() >= least_words && reaches_out));
    });
  }

  // "Chest pain and abdominal swelling" holds no abdominal pain.
  [[nodiscard]] bool is_accident(const Candidate& one) const {
    const Mark& first = mark(one.slots.front());
    const Mark& last = mark(one.slots.back());
    if (one.places.size() == 1 || (first.phrase == last.phrase && one.gap == 0)) return false;
    const auto bound = [&](std::size_t least_words) {
      return std::ranges::count_if(one.places, [&](int place) { return is_bound(one, place, least_words); });
    };
    const bool all_bound_elsewhere = std::cmp_equal(bound(2), one.places.size());
    if (first.phrase == last.phrase) return all_bound_elsewhere && one.places.size() == 2;
    if (first.item != last.item && (!one.is_whole() || (bound(2) > 0 && std::cmp_equal(bound(1), one.places.size()))))
      return true;
    // Pain or swelling may belong to a site across "and", but "vomiting and loose stools" is no vomiting of stool.
    if (!has_quality(one) && one.places.size() == 2 && bound(2) > 0 && bound(1) == 2) return true;
    const bool half_negated = first.status != last.status && !one.holds_negator;
    return all_bound_elsewhere || (bound(2) > 0 && (half_negated || (one.places.size() == 2 && one.gap > 3)));
  }

  [[nodiscard]] bool repeats_better(const Candidate& one) const {
    return std::ranges::any_of(one.places, [&](int place) {
      return any_at(place, [&](const Candidate& other) {
        return &other < &one && !other.rejected && other.target() == one.target() &&
               other.wording->role == one.wording->role && (other.status == one.status || !one.is_whole()) &&
               (other.places.size() >= one.places.size() || !one.is_whole() || one.gap > 0);
      });
    });
  }

  bool is_swallowed(Candidate& one) const {
    bool nested = false;
    const bool swallowed = any_at(one.places.front(), [&](const Candidate& other) {
      const bool smaller =
          one.slots.size() < other.slots.size() || (!one.is_whole() && one.slots.size() == other.slots.size());
      if (!smaller || !other.is_whole() || !std::ranges::includes(other.places, one.places)) return false;
      if (!one.is_whole()) return true;
      if (one.is_test() && !other.is_test()) return false;
      // "Cough without sputum" still has its cough.
      if (other.gap > 1 || (other.status != Status::present && one.status == Status::present)) return false;
      if (one.is_test() || other.is_test() || one.status != Status::present ||
          other.wording->role == WordingRole::denial)
        return true;
      const knowledge::FindingEntry& outer = knowledge_.findings[other.target()];
      const knowledge::FindingEntry& inner = knowledge_.findings[one.target()];
      nested = true;
      return knowledge_.is_a(other.target(), one.target()) || inner.is_condition || inner.opposite != no_id ||
             (outer.is_condition && one.places.size() == 1);
    });
    if (nested) one.fit = Fit::nested;
    return swallowed;
  }

  [[nodiscard]] bool is_called_normal(const Candidate& test) const {
    const Mark& own = mark(test.slots.back());
    for (std::size_t at = slots_[test.slots.back()].end_token;
         at < sentence_.end && text_.marks[at].clause == own.clause; ++at) {
      if (text_.is(at, Cue::normal) || text_.is(at, "negative")) {
        const std::size_t next = text_.marks[at].cue_end;
        return next >= sentence_.end || !text_.is(next, TokenKind::word) || text_.is(next, Cue::joins);
      }
      if (text_.is(at, Cue::ends_scope) && !text_.is(at + 1, Cue::normal)) break;
    }
    return text_.is(slots_[test.slots.front()].token - 1, Cue::normal);
  }

  // "CT shows appendicitis", where the name is not also a finding's, as "pleural effusion" is.
  [[nodiscard]] bool is_conclusion(const Candidate& one) const {
    if (!knowledge_.findings[one.target()].is_condition) return false;
    if (any_at(one.places.front(), [&](const Candidate& other) {
          return !other.is_test() && other.places == one.places && !knowledge_.findings[other.target()].is_condition;
        }))
      return false;
    const std::size_t first = slots_[one.slots.front()].token;
    for (std::size_t back = 1; back <= 4; ++back) {
      if (text_.is(first - back, Cue::concludes)) return true;
    }
    return false;
  }

  [[nodiscard]] std::optional<Mention> mention_of(const Candidate& one) const {
    const Mark& last = mark(one.slots.back());
    // A wording such as "mother diabetes" is about the patient.
    const bool names_person = std::ranges::any_of(one.slots, [&](std::size_t slot) {
      return text_.is_any(slots_[slot].token, {Cue::relative, Cue::other_person}) ||
             text_.is(slots_[slot].token, "maternal");
    });
    const Person person = names_person ? Person::patient : last.person;
    if (last.hypothetical || person == Person::other) return std::nullopt;
    if (one.wording->role == WordingRole::denial && one.status != Status::present) return std::nullopt;
    Mention mention;
    mention.finding = one.target();
    mention.status = one.wording->role == WordingRole::denial ? Status::absent : one.status;
    mention.subject = person == Person::relative ? Subject::family : Subject::patient;
    mention.timing = mark(one.slots.front()).past ? Timing::past : Timing::current;
    mention.fit = one.fit;
    mention.is_conclusion = is_conclusion(one);
    mention.gap = one.gap;
    mention.coverage = one.coverage;
    for (const std::size_t slot : one.slots) mention.words.push_back(slots_[slot].word);
    mention.first_token = slots_[one.slots.front()].token;
    mention.end_token = slots_[one.slots.back()].end_token;
    return mention;
  }

  [[nodiscard]] SentenceReading collect() const {
    SentenceReading reading;
    for (const Candidate& one : candidates_) {
      if (!one.is_test()) {
        if (auto mention = mention_of(one)) reading.mentions.push_back(std::move(*mention));
      } else if (one.gap <= 1 && !mark(one.slots.back()).hypothetical) {
        reading.tests.push_back(one.target());
        if (is_called_normal(one)) reading.normal_tests.push_back(one.target());
      }
    }
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
      const Mark& own = mark(slot);
      const bool affirmed = own.status == Status::present && own.person == Person::patient && !own.hypothetical;
      if (!affirmed || slots_[slot].word == no_id || slots_[slot].implied || normal_phrases_.contains(own.phrase))
        continue;
      if (text_.is(slots_[slot].token, TokenKind::number) || is_negator(slot)) continue;
      const auto is_denial = [](const Candidate& one) { return one.wording->role != WordingRole::finding; };
      if (any_at(slots_[slot].place, is_denial)) continue;
      reading.words.push_back({slots_[slot].word,
                               any_at(slots_[slot].place, [](const Candidate& one) { return one.is_whole(); }),
                               own.past, false, lower(text_.between(slots_[slot].token, slots_[slot].end_token))});
    }
    return reading;
  }

  const MarkedText& text_;
  const Sentence& sentence_;
  const Knowledge& knowledge_;
  std::vector<Slot> slots_;
  std::set<int> normal_phrases_;
  std::vector<Candidate> candidates_;  // Best first
  std::vector<std::vector<const Candidate*>> at_place_;
};

}  // namespace

SentenceReading match_sentence(const MarkedText& text, const Sentence& sentence, const words::Normalizer& normalizer,
                               const Knowledge& knowledge) {
  return Matcher{text, sentence, normalizer, knowledge}.run();
}

}  // namespace noso::text
