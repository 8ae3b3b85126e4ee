#include "knowledge/label_matcher.h"

#include "clinical/strings.h"

namespace noso::knowledge {
namespace {

constexpr auto empty_words =
    std::to_array<std::string_view>({"and", "disease", "disorder", "due", "infection", "of", "syndrome", "the", "to"});
constexpr std::string_view unlikely_word = "unlikely";
// "Non-Hodgkin lymphoma" is no kind of Hodgkin lymphoma.
constexpr auto contrary_words =
    std::to_array<std::string_view>({"like", "non", "not", "post", "pre", "pseudo", unlikely_word, "without"});

bool narrows(const std::vector<std::string>& name, const std::vector<std::string>& label) {
  return name.size() <= label.size() + 3 && std::ranges::includes(name, label) &&
         std::ranges::none_of(contrary_words,
                              [&](std::string_view word) { return contains(name, word) && !contains(label, word); });
}

// A cue in a name, such as "no" or "ruled out", with the words of the name that it leaves standing.
struct NameDenial {
  std::vector<std::string> cue;
  std::vector<std::string> rest;
};

bool parts_name(const words::Token& token) {
  return token.kind == words::TokenKind::line_break ||
         (token.kind == words::TokenKind::mark && token.text.find_first_of(",;:.()[]") != std::string::npos);
}

// A cue reaches no further than its own part of the name, unless it is a part by itself: "gout (ruled out)".
std::vector<NameDenial> denials_in(std::string_view name, const std::vector<words::Token>& tokens,
                                   const Language& language) {
  const auto start_of = [&](std::size_t token) { return token < tokens.size() ? tokens[token].begin : name.size(); };
  std::vector<NameDenial> denials;
  std::size_t part = 0;
  for (std::size_t at = 0; at < tokens.size();) {
    if (parts_name(tokens[at])) part = at + 1;
    const words::PhraseMatch phrase = words::longest_phrase(language.cues, tokens, at);
    const auto is = [&](Cue cue) { return std::ranges::count(phrase.entries, static_cast<Id>(cue), &NamedId::id) > 0; };
    const std::size_t after = std::max(phrase.end, at + 1);
    std::size_t end = after;
    while (!phrase.entries.empty() && end < tokens.size() && !parts_name(tokens[end])) ++end;
    const bool looks_back = is(Cue::negates_previous) || (is(Cue::unreal_previous) && end == after);
    const bool looks_on = is(Cue::negates_next) || is(Cue::denies_next) || is(Cue::hypothetical);
    const auto deny = [&](std::size_t from, std::size_t to) {
      denials.push_back(
          {name_words(name.substr(start_of(at), start_of(after) - start_of(at))),
           name_words(std::string{name.substr(0, start_of(from))}.append(" ").append(name.substr(start_of(to))))});
    };
    // Of the cues that look both ways, a phrase looks back: "gout (ruled out by aspiration)", but "gout (negative
    // film)".
    const bool goes_on = looks_on && end > after && (!looks_back || at == 0 || after == at + 1);
    if (looks_back && at > part) {
      deny(part, at);
    } else if (goes_on) {
      deny(after, end);
    } else if (looks_back || looks_on) {
      deny(0, at);
    }
    at = after;
  }
  return denials;
}

// "Family history of gout" and "gout (unlikely)". No other relative counts: a twin or a mother may be the patient.
void add_disclaimers(std::string_view name, const std::vector<words::Token>& tokens, const Language& language,
                     std::vector<NameDenial>& denials) {
  const auto ends_part = [&](std::size_t at) { return at >= tokens.size() || parts_name(tokens[at]); };
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (at > 0 && tokens[at].text == unlikely_word && ends_part(at - 1) && ends_part(at + 1))
      denials.push_back({{tokens[at].text}, name_words(name.substr(tokens[at].end))});
    const words::PhraseMatch cue = words::longest_phrase(language.cues, tokens, at);
    if (std::ranges::count(cue.entries, static_cast<Id>(Cue::relative), &NamedId::id) == 0) continue;
    const words::PhraseMatch heading = words::longest_phrase(language.headings, tokens, at);
    if (std::ranges::count(heading.entries, static_cast<Id>(Section::family), &NamedId::id) == 0) continue;
    std::size_t end = cue.end < tokens.size() && tokens[cue.end].text == ":" ? cue.end + 1 : cue.end;
    while (!ends_part(end)) ++end;
    const std::string rest =
        std::string{name.substr(0, tokens[at].begin)}.append(" ").append(name.substr(tokens[end - 1].end));
    denials.push_back({{tokens[at].text}, name_words(rest)});
  }
}

// A known name may hold a cue of its own, as "migraine without aura" does.
bool is_name_denied(const std::vector<std::string>& known, const std::vector<NameDenial>& denials) {
  return std::ranges::any_of(denials, [&](const NameDenial& denial) {
    return !std::ranges::includes(known, denial.cue) && !std::ranges::includes(denial.rest, known);
  });
}

}  // namespace

