#include "coding/mentions.h"

namespace noso::coding {
namespace {

using knowledge::Cue;

class SentenceMatcher {
 public:
  SentenceMatcher(const Note& note, std::size_t sentence) : note_{note}, book_{note.book()}, sentence_{sentence} {
    const std::vector<NoteWord>& all = note.words(sentence);
    words_ = {all.begin(), std::ranges::find_if(all, &NoteWord::is_implied)};
  }

  void run(Mentions& into) {
    std::vector<Mention> candidates;
    for (std::size_t at = 0; at < words_.size(); ++at) {
      for (const Term& term : std::ranges::equal_range(book_.terms, words_[at].word, {}, &Term::key)) {
        auto mention = align(term, at);
        if (mention) (term.role <= TermRole::tumor_type ? candidates : into.others).push_back(std::move(*mention));
      }
    }
    std::ranges::stable_sort(candidates, std::greater{}, &Mention::merit);
    std::vector<int> owners(words_.size(), -1);
    std::vector<Mention> chosen;
    for (Mention& mention : candidates) {
      if (!is_free(mention, owners, chosen)) {
        const int owner = owners[mention.words.back()];
        if (owner >= 0 && is_broader(mention, chosen[static_cast<std::size_t>(owner)])) into.broader.push_back(mention);
        continue;
      }
      for (const std::size_t at : mention.words)
        owners[at] = owners[at] < 0 ? static_cast<int>(chosen.size()) : owners[at];
      chosen.push_back(std::move(mention));
    }
    for (Mention& mention : chosen) {
      if (mention.term->role != TermRole::nothing) into.conditions.push_back(std::move(mention));
    }
  }

 private:
  // The place of each of the term's words that is nearest to `key`; empty if one is not near.
  [[nodiscard]] std::vector<std::size_t> places_of(const Term& term, std::size_t key) const {
    const auto wanted = term.words.of(book_.words);
    std::vector<std::size_t> places;
    const std::size_t offset = static_cast<std::size_t>(std::ranges::find(wanted, term.key) - wanted.begin());
    for (std::size_t i = 0; i < wanted.size(); ++i) {
      const auto fits = [&](std::size_t at) { return at < words_.size() && words_[at].word == wanted[i]; };
      std::size_t found = term.in_order ? key + i - offset : key;
      for (std::size_t distance = 1; !term.in_order && !fits(found) && distance <= wanted.size() + 3; ++distance) {
        const bool prefers_later = fits(key + distance) && words_[key + distance].segment == words_[key].segment;
        found = fits(key - distance) && !prefers_later ? key - distance : key + distance;
      }
      if (!fits(found)) return {};
      places.push_back(found);
    }
    std::ranges::sort(places);
    return places;
  }

  [[nodiscard]] bool is_lone_word_right(const Term& term, const NoteWord& word) const {
    const words::Token& token = note_.text().tokens[word.first_token];
    return (term.form == 0 || word.form == 0 || term.form == word.form) && (!term.in_capitals || token.all_capitals);
  }

  // A term that holds its own negator, such as "migraine without aura", is affirmed as it stands.
  [[nodiscard]] bool set_context(Mention& mention) const {
    const text::MarkedText& text = note_.text();
    const auto mark_at = [&](std::size_t at) -> const text::Mark& { return text.marks[words_[at].first_token]; };
    const auto is_negator = [&](std::size_t at) {
      return text.is_any(words_[at].first_token, {Cue::negates_next, Cue::denies_next, Cue::negates_previous});
    };
    for (std::size_t at = mention.words.front(); at < mention.words.back(); ++at) {
      // "Osteoporosis with history of fracture" has no fracture now.
      const bool turns_to_past =
          mention.is_split && note_.is(Fact::encounter) && text.is(words_[at].first_token, Cue::past);
      if ((is_negator(at) || turns_to_past) && !contains(mention.words, at)) return false;
    }
    const auto negator = std::ranges::find_if(mention.words, is_negator);
    mention.mark = mark_at(mention.words.front());
    if (negator != mention.words.end()) {
      if (negator == mention.words.begin() || text.is(words_[*negator].first_token, Cue::negates_previous))
        mention.mark.status = Status::present;
      return true;
    }
    mention.mark.past = mark_at(mention.words.back()).past;
    // The doubt of "neoplasm of uncertain behavior" is part of its name.
    const bool names_doubt = std::ranges::any_of(
        mention.words, [&](std::size_t at) { return text.is(words_[at].first_token, Cue::doubts_next); });
    if (mention.mark.status == Status::present && !names_doubt) {
      mention.mark.status = mark_at(mention.words.back()).status;
      // In "ulcer, possible perforation", the ulcer is certain.
      if (mention.mark.status == Status::uncertain && mention.is_split && note_.needs_certainty()) return false;
    }
    return std::ranges::all_of(mention.words, [&](std::size_t at) {
      return words_[at].is_denied == words_[mention.words.front()].is_denied &&
             mark_at(at).clause == mention.mark.clause && mark_at(at).person == mention.mark.person;
    });
  }

  // As the arm of "cellulitis of the right leg and left arm" does.
  [[nodiscard]] bool ends_in_sided_site(const Mention& mention) const {
    const std::size_t site = mention.words.back();
    return mention.words.size() == 2 && site > mention.words.front() + 2 &&
           contains(book_.special.decisive, words_[site - 1].word) &&
           words_[site - 2].segment != words_[site].segment &&
           (site + 1 == words_.size() || words_[site + 1].segment != words_[site].segment);
  }

