#pragma once

#include <array>

#include "clinical/hypothesis.h"
#include "clinical/pool.h"
#include "knowledge/expression.h"
#include "words/lexicon.h"

namespace noso::knowledge {

struct Test {
  std::string key;
  std::string name;
  TestKind kind = TestKind::lab;
  double invasiveness = 1;
  double cost = 1;
  std::vector<Id> reveals;             // The findings that it is the first choice for
  std::vector<std::string> spellings;  // Under which it is ordered
};
BOOST_DESCRIBE_STRUCT(Test, (), (key, name, kind, invasiveness, cost, reveals, spellings))

// What scoring reads of hundreds of findings in each case stands first and together.
struct FindingEntry {
  std::vector<Id> tests;
  std::vector<Id> ancestors;    // Nearest first
  std::vector<Id> analytes;     // That it rests on
  double rate = 0.01;           // Among people who seek care, as written
  double rate_in_diseases = 0;  // Mean P(finding | disease) over the knowledge base
  FindingType type = FindingType::symptom;
  bool is_modifier = false;   // It only qualifies other findings: sudden onset, worse at night
  bool is_condition = false;  // It names a disease or a family
  Id disease = no_id;         // Where it stands for having that disease
  Pool<Id> links;             // Into Knowledge::links
  std::string name;
  std::string label;  // As a report prints it
  std::vector<Id> parents;
  std::vector<std::string> wordings;
  std::vector<std::string> synonyms;  // Of a disease or family
  Expression rule;
  std::vector<Id> explains;
  Id opposite = no_id;   // "X low" for "X high"
  Id in_family = no_id;  // The finding "family X"
};
BOOST_DESCRIBE_STRUCT(FindingEntry, (),
                      (name, label, type, tests, parents, ancestors, rate, rate_in_diseases, wordings, synonyms, rule,
                       explains, analytes, opposite, disease, is_modifier, is_condition, in_family, links))

// A finding that a rule decides, with what spares most cases the rule.
struct RuledFinding {
  Id finding = no_id;
  Id needed_analyte = no_id;  // Without which the rule decides nothing, if it has just one
  bool asks_for_finding = false;
};

enum class WordingRole : std::uint8_t { finding, denial, test };

struct Wording {
  static constexpr std::size_t most_words = 9;

  std::array<Id, most_words> word_ids{};
  Id target = no_id;
  std::array<char, 12> start{};  // What a lone word must start with, where its stem alone would mislead
  float rarity = 0;              // The sum of its words'
  std::uint8_t size = 0;
  WordingRole role = WordingRole::finding;
  bool in_order = false;
  bool in_capitals = false;

  [[nodiscard]] std::span<const Id> words() const { return std::span{word_ids}.first(size); }
};

struct Overlap {
  Id disease = no_id;
  float script = 0;    // The word's BM25 weight in the illness script
  float findings = 0;  // And in the wordings of the disease's findings
};

struct WordEntry {
  std::string text;
  float rarity = 0;           // Inverse frequency among findings
  bool decisive = false;      // A wording means something else without it: high, left, no
  bool is_quality = false;    // It may belong to a site some way off: pain, swelling
  bool is_narrative = false;  // Any case is told in it: year, physician
  std::vector<Id> opposites;
  std::vector<Id> implies;
  Pool<Id> wordings;
  Pool<Overlap> overlaps;
};
BOOST_DESCRIBE_STRUCT(WordEntry, (),
                      (text, rarity, decisive, is_quality, is_narrative, opposites, implies, wordings, overlaps))

// What a phrase does to the words around it. knowledge/text/cues.yaml says what each means.
enum class Cue : std::uint8_t {
  negates_next,
  negates_word,
  denies_next,
  negates_previous,
  doubts_next,
  doubts_previous,
  hypothetical,
  past,
  resolved,
  present,
  relative,
  other_person,
  informant,
  patient,
  ends_scope,
  ends_clause,
  joins,
  closes_list,
  opens_item,
  copula,
  inert,
  change,
  normal,
  abbreviation,
  answers_yes,
  answers_no,
  high,
  low,
  positive,
  negative,
  no_result,
  lab_filler,
  lab_qualifier,
  baseline,
  male,
  female,
  male_pronoun,
  female_pronoun,
  newborn,
  gestation,
  birth,
  companion,
  unreal_next,
  unreal_previous,
  concludes,
  range_label,
  onset
};
BOOST_DESCRIBE_ENUM(Cue, negates_next, negates_word, denies_next, negates_previous, doubts_next, doubts_previous,
                    hypothetical, past, resolved, present, relative, other_person, informant, patient, ends_scope,
                    ends_clause, joins, closes_list, opens_item, copula, inert, change, normal, abbreviation,
                    answers_yes, answers_no, high, low, positive, negative, no_result, lab_filler, lab_qualifier,
                    baseline, male, female, male_pronoun, female_pronoun, newborn, gestation, birth, companion,
                    unreal_next, unreal_previous, concludes, range_label, onset)

// Everything that the reader of notes looks up.
struct Language {
  words::Lexicon lexicon;
  NameIndex word_ids;
  std::vector<WordEntry> words;
  Pool<Wording> wordings;
  Id negator = no_id;         // The word "no"
  NameIndex cues;             // Phrase keys, into Cue
  NameIndex headings;         // Phrase keys, into Section
  NameIndex specimens;        // Phrase keys, into Specimen
  NameIndex specimen_fields;  // Those and more, for a field that can hold nothing else
  NameIndex numbers;          // Phrase keys, into their values
  NameIndex periods;          // Phrase keys, into minutes
};
BOOST_DESCRIBE_STRUCT(Language, (),
                      (lexicon, word_ids, words, wordings, negator, cues, headings, specimens, specimen_fields, numbers,
                       periods))

}  // namespace noso::knowledge