std::vector<std::string> name_words(std::string_view name) {
  std::vector<std::string> found;
  for (words::Token& token : words::tokenize(name)) {
    if (token.kind == words::TokenKind::mark || contains(empty_words, token.text)) continue;
    if (token.text.size() > 4 && token.text.ends_with('s')) token.text.pop_back();
    found.push_back(std::move(token.text));
  }
  sort_unique(found);
  return found;
}

LabelMatcher::LabelMatcher(const Knowledge& knowledge) : knowledge_{&knowledge} {
  for (Id id = 0; id < knowledge.findings.size(); ++id) {
    const FindingEntry& condition = knowledge.findings[id];
    if (!condition.is_condition) continue;
    synonyms_.emplace_back(name_words(condition.name), id);
    (condition.disease == no_id ? synonyms_ : names_).emplace_back(name_words(condition.label), id);
    for (const std::string& synonym : condition.synonyms) synonyms_.emplace_back(name_words(synonym), id);
  }
}

std::vector<Id> LabelMatcher::diseases_meant(std::span<const std::string> labels) const {
  std::vector<Id> exact;
  std::vector<Id> narrower;
  for (const std::string& label : labels) {
    for (const WordSet& wanted : {name_words(label), name_words(label.substr(0, label.find('(')))}) {
      if (wanted.empty()) continue;
      for (const auto& [name, id] : synonyms_) {
        if (name == wanted) exact.push_back(id);
      }
      for (const auto& [name, id] : names_) {
        if (narrows(name, wanted)) (name == wanted ? exact : narrower).push_back(id);
      }
    }
  }
  std::vector<Id> meant;
  for (Id id = 0; id < knowledge_->diseases.size(); ++id) {
    const Id finding = knowledge_->diseases[id].finding;
    if (contains(narrower, finding) ||
        std::ranges::any_of(exact, [&](Id kind) { return knowledge_->is_a(finding, kind); }))
      meant.push_back(id);
  }
  return meant;
}

Id LabelMatcher::condition_named(const std::string& name) const {
  // Two diseases may differ only in a word that is otherwise empty, as Cushing disease and syndrome do.
  for (const Disease& disease : knowledge_->diseases) {
    if (disease.name == name) return disease.finding;
  }
  const WordSet whole = name_words(name);
  const WordSet bare = name_words(name.substr(0, name.find('(')));
  const std::vector<words::Token> tokens = words::tokenize(name);
  std::vector<NameDenial> denials = denials_in(name, tokens, knowledge_->language);
  add_disclaimers(name, tokens, knowledge_->language, denials);
  std::pair<std::tuple<bool, std::size_t, bool>, Id> best{{}, no_id};
  for (const auto* list : {&names_, &synonyms_}) {
    for (const auto& [known, id] : *list) {
      const bool is_exact = known == whole || known == bare;
      // One short word, such as an abbreviation, may mean anything within a longer name.
      const bool is_within = narrows(bare, known) && (known.size() > 1 || (!known.empty() && known.front().size() > 4));
      const std::tuple merit{is_exact, known.size(), list == &names_};
      if (!known.empty() && (is_exact || is_within) && merit > best.first && !is_name_denied(known, denials))
        best = {merit, id};
    }
  }
  return best.second;
}

bool LabelMatcher::answers(const std::string& answer, std::span<const std::string> labels) const {
  return answers(answer, labels, diseases_meant(labels));
}

bool LabelMatcher::answers(const std::string& answer, std::span<const std::string> labels,
                           std::span<const Id> meant) const {
  const WordSet words = name_words(answer);
  if (std::ranges::any_of(labels,
                          [&](const std::string& label) { return !words.empty() && name_words(label) == words; }))
    return true;
  const Id condition = condition_named(answer);
  return condition != no_id && contains(meant, knowledge_->findings[condition].disease);
}

}  // namespace noso::knowledge