  [[nodiscard]] std::optional<Mention> align(const Term& term, std::size_t key) const {
    Mention mention{&term, sentence_, places_of(term, key)};
    if (mention.words.empty() || !is_lone_word_right(term, words_[key])) return std::nullopt;
    const NoteWord& first = words_[mention.words.front()];
    const NoteWord& last = words_[mention.words.back()];
    const auto size = static_cast<int>(mention.words.size());
    const int gaps = static_cast<int>(mention.words.back() - mention.words.front()) + 1 - size;
    const auto splits = static_cast<int>(last.segment - first.segment);
    const int most_gaps = size > 2 || ends_in_sided_site(mention) ? 3 : 2;
    if (gaps > most_gaps || splits > std::max(1, size - 1) || (splits > 0 && term.role > TermRole::tumor_type))
      return std::nullopt;
    mention.span = first.span().with(last.span());
    mention.is_split = splits > 0;
    if (opens_with_link(mention)) return std::nullopt;
    // "The liver showed a cyst" names one, but far more often a verb parts unrelated words.
    if (gaps > 0 && size < 3 && is_divided_by(mention, {Cue::ends_scope})) return std::nullopt;
    const bool exact_form = term.form != 0 && term.form == first.form;
    mention.merit = (20 * size) - (7 * gaps) - (9 * splits) - (2 * static_cast<int>(term.source)) +
                    (term.in_order || exact_form ? 1 : 0);
    return set_context(mention) ? std::optional{std::move(mention)} : std::nullopt;
  }

  // "Secondary to cancer" is no secondary cancer.
  [[nodiscard]] bool opens_with_link(const Mention& mention) const {
    const auto links = note_.cues_in(CodeCue::links, sentence_);
    return std::ranges::any_of(links, [&](const CueHit& hit) {
      return hit.span.begin == mention.span.begin && hit.span.end > hit.span.begin + 1 &&
             lower(book_.codes.view(mention.term->text)).find(lower(note_.text_of(hit.span))) == std::string::npos;
    });
  }

  [[nodiscard]] bool is_divided_by(const Mention& mention, std::initializer_list<Cue> cues) const {
    for (std::size_t at = mention.span.begin; at < mention.span.end; ++at) {
      if (note_.text().is_any(at, cues)) return true;
    }
    return false;
  }

  // "Varices secondary to cirrhosis" is one term, and its cause still needs a code of its own.
  [[nodiscard]] bool is_companion(const Mention& part, const Mention& whole, std::span<const Mention> chosen) const {
    const auto is_rival = [&](const Mention& other) { return &other != &whole && other.span.overlaps(part.span); };
    if (!whole.is_split || whole.term->role != TermRole::condition || part.term->role == TermRole::nothing ||
        std::ranges::any_of(chosen, is_rival))
      return false;
    return part.term->role == TermRole::tumor_type
               ? !book_.is_in(book_.classes.tumors, {whole.term->target})
               : book_.codes.are_companions({whole.term->target}, {part.term->target});
  }

  // Shared words alone prove nothing, since portal hypertension is no hypertension.
  [[nodiscard]] bool is_broader(const Mention& part, const Mention& whole) const {
    if (part.term->role != TermRole::condition || whole.term->role != TermRole::condition || part.is_split ||
        part.words.size() >= whole.words.size() || !std::ranges::includes(whole.words, part.words))
      return false;
    const auto is_symptom = [&](const Mention& one) { return book_.is_in(book_.classes.symptoms, {one.term->target}); };
    return book_.codes.category(part.term->target) == book_.codes.category(whole.term->target) ||
           (is_symptom(part) && !is_symptom(whole));
  }

  [[nodiscard]] bool is_free(const Mention& mention, std::span<const int> owners,
                             std::span<const Mention> chosen) const {
    const auto taken = std::ranges::count_if(mention.words, [&](std::size_t at) { return owners[at] >= 0; });
    const bool has_gaps = mention.words.back() - mention.words.front() + 1 > mention.words.size();
    const bool is_joined = is_divided_by(mention, {Cue::joins, Cue::closes_list});
    // Two words that meet across "and", or across a comma and more words, do so by chance.
    if (taken == 0) return !mention.is_split || mention.words.size() > 2 || (!has_gaps && !is_joined);
    if (!mention.is_split && owners[mention.words.front()] >= 0 &&
        is_companion(mention, chosen[static_cast<std::size_t>(owners[mention.words.front()])], chosen))
      return true;
    // In "back and chest pain" and "pain in the back and chest", the shared word is at the far end of the other term.
    if (taken != 1 || !is_joined || mention.words.size() < 2) return false;
    const bool shares_last = owners[mention.words.back()] >= 0;
    const int owner = owners[shares_last ? mention.words.back() : mention.words.front()];
    if (owner < 0) return false;
    const Mention& other = chosen[static_cast<std::size_t>(owner)];
    const std::size_t shared = shares_last ? mention.words.back() : mention.words.front();
    const std::size_t second = ends_in_sided_site(mention) ? mention.words[1] - 1 : mention.words[1];
    const std::size_t own = shares_last ? mention.words[mention.words.size() - 2] : second;
    return other.words.size() > 1 && !other.is_split &&
           shared == (shares_last ? other.words.back() : other.words.front()) &&
           (shares_last ? own + 1 == other.words.front() : own == other.words.back() + 1);
  }

  const Note& note_;
  const Codebook& book_;
  std::size_t sentence_;
  std::span<const NoteWord> words_;
};

}  // namespace

Mentions find_mentions(const Note& note) {
  Mentions mentions;
  for (std::size_t sentence = 0; sentence < note.sentences(); ++sentence) SentenceMatcher{note, sentence}.run(mentions);
  std::ranges::stable_sort(mentions.conditions, {}, &Mention::span);
  std::ranges::stable_sort(mentions.others, {}, &Mention::span);
  return mentions;
}

}  // namespace noso::coding
