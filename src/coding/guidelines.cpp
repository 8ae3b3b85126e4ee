#include "coding/guidelines.h"

#include <fmt/format.h>

#include "coding/claims.h"

namespace noso::coding {
namespace {

std::string reason_of(const Guideline& rule) {
  return rule.section.empty() ? rule.reason : fmt::format("{} (guideline {})", rule.reason, rule.section);
}

// Within one sentence, or anywhere.
std::optional<std::vector<Span>> grounds_within(const Guideline& rule, std::span<const Claim> claims, const Note& note,
                                                std::optional<std::size_t> sentence) {
  const auto is_here = [&](Span span) { return !sentence || note.sentence_of(span.begin) == *sentence; };
  const auto cue = [&](Id id, bool denied) -> const CueHit* {
    const auto hits = sentence ? note.cues_in(id, *sentence) : note.cues(id);
    const auto found = std::ranges::find_if(hits, denied ? &CueHit::is_denied : &CueHit::is_real);
    return found == hits.end() ? nullptr : &*found;
  };
  // The words first, since they are quickly looked up and seldom there.
  if (std::ranges::any_of(rule.says, [&](Id id) { return cue(id, false) == nullptr; }) ||
      (rule.denies != no_id && cue(rule.denies, true) == nullptr) || cue(rule.unless, false) != nullptr)
    return std::nullopt;
  std::vector<Span> grounds;
  for (const Slice pattern : rule.has) {
    const auto found = std::ranges::find_if(claims, [&](const Claim& claim) {
      return claim.holds() && note.book().is_in(pattern, claim.code) &&
             (!sentence || std::ranges::any_of(claim.evidence, is_here));
    });
    if (found == claims.end()) return std::nullopt;
    if (!found->evidence.empty()) grounds.push_back(found->place());
  }
  for (const Id id : rule.says) grounds.push_back(cue(id, false)->span);
  return grounds;
}

class Applier {
 public:
  Applier(std::vector<Claim>& claims, const Note& note, const Specifier& specifier, std::span<const Code> refused)
      : claims_{claims}, note_{note}, book_{note.book()}, specifier_{specifier}, refused_{refused} {}

  void apply(const Guideline& rule) {
    if (rule.replace.empty() && rule.add.empty() && rule.add_scale == no_id && rule.drop.empty()) return;
    const auto grounds = grounds_for(rule, claims_, note_);
    if (!grounds) return;
    for (std::size_t i = 0, count = claims_.size(); i < count; ++i) {
      if (!claims_[i].holds() || claims_[i].is_pinned) continue;
      const auto change = std::ranges::find_if(
          rule.replace, [&](const Replacement& one) { return book_.is_in(one.from, claims_[i].code); });
      if (change != rule.replace.end()) {
        replace(i, change->to, *grounds, rule);
      } else if (book_.is_in(rule.drop, claims_[i].code)) {
        claims_[i].set_aside = reason_of(rule);
      }
    }
    for (const Code code : rule.add) add(code, *grounds, rule);
    if (rule.add_scale == no_id) return;
    const Scale& scale = book_.scales[rule.add_scale];
    if (const auto measure = note_.measure(scale)) add({scale.entries[measure->step]}, {measure->span}, rule);
  }

 private:
  [[nodiscard]] bool is_refused(Code code) const {
    return std::ranges::any_of(refused_, [&](Code one) {
      return book_.codes.is_within(code.entry, one.entry) && (one.seventh == 0 || one.seventh == code.seventh);
    });
  }

  // False if it could not be added, and no claim has it already.
  bool add(Code start, const std::vector<Span>& evidence, const Guideline& rule) {
    if (evidence.empty() || start.entry == no_id) return false;
    bool is_there = false;
    for (const Specified& found :
         specifier_.specify(start, evidence.front(), book_.codes.is_leaf(start.entry) ? no_id : start.entry)) {
      const auto known =
          std::ranges::find_if(claims_, [&](const Claim& claim) { return claim.holds() && claim.code == found.code; });
      if (known == claims_.end() && is_refused(found.code)) continue;
      is_there = true;
      Claim& claim = known == claims_.end() ? claims_.emplace_back(Claim{found.code, {}, reason_of(rule)}) : *known;
      icd::append(claim.evidence, evidence);
      icd::append(claim.evidence, found.evidence);
    }
    return is_there;
  }

