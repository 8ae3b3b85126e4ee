#include "coding/claims.h"

#include <fmt/format.h>

#include <map>
#include <ranges>
#include <set>

#include "clinical/enum_names.h"
#include "coding/drugs.h"
#include "coding/tumors.h"

namespace noso::coding {
namespace {

constexpr std::string_view denied_by_note = "the note denies it or rules it out";

class ClaimMaker {
 public:
  ClaimMaker(const Note& note, const Specifier& specifier) : note_{note}, book_{note.book()}, specifier_{specifier} {}

  void add(const Lead& lead) {
    for (const Specified& found : specifier_.specify({lead.entry}, lead.place, lead.is_settled ? lead.entry : no_id)) {
      Claim claim{found.code, {lead.place}, lead.reason};
      icd::append(claim.evidence, lead.more);
      icd::append(claim.evidence, found.evidence);
      icd::append(claim.words, lead.mention->term->words.of(book_.words));
      claim.is_vague = found.evidence.empty() && lead.more.empty();
      claim.set_aside = lead.set_aside;
      claim.is_broader = lead.is_broader;
      Mention mention = *lead.mention;
      // "Took her mother's pills" poisons the patient.
      if (lead.mention->term->role == TermRole::substance &&
          note_.text().marks[lead.more.front().begin].person == text::Person::patient)
        mention.mark.person = text::Person::patient;
      if (claim.holds()) judge(claim, mention);
      claims_.push_back(std::move(claim));
    }
  }

  std::vector<Claim> take() { return std::move(claims_); }

 private:
  // The nearest such cue before the mention, within its clause.
  [[nodiscard]] const CueHit* cue_before(CodeCue cue, const Mention& mention, std::size_t reach) const {
    const CueHit* found = nullptr;
    for (const CueHit& hit : note_.cues_in(cue, mention.sentence)) {
      const bool is_near = hit.span.begin < mention.span.begin && hit.span.end + reach >= mention.span.begin;
      if (is_near && !hit.is_denied && !note_.text().marks[hit.span.begin].taken &&
          note_.text().marks[hit.span.begin].clause == mention.mark.clause)
        found = &hit;
    }
    return found;
  }

  [[nodiscard]] const History* history_of(Code code) const {
    const auto found =
        std::ranges::find_if(book_.histories, [&](const History& one) { return book_.is_in(one.ranges, code); });
    return found == book_.histories.end() ? nullptr : &*found;
  }

  void recode(Claim& claim, Id entry, std::string_view what) const {
    if (entry == no_id) {
      claim.set_aside = fmt::format("it is {}, for which there is no code", what);
      return;
    }
    claim.reason = fmt::format("{} of {} (guideline I.C.21.c.4)", what, book_.codes.name(claim.code.entry));
    claim.code = {specifier_.default_under(entry)};
    claim.words.clear();
  }

  // As in "pneumonia last year".
  [[nodiscard]] std::optional<Span> dated_long_ago(const Claim& claim, const Mention& mention) const {
    const bool may_last = book_.is_in(book_.classes.outlasting, claim.code) || claim.code.seventh > 'C' ||
                          cue_before(CodeCue::diagnosis, mention, 1) != nullptr;
    return may_last ? std::nullopt : note_.long_ago_at(mention.span.end);
  }

  void judge_time(Claim& claim, const Mention& mention) const {
    const History* history = history_of(claim.code);
    if (history == nullptr || note_.is(Fact::all_mentions) || book_.is_in(book_.classes.timeless, claim.code)) return;
    if (note_.says(CodeCue::sequela, mention.sentence) != nullptr && claim.code.seventh == 'S') return;
    const CueHit* over = note_.says(CodeCue::over, mention.sentence);
    const CueHit* told = cue_before(CodeCue::history, mention, mention.mark.past ? 30 : 3);
    const bool in_list =
        note_.text().sentences[mention.sentence].section == Section::past && note_.cues(CodeCue::diagnosis).empty();
    const bool is_treated = note_.says(CodeCue::active, mention.sentence) != nullptr;
    // What resolved during a stay was still treated in it.
    const bool has_ended = over != nullptr && (told != nullptr || in_list || note_.is(Fact::outpatient)) &&
                           (history->ends || over->span.begin <= mention.span.end + 3);
    const std::optional<Span> dated = dated_long_ago(claim, mention);
    if (!has_ended && (!history->ends || is_treated || (told == nullptr && !in_list && !dated))) return;
    if (dated) claim.evidence.push_back(*dated);
    if (over != nullptr || told != nullptr) claim.evidence.push_back((over == nullptr ? told : over)->span);
    recode(claim, history->personal, "personal history");
  }

