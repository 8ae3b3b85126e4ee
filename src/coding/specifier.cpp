#include "coding/specifier.h"

#include <cmath>

namespace noso::coding {
namespace {

bool has_word(std::span<const TitleWord> title, Word word, bool denied = false) {
  return std::ranges::any_of(
      title, [&](const TitleWord& one) { return one.word == word && (one.need == Need::without) == denied; });
}

bool has_verb(const text::Sentence& sentence, const text::MarkedText& text) {
  for (std::size_t at = sentence.begin; at < sentence.end; ++at) {
    if (text.is_any(at, {knowledge::Cue::copula, knowledge::Cue::ends_scope, knowledge::Cue::normal})) return true;
  }
  return false;
}

bool is_demand(const TitleWord& word) { return word.need == Need::stated || word.need == Need::with; }

// Whether a title keeps all that the default code's title says.
bool retains(std::span<const TitleWord> title, std::span<const TitleWord> known) {
  return std::ranges::all_of(known, [&](const TitleWord& word) {
    return !is_demand(word) || std::ranges::any_of(known, [&](const TitleWord& one) {
      return (&one == &word || (word.choice != 0 && one.choice == word.choice)) && has_word(title, one.word);
    });
  });
}

bool is_side(const NoteWord& word, const Note& note) { return contains(note.book().special.decisive, word.word); }

// In "fell on the left side, right wrist fracture" and "left cataract, right eye normal", one side is not the
// condition's. That lies in the segments from `first` to `last`.
void drop_foreign_sides(std::vector<NoteWord>& near, std::size_t first, std::size_t last, const Note& note) {
  const text::MarkedText& text = note.text();
  const auto is_own = [&](const NoteWord& word) { return word.segment >= first && word.segment <= last; };
  const auto own =
      std::ranges::find_if(near, [&](const NoteWord& word) { return is_side(word, note) && is_own(word); });
  if (own == near.end()) return;
  const int item = text.marks[own->first_token].item;
  std::vector<std::size_t> normal_segments;
  for (const NoteWord& word : near) {
    if (!word.is_denied && text.is(word.first_token, knowledge::Cue::normal)) normal_segments.push_back(word.segment);
  }
  // The "right" of "right knee and left hip arthritis" has a site of its own, unlike that of "right and left hip".
  const auto is_also_own = [&](const NoteWord& word) {
    return std::ranges::any_of(near, [&](const NoteWord& one) { return is_own(one) && one.word == word.word; });
  };
  std::vector<std::size_t> other_sites;
  for (std::size_t at = 0; at + 1 < near.size(); ++at) {
    const NoteWord& next = near[at + 1];
    if (is_side(near[at], note) && near[at].segment < first && next.segment == near[at].segment &&
        !is_side(next, note) && !is_also_own(next))
      other_sites.push_back(next.segment);
  }
  std::erase_if(near, [&](const NoteWord& word) {
    return is_side(word, note) && !is_own(word) &&
           (text.marks[word.first_token].item < item || contains(normal_segments, word.segment) ||
            contains(other_sites, word.segment));
  });
}

// In "cellulitis of the right leg and left arm", two mentions share a word, and each site keeps its own side.
void drop_other_sites(std::vector<NoteWord>& near, Span place, std::span<const Mention> in_sentence, const Note& note) {
  const auto own = std::ranges::find(in_sentence, place, &Mention::span);
  if (own == in_sentence.end()) return;
  const std::vector<NoteWord>& words = note.words(own->sentence);
  const auto has_side = [&](const NoteWord& at) {
    return std::ranges::any_of(words,
                               [&](const NoteWord& word) { return word.segment == at.segment && is_side(word, note); });
  };
  for (const Mention& other : in_sentence) {
    const bool shares_first = other.words.front() == own->words.front();
    if (other.words.size() < 2 || own->words.size() < 2 || (!shares_first && other.words.back() != own->words.back()))
      continue;
    const NoteWord& site = words[shares_first ? own->words.back() : own->words.front()];
    const NoteWord& other_site = words[shares_first ? other.words.back() : other.words.front()];
    if (other_site.segment == site.segment || other_site.word == site.word || !has_side(site) || !has_side(other_site))
      continue;
    std::erase_if(near, [&](const NoteWord& word) {
      return word.segment == other_site.segment && (is_side(word, note) || word.span().overlaps(other_site.span()));
    });
  }
}

}  // namespace

Specifier::Specifier(const Note& note, std::span<const Mention> conditions)
    : note_{&note}, book_{&note.book()}, conditions_{conditions} {
  const auto add = [&](Word word, Span span) { of_patient_.push_back({{word, 0, span.begin, span.end - 1}}); };
  if (note.is(Fact::male)) add(book_->special.male, {});
  if (note.is(Fact::female)) add(book_->special.female, {});
  for (const Scale& scale : book_->scales) {
    const auto measure = note.measure(scale);
    if (measure && scale.words[measure->step] != 0) add(scale.words[measure->step], measure->span);
  }
  is_subsequent_ = std::ranges::any_of(note.cues(CodeCue::subsequent),
                                       [&](const CueHit& hit) { return hit.is_real && !follows_up_an_illness(hit); });
  // A history of many years has too many conditions for all to be presumed linked.
  if (note.is(Fact::all_mentions)) return;
  for (const Mention& mention : conditions) {
    const text::Mark& mark = mention.mark;
    if (mark.status != Status::present || mark.person != text::Person::patient || mark.hypothetical ||
        note.says(CodeCue::unrelated, mention.sentence) != nullptr)
      continue;
    for (const NoteWord& word : note.words(mention.sentence)) {
      if (word.span().overlaps(mention.span) && !word.is_denied) stated_elsewhere_.try_emplace(word.word, mention.span);
    }
  }
}

// "Follow-up of hypertension" says nothing of an injury in another sentence.
bool Specifier::follows_up_an_illness(const CueHit& hit) const {
  const auto next =
      std::ranges::lower_bound(conditions_, hit.span.end, {}, [](const Mention& one) { return one.span.begin; });
  if (next == conditions_.end() || next->span.begin != hit.span.end || next->term->role != TermRole::condition)
    return false;
  const Id entry = next->term->target;
  const icd::CodeSet& codes = book_->codes;
  return codes.entries[codes.entries[entry].end - 1].extensions.empty() &&
         !book_->is_in(book_->classes.symptoms, {entry}) && !book_->is_in(book_->classes.timeless, {entry});
}

// A segment belongs to the conditions in it, or else to the one before it, or else to the first after it.
Specifier::Context Specifier::context_of(Span place) const {
  Context context{of_patient_, note_->sentence_of(place.begin)};
  const std::vector<NoteWord>& words = note_->words(context.sentence);
  const auto in_sentence = [&](std::size_t sentence) {
    return std::ranges::equal_range(conditions_, sentence, {}, &Mention::sentence);
  };
  std::size_t first = std::string::npos;
  std::size_t last = 0;
  context.is_real = true;
  context.is_certain = note_->needs_certainty();
  for (const NoteWord& word : words) {
    if (!word.span().overlaps(place)) continue;
    context.is_real &= !word.is_unreal;
    context.is_certain &= !word.is_doubted;
    first = std::min(first, word.segment);
    last = std::max(last, word.segment);
  }
  bool is_first = true;
  std::size_t next_taken = std::string::npos;
  for (const Mention& other : in_sentence(context.sentence)) {
    if (other.mark.status == Status::absent || other.span.overlaps(place)) continue;
    const std::size_t segment = words[other.words.front()].segment;
    is_first &= segment >= first;
    if (segment > last) next_taken = std::min(next_taken, segment);
  }
  for (const NoteWord& word : words) {
    if ((word.segment >= first || is_first) && word.segment < next_taken) context.near.push_back(word);
  }
  drop_foreign_sides(context.near, first, last, *note_);
  const auto neighbors = in_sentence(context.sentence);
  drop_other_sites(context.near, place, {neighbors.begin(), neighbors.end()}, *note_);
  // "Left side." after the sentence says more of its last condition.
  constexpr std::size_t shortest_sentence = 5;
  const std::size_t next = context.sentence + 1;
  if (next_taken == std::string::npos && next < note_->sentences() && in_sentence(next).empty() &&
      note_->words(next).size() < shortest_sentence) {
    // But "The left lens is clear." gives it no side.
    const bool stands_alone = has_verb(note_->text().sentences[next], note_->text());
    std::ranges::copy_if(note_->words(next), std::back_inserter(context.near),
                         [&](const NoteWord& word) { return !stands_alone || !is_side(word, *note_); });
  }
  return context;
}

std::optional<Span> Specifier::find_word(TitleWord word, const Context& context) const {
  const auto among = [&](std::span<const NoteWord> words) -> std::optional<Span> {
    const auto found = std::ranges::find_if(words, [&](const NoteWord& one) {
      if (one.word != word.word || one.is_denied != (word.need == Need::without)) return false;
      if (one.is_unreal && context.is_real && word.need == Need::with) return false;
      return !one.is_doubted || !context.is_certain || contains(book_->special.decisive, word.word);
    });
    return found == words.end() ? std::nullopt : std::optional{found->span()};
  };
  if (word.need == Need::with && contains(context.spent, word.word)) return std::nullopt;
  if (const auto near = among(context.near)) return near;
  if (context.sentence == std::string::npos || word.need == Need::stated || word.need == Need::nothing ||
      contains(book_->special.unshared, word.word) || note_->says(CodeCue::unrelated, context.sentence) != nullptr)
    return std::nullopt;
  if (const auto in_sentence = among(note_->words(context.sentence))) return in_sentence;
  if (contains(book_->special.decisive, word.word)) return std::nullopt;
  const auto elsewhere = stated_elsewhere_.find(word.word);
  return word.need == Need::with && elsewhere != stated_elsewhere_.end() ? std::optional{elsewhere->second}
                                                                         : std::nullopt;
}

Specifier::Fit Specifier::fit(std::span<const TitleWord> title, std::span<const TitleWord> known,
                              const Context& context) const {
  Fit fit;
  std::vector<std::uint8_t> met;
  std::vector<std::uint8_t> open;
  for (const TitleWord& word : title) {
    const bool is_known = has_word(known, word.word, word.need == Need::without);
    const auto found = is_known || word.word == book_->special.other ? std::nullopt : find_word(word, context);
    if (word.word == book_->special.unspecified) fit.gain += 0.01;
    if (found && word.need != Need::nothing) {
      fit.gain += word.need == Need::without ? 0.5 : 1;
      if (found->end > found->begin) fit.evidence.push_back(*found);
      if (word.need == Need::with) fit.complications.push_back(word.word);
    } else if (!is_known && word.need != Need::nothing) {
      if (is_demand(word) && word.choice == 0) return {};
      fit.gain -= 0.05;
    }
    (is_known || found || !is_demand(word) ? met : open).push_back(word.choice);
  }
  fit.holds = std::ranges::all_of(open, [&](std::uint8_t choice) { return contains(met, choice); });
  return fit;
}

Id Specifier::default_under(Id entry) const {
  const icd::CodeSet& codes = book_->codes;
  if (codes.is_leaf(entry) || codes.entries[entry].level < icd::Level::category) return entry;
  std::pair<double, Id> best{-HUGE_VAL, entry};
  std::vector<TitleWord> known{book_->title(entry).begin(), book_->title(entry).end()};
  known.push_back({book_->special.other});
  for (Id leaf = entry + 1; leaf < codes.entries[entry].end; ++leaf) {
    const Fit found = codes.is_leaf(leaf) ? fit(book_->title(leaf), known, {.sentence = std::string::npos}) : Fit{};
    const double merit = found.gain - (has_word(book_->title(leaf), book_->special.other) ? 0.5 : 0);
    if (found.holds && merit > best.first) best = {merit, leaf};
  }
  return best.second;
}

std::pair<Id, Specifier::Fit> Specifier::best_leaf(Id start, Id within, const Context& context) const {
  const icd::CodeSet& codes = book_->codes;
  const auto known = book_->title(start);
  std::pair<Id, Fit> best{start, {true, codes.is_leaf(start) ? 0.3 : -1, {}, {}}};
  // "Of unspecified calf" leaves only the side open, where the note names the calf.
  std::vector<TitleWord> kept{known.begin(), known.end()};
  for (TitleWord& word : kept) {
    if (word.need == Need::nothing && word.word != book_->special.unspecified &&
        std::ranges::any_of(context.near,
                            [&](const NoteWord& one) { return one.word == word.word && !one.is_implied; }))
      word.need = Need::stated;
  }
  const bool is_named = book_->is_in(book_->classes.named_only, {start});
  for (Id leaf = within; leaf < codes.entries[within].end; ++leaf) {
    if (!codes.is_leaf(leaf) || leaf == start || (!is_named && book_->is_in(book_->classes.named_only, {leaf})) ||
        (!codes.is_within(leaf, start) &&
         !retains(book_->title(leaf), codes.entries[leaf].parent == codes.entries[start].parent ? known : kept)))
      continue;
    Fit found = fit(book_->title(leaf), known, context);
    // Of equals, the nearer in the tree keeps more of what the term meant.
    for (Id above = codes.entries[start].parent; above > within && above != no_id; above = codes.entries[above].parent)
      found.gain += codes.is_within(leaf, above) ? 0.02 : 0;
    if (found.holds && found.gain > best.second.gain) best = {leaf, std::move(found)};
  }
  return best;
}

void Specifier::add_leaves(Id start, Id within, Context context, std::vector<Specified>& into) const {
  for (bool is_first = true;; is_first = false) {
    auto [leaf, found] = best_leaf(start, within, context);
    if (!is_first && found.complications.empty()) return;
    if (std::ranges::count(into, Code{leaf}, &Specified::code) == 0)
      into.push_back({{leaf}, std::move(found.evidence)});
    if (found.complications.empty()) return;
    icd::append(context.spent, found.complications);
  }
}

std::vector<Specified> Specifier::specify(Code start, Span place, Id within) const {
  const SpecialWords& special = book_->special;
  const icd::CodeSet& codes = book_->codes;
  const Id plain = default_under(start.entry);
  if (within == no_id) within = codes.category(start.entry);
  if (codes.entries[within].level < icd::Level::category) return {{start, {}}};
  Context context = context_of(place);
  const auto right = find_word({special.right}, context);
  const auto left = find_word({special.left}, context);
  const auto both = right && left ? right->with(*left) : find_word({special.bilateral}, context);
  const auto on_side = [&](Word side) {
    Context sided = context;
    std::erase_if(sided.near, [&](const NoteWord& word) {
      return word.word == special.left || word.word == special.right || word.word == special.bilateral;
    });
    sided.near.push_back({{side, 0, both->begin, both->end - 1}});
    return sided;
  };
  std::vector<Specified> found;
  add_leaves(plain, within, both ? on_side(special.bilateral) : context, found);
  if (both && !has_word(book_->title(found.front().code.entry), special.bilateral)) {
    found.clear();
    for (const Word side : {special.right, special.left}) add_leaves(plain, within, on_side(side), found);
  }
  for (Specified& one : found) one.code = extend({one.code.entry, start.seventh}, place);
  return found;
}

Code Specifier::extend(Code code, Span place) const {
  const icd::CodeSet& codes = book_->codes;
  const Slice choices = codes.entries[code.entry].extensions;
  if (choices.empty()) return {code.entry};
  if (codes.is_billable(code)) return code;
  Context context = context_of(place);
  Word phase = book_->special.initial;
  if (is_subsequent_ || note_->says(CodeCue::subsequent, context.sentence) != nullptr)
    phase = book_->special.subsequent;
  if (note_->says(CodeCue::sequela, context.sentence) != nullptr) phase = book_->special.sequela;
  context.near.push_back({{phase}});

  std::pair<double, char> best{-HUGE_VAL, codes.extensions[choices.begin].character};
  for (Id at = 2 * choices.begin; at < 2 * choices.end; ++at) {
    const auto title = book_->extension_titles[at].of(book_->title_words);
    const Fit found = title.empty() && at % 2 == 1 ? Fit{} : fit(title, book_->title(code.entry), context);
    if (found.holds && found.gain > best.first) best = {found.gain, codes.extensions[at / 2].character};
  }
  return {code.entry, best.second};
}

double Specifier::share_stated(Id entry, Id known, Span place) const {
  const Context context = context_of(place);
  const auto is_there = [&](const TitleWord& word) {
    return (known != no_id && has_word(book_->title(known), word.word)) || find_word(word, context).has_value();
  };
  double asked = 0;
  double given = 0;
  for (const TitleWord& word : book_->title(entry)) {
    if (!is_demand(word) || word.word == book_->special.other) continue;
    const bool is_met =
        is_there(word) || (word.choice != 0 && std::ranges::any_of(book_->title(entry), [&](const TitleWord& one) {
                             return one.choice == word.choice && is_there(one);
                           }));
    if (!is_met && contains(book_->special.decisive, word.word)) return 0;
    ++asked;
    given += is_met ? 1 : 0;
  }
  return asked == 0 ? 1 : given / asked;
}

}  // namespace noso::coding