  void replace(std::size_t at, Code target, const std::vector<Span>& grounds, const Guideline& rule) {
    const icd::CodeSet& codes = book_.codes;
    const Code old = claims_[at].code;
    // One category takes another's place with the same characters after the dot, as among the kinds of diabetes.
    if (codes.entries[target.entry].level == icd::Level::category && !codes.is_leaf(target.entry)) {
      const auto parallel = codes.parse(fmt::format("{}{}", codes.name(target.entry), codes.name(old).substr(3)));
      if (parallel && book_.title(parallel->entry).size() > 1 &&
          codes.title(parallel->entry).ends_with(codes.title(old.entry).substr(codes.title(old.entry).size() * 3 / 4)))
        target = *parallel;
    }
    if (codes.is_within(old.entry, target.entry) && (target.seventh == 0 || target.seventh == old.seventh)) return;
    std::vector<Span> evidence = claims_[at].evidence;
    icd::append(evidence, grounds);
    claims_[at].set_aside = reason_of(rule);
    if (!add(target, evidence, rule)) claims_[at].set_aside.clear();
  }

  std::vector<Claim>& claims_;
  const Note& note_;
  const Codebook& book_;
  const Specifier& specifier_;
  std::span<const Code> refused_;
};

}  // namespace

std::optional<std::vector<Span>> grounds_for(const Guideline& rule, std::span<const Claim> claims, const Note& note) {
  const auto is_so = [&](Fact fact) { return note.is(fact); };
  if (!std::ranges::all_of(rule.when, is_so) || std::ranges::any_of(rule.except, is_so)) return std::nullopt;
  if (std::ranges::any_of(
          claims, [&](const Claim& claim) { return claim.holds() && note.book().is_in(rule.lacks, claim.code); }))
    return std::nullopt;
  if (!rule.same_sentence) return grounds_within(rule, claims, note, std::nullopt);
  std::vector<std::size_t> sentences;
  for (const Claim& claim : claims) {
    if (!claim.holds() || rule.has.empty() || !note.book().is_in(rule.has.front(), claim.code)) continue;
    for (const Span span : claim.evidence) add_once(sentences, note.sentence_of(span.begin));
  }
  for (const CueHit& hit : note.cues(rule.has.empty() && !rule.says.empty() ? rule.says.front() : no_id))
    add_once(sentences, hit.sentence);
  for (const std::size_t sentence : sentences) {
    if (auto grounds = grounds_within(rule, claims, note, sentence)) return grounds;
  }
  return std::nullopt;
}

void apply_guidelines(std::vector<Claim>& claims, const Note& note, const Specifier& specifier,
                      std::span<const Code> refused) {
  Applier applier{claims, note, specifier, refused};
  for (const Guideline& rule : note.book().guidelines) applier.apply(rule);
}

void apply_excludes(std::vector<Claim>& claims, const Note& note) {
  // Conditions of different times do not exclude each other.
  if (note.is(Fact::all_mentions)) return;
  const Codebook& book = note.book();
  const auto weight = [&](const Claim& claim) {
    return std::tuple{claim.is_pinned, !book.is_in(book.classes.symptoms, claim.code),
                      book.codes.title(claim.code.entry).find("nspecified") == std::string_view::npos, !claim.is_vague};
  };
  const std::vector<Code> listed = claimed_codes(claims);
  const auto excluded = book.codes.named_among(listed, icd::NoteKind::excludes1);
  for (std::size_t at = 0; at < claims.size(); ++at) {
    Claim& holder = claims[at];
    for (const std::size_t other : excluded[at]) {
      Claim& named = claims[other];
      if (!holder.holds() || !named.holds()) continue;
      const icd::Note* excludes = book.codes.note_naming(holder.code, icd::NoteKind::excludes1, named.code);
      if (excludes == nullptr || (holder.is_pinned && named.is_pinned)) continue;
      // The note sends a coder from its holder to the code that it names, unless that is the vaguer.
      const bool holder_stays = weight(holder) > weight(named);
      (holder_stays ? named : holder).set_aside =
          fmt::format("{} and {} exclude each other (Excludes1: {})", book.codes.name(holder.code),
                      book.codes.name(named.code), book.codes.view(excludes->text));
    }
  }
}

}  // namespace noso::coding