  void judge(Claim& claim, const Mention& mention) const {
    const text::Mark& mark = mention.mark;
    const bool is_circumstance =
        book_.is_in(book_.classes.timeless, claim.code) && !book_.is_in(book_.classes.statuses, claim.code);
    claim.is_doubted = mark.status == Status::uncertain || cue_before(CodeCue::doubt, mention, 2) != nullptr;
    if (mark.status == Status::absent) {
      claim.set_aside = denied_by_note;
    } else if (book_.is_in(book_.classes.visits, claim.code) &&
               note_.says(CodeCue::future, mention.sentence) != nullptr &&
               note_.says(CodeCue::future, mention.sentence)->span > mention.span) {
      claim.set_aside = "it is a later visit's";
    } else if (mark.hypothetical && !is_circumstance) {
      claim.set_aside = "it is only a risk, a plan or a thing looked for";
    } else if (mark.person != text::Person::patient && !is_circumstance) {
      const History* history = history_of(claim.code);
      const bool counts = mark.person == text::Person::relative && history != nullptr && !note_.is(Fact::all_mentions);
      counts ? recode(claim, history->family, "family history") : void(claim.set_aside = "it is someone else's");
    } else if (book_.is_in(book_.classes.statuses, claim.code) && cue_before(CodeCue::planned, mention, 4) != nullptr) {
      claim.set_aside = "it is planned or done now, and not yet a status";
    } else if (!claim.is_doubted || is_circumstance || note_.is(Fact::all_mentions)) {
      judge_time(claim, mention);
    } else if (note_.is(Fact::outpatient)) {
      claim.set_aside = "an uncertain diagnosis is not coded for an outpatient (guideline IV.H)";
    } else if (book_.is_in(book_.classes.certain_only, claim.code)) {
      claim.set_aside = "it is coded only when confirmed";
    } else {
      claim.reason += "; uncertain, which counts for an inpatient (guideline II.H)";
    }
  }

