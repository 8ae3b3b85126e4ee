#include "text/lab_names.h"

#include "clinical/enum_names.h"
#include "text/quantity.h"

namespace noso::text {

using knowledge::Specimen;

namespace {

// "Protein in the urine", and a table's "Sodium, urine".
words::PhraseMatch specimen_after(const MarkedText& text, bool starts_row, std::size_t end,
                                  const knowledge::Language& language) {
  if (!text.is(end, "in") && (!text.is(end, ",") || !starts_row || text.is(end + 2, TokenKind::word))) return {};
  const bool has_article = text.is(end + 1, "the") || text.is(end + 1, "his") || text.is(end + 1, "her");
  return words::longest_phrase(language.specimens, text.tokens, has_article ? end + 2 : end + 1);
}

}  // namespace

const NamedLab* lab_covering(std::span<const NamedLab> labs, std::size_t at) {
  const auto next = std::ranges::upper_bound(labs, at, {}, &NamedLab::begin);
  return next != labs.begin() && at < std::prev(next)->end ? &*std::prev(next) : nullptr;
}

std::size_t LabNames::read_specimen(const Sentence& sentence, std::size_t at, std::size_t name_end) {
  const MarkedText& text = *text_;
  const words::PhraseMatch phrase = words::longest_phrase(knowledge_->language.specimens, text.tokens, at);
  if (phrase.entries.empty()) return at;
  const auto specimen = static_cast<Specimen>(phrase.entries.front().id);
  const bool ends_line = phrase.end + (text.is(phrase.end, ":") ? 1 : 0) >= sentence.end;
  // The "Blood" of a urinalysis is a test, as is the start of "blood urea nitrogen".
  const bool is_test = name_end > phrase.end || (name_end == phrase.end && (!ends_line || at != sentence.begin));
  if (is_test && analyte_name_at(text, phrase.end, *knowledge_).analytes.empty()) return at;
  if (name_end > phrase.end && specimen == Specimen::blood) return at;
  const bool is_everyday_word =
      phrase.end == at + 1 &&
      (name_of(specimen) == text.tokens[at].text || text.is(at, "urinary") || specimen == Specimen::other) &&
      specimen != Specimen::csf;
  if (!is_everyday_word || ends_line || text.is(phrase.end, ":") || text.is(phrase.end, Cue::ends_scope)) {
    in_sentence_ = specimen;
    panel_ = text.is(phrase.end, ":") ? no_id : knowledge_->test_keys.find(text.tokens[at].text);
    if (text.is(sentence.end, TokenKind::line_break) &&
        (text.is(sentence.end - 1, ":") || (ends_line && at == sentence.begin)))
      heading_ = specimen;
  }
  prefix_ = specimen;
  prefix_end_ = phrase.end;
  return name_end > phrase.end ? at : phrase.end;
}

std::optional<NamedLab> LabNames::continuing_row(const Sentence& sentence) const {
  if (row_stem_.empty() || !sentence.starts_line || !text_->is(sentence.begin, TokenKind::word)) return std::nullopt;
  const std::string& word = text_->tokens[sentence.begin].text;
  for (const std::string& name : {word + " " + row_stem_, row_stem_ + " " + word}) {
    const auto found = knowledge_->analyte_names.find_all(words::name_key(name));
    if (found.empty() || text_->is(sentence.begin + 1, TokenKind::word)) continue;
    NamedLab lab = resolve(sentence, found, sentence.begin, sentence.begin + 1);
    lab.name = name;
    return lab;
  }
  return std::nullopt;
}

// Before two values, "PT/INR" is two tests and not a name of one, and "H/H" is the two that it stands for.
std::vector<NamedLab> LabNames::pair_at(const Sentence& sentence, std::size_t at, std::size_t name_end) const {
  const MarkedText& text = *text_;
  const std::size_t end = at + 3;
  if (end >= sentence.end || name_end > end || (!text.is(at + 1, "/") && !text.is(at + 1, "&"))) return {};
  std::size_t value = end;
  while (value < end + 4 && (text.is(value, TokenKind::word) || text.is(value, TokenKind::mark))) ++value;
  if (value >= sentence.end || slashed_numbers(text, value) != 2) return {};
  const words::Lexicon& lexicon = knowledge_->language.lexicon;
  const words::PhraseMatch phrase = words::longest_phrase(lexicon.by_spelling, text.tokens, at);
  std::vector<std::string> names;
  if (name_end == end) {
    names.emplace_back(text.between(at, at + 1));
    names.emplace_back(text.between(at + 2, end));
  } else if (!phrase.entries.empty() && phrase.end == end) {
    names = lexicon.meanings[phrase.entries.front().id];
  }
  if (names.size() != 2) return {};
  std::vector<NamedLab> pair;
  for (const std::string& name : names) {
    const auto found = knowledge_->analyte_names.find_all(words::name_key(name));
    if (found.empty()) return {};
    const std::size_t begin = pair.empty() ? at : at + 2;
    NamedLab lab = resolve(sentence, found, begin, begin + 1);
    if (lab.analytes.empty()) return {};
    lab.name = name;
    pair.push_back(std::move(lab));
  }
  return pair;
}

NamedLab LabNames::resolve(const Sentence& sentence, std::span<const NamedId> named, std::size_t begin,
                           std::size_t end) const {
  const MarkedText& text = *text_;
  NamedLab lab{begin, end, std::string{text.between(begin, end)}, "", {}, named.front().name.size() <= 2};
  const auto of_specimen = [&](Specimen specimen, Id panel) {
    for (const NamedId& entry : named) {
      const knowledge::Analyte& analyte = knowledge_->analytes[entry.id];
      const bool fits =
          analyte.specimen == specimen || (specimen == Specimen::blood && analyte.specimen == Specimen::vital);
      if (fits && (panel == no_id || analyte.test == panel)) lab.analytes.push_back(entry.id);
    }
    if (specimen != Specimen::blood) lab.specimen = name_of(specimen);
    return !lab.analytes.empty();
  };
  const words::PhraseMatch suffix = specimen_after(text, begin == sentence.begin, end, knowledge_->language);
  if (prefix_ && prefix_end_ == begin) {
    of_specimen(*prefix_, no_id);
  } else if (!suffix.entries.empty()) {
    of_specimen(static_cast<Specimen>(suffix.entries.front().id), no_id);
    lab.end = suffix.end;
  } else if (const auto context = in_sentence_ ? in_sentence_ : heading_;
             !context || !of_specimen(*context, in_sentence_ ? panel_ : no_id)) {
    // Any fluid may hold any test, so only urine and stool, which are often mentioned in passing, fall back on blood.
    const bool other_fluid =
        context && *context != Specimen::blood && *context != Specimen::urine && *context != Specimen::stool;
    if (other_fluid && named.size() > 1) return lab;
    lab.specimen.clear();
    if (!of_specimen(Specimen::blood, no_id) && named.size() == 1 && named.front().name.size() > 5)
      lab.analytes = {named.front().id};
  }
  const std::size_t before = text.is(begin - 1, "-") ? begin - 2 : begin - 1;
  if (begin > sentence.begin && before >= sentence.begin && (!prefix_ || prefix_end_ != begin) &&
      text.is(before, Cue::lab_qualifier) && !text.is(before - 1, "/")) {
    lab.name = text.between(before, end);
    lab.analytes.clear();
  }
  return lab;
}

std::vector<NamedLab> LabNames::in(const Sentence& sentence) {
  const MarkedText& text = *text_;
  const bool follows_semicolon = text.is(sentence.begin - 1, ";");
  if (!follows_semicolon) in_sentence_.reset();
  if (sentence.after_blank_line || text.is(sentence.end, ".")) heading_.reset();
  std::vector<NamedLab> labs;
  std::size_t at = sentence.begin;
  if (auto row = continuing_row(sentence)) {
    at = row->end;
    labs.push_back(std::move(*row));
  } else {
    row_stem_.clear();
  }
  while (at < sentence.end) {
    const AnalyteName name = analyte_name_at(text, at, *knowledge_);
    if (const std::size_t next = read_specimen(sentence, at, name.end); next > at) {
      at = next;
    } else if (const std::vector<NamedLab> pair = pair_at(sentence, at, name.end); !pair.empty()) {
      labs.insert(labs.end(), pair.begin(), pair.end());
      at = labs.back().end;
    } else if (name.analytes.empty() || name.end > sentence.end) {
      ++at;
    } else {
      labs.push_back(resolve(sentence, name.analytes, at, name.end));
      if (at == sentence.begin && sentence.starts_line && labs.size() == 1) row_stem_ = text.tokens[at].text;
      at = labs.back().end;
    }
  }
  return labs;
}

}  // namespace noso::text