  const Note& note_;
  const Codebook& book_;
  const Specifier& specifier_;
  std::vector<Claim> claims_;
};

std::string reason_for(const Term& term, const Codebook& book) {
  constexpr std::array sources{"the lexicon's", "the Alphabetic Index's", "the title", "the inclusion term"};
  return fmt::format("{} '{}'", sources.at(static_cast<std::size_t>(term.source)), book.codes.view(term.text));
}

// Whether `specific` says all that `vague` does.
bool takes_in(const Claim& specific, const Claim& vague, const Note& note) {
  const Codebook& book = note.book();
  const auto title = book.title(specific.code.entry);
  const auto says = [&](Word word) {
    return contains(specific.words, word) || std::ranges::any_of(title, [&](const TitleWord& one) {
             return one.word == word && one.need != Need::without;
           });
  };
  const auto vague_title = book.title(vague.code.entry);
  const auto adds_to_it = [&] {
    return std::ranges::any_of(title, [&](const TitleWord& word) {
      return word.need <= Need::with && std::ranges::count(vague_title, word.word, &TitleWord::word) == 0;
    });
  };
  // "Of unspecified lung" asks for no lung, but where the note names one, the liver does not include it.
  const auto is_named = [&](const TitleWord& word) {
    if (word.need != Need::nothing || word.word == book.special.unspecified || vague.evidence.empty()) return false;
    return std::ranges::any_of(note.words(note.sentence_of(vague.place().begin)), [&](const NoteWord& one) {
      return one.word == word.word && !one.is_implied && one.span().overlaps(vague.place());
    });
  };
  const auto has_word = [&](const TitleWord& word) {
    return (word.need > Need::with && !is_named(word)) || says(word.word);
  };
  if (book.codes.category(specific.code.entry) == book.codes.category(vague.code.entry) &&
      std::ranges::all_of(vague_title, has_word) && adds_to_it())
    return true;
  if (vague.words.empty() || specific.words.empty() || !vague.is_vague) return false;
  const bool has_its_words =
      std::ranges::all_of(vague.words, [&](Word word) { return says(word) || contains(book.special.fillers, word); });
  if (!has_its_words || !adds_to_it()) return false;
  if (book.is_in(book.classes.supplementary, specific.code) || book.is_in(book.classes.last, specific.code) ||
      book.is_in(book.classes.last, vague.code))
    return false;
  return !book.codes.are_companions(specific.code, vague.code);
}

// What was suspected and is denied further on has been ruled out. The claims are in the note's order.
void settle_doubts(std::vector<Claim>& claims, const Specifier& specifier, const icd::CodeSet& codes) {
  std::set<Id> denied_later;
  for (Claim& claim : std::views::reverse(claims)) {
    const Id entry = claim.code.entry;
    if (claim.set_aside == denied_by_note) denied_later.insert(entry);
    if (!claim.holds() || !claim.is_doubted) continue;
    if (denied_later.contains(entry) || denied_later.contains(specifier.default_under(codes.category(entry))))
      claim.set_aside = "it was suspected, and then ruled out";
  }
}

// Only a claim of its category, or one with all its words, can take in another, so only those are compared.
void fold_into_specific(std::vector<Claim>& claims, const Note& note) {
  const Codebook& book = note.book();
  std::map<Id, std::vector<std::size_t>> by_category;
  std::map<Word, std::vector<std::size_t>> by_word;
  std::vector<std::size_t> everyone;
  for (std::size_t at = 0; at < claims.size(); ++at) {
    everyone.push_back(at);
    by_category[book.codes.category(claims[at].code.entry)].push_back(at);
    for (const Word word : claims[at].words) by_word[word].push_back(at);
    for (const TitleWord& word : book.title(claims[at].code.entry)) by_word[word.word].push_back(at);
  }
  for (Claim& vague : claims) {
    if (!vague.holds() || vague.is_pinned) continue;
    std::vector<std::size_t> rivals = by_category[book.codes.category(vague.code.entry)];
    const auto key =
        std::ranges::find_if(vague.words, [&](Word word) { return !contains(book.special.fillers, word); });
    if (vague.is_vague && !vague.words.empty())
      icd::append(rivals, key == vague.words.end() ? everyone : by_word[*key]);
    sort_unique(rivals);
    for (const std::size_t at : rivals) {
      Claim& specific = claims[at];
      if (&vague == &specific || !specific.holds() || !takes_in(specific, vague, note)) continue;
      vague.set_aside = fmt::format("{} includes it", book.codes.name(specific.code));
      icd::append(specific.evidence, vague.evidence);
      break;
    }
  }
}

}  // namespace

std::vector<Claim> make_claims(const Note& note, const Mentions& mentions, const Specifier& specifier) {
  ClaimMaker maker{note, specifier};
  for (const Mention& mention : mentions.conditions) {
    const Term& term = *mention.term;
    if (term.role != TermRole::condition) continue;
    for (const Id entry : {term.target, term.companion}) {
      if (entry != no_id) maker.add({&mention, entry, mention.span, {}, reason_for(term, note.book())});
    }
  }
  for (const Lead& lead : tumor_leads(note, mentions)) maker.add(lead);
  for (const Lead& lead : drug_leads(note, mentions)) maker.add(lead);
  for (const Mention& mention : note.is(Fact::all_mentions) ? mentions.broader : std::vector<Mention>{})
    maker.add({&mention,
               specifier.default_under(mention.term->target),
               mention.span,
               {},
               reason_for(*mention.term, note.book()) + ", within a longer name",
               "",
               true,
               true});
  std::vector<Claim> claims = maker.take();
  std::ranges::stable_sort(claims, {}, &Claim::place);
  if (note.is(Fact::encounter)) settle_doubts(claims, specifier, note.book().codes);
  return claims;
}

void merge_claims(std::vector<Claim>& claims, const Note& note) {
  std::vector<Claim> merged;
  std::map<std::pair<Code, bool>, std::size_t> known;
  for (Claim& claim : claims) {
    const auto [place, is_new] = known.try_emplace({claim.code, claim.holds()}, merged.size());
    if (is_new) {
      merged.push_back(std::move(claim));
      continue;
    }
    Claim& first = merged[place->second];
    icd::append(first.evidence, claim.evidence);
    first.is_vague &= claim.is_vague;
    first.is_broader &= claim.is_broader;
    first.is_pinned |= claim.is_pinned;
  }
  // Where every mention is wanted, each stands by itself.
  if (!note.is(Fact::all_mentions)) fold_into_specific(merged, note);
  claims = std::move(merged);
}

}  // namespace noso::coding
