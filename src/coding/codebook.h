#pragma once

#include <array>

#include "coding/words.h"

namespace noso::coding {

using icd::Code;
using icd::Range;

enum class TermRole : std::uint8_t { condition, nothing, tumor_type, tumor_site, substance, long_term_drug };

// Where a term comes from. Of two with the same words, the earlier wins.
enum class TermSource : std::uint8_t { lexicon, alphabetic_index, title, inclusion_term };
BOOST_DESCRIBE_ENUM(TermSource, lexicon, alphabetic_index, title, inclusion_term)

struct Term {
  Word key = 0;   // Its rarest word
  Word form = 0;  // Of a lone word that was not respelt
  Slice words;
  Slice text;
  Id target = no_id;     // An entry, or a row of the tumor tables
  Id companion = no_id;  // A manifestation that the Index adds
  TermRole role = TermRole::condition;
  TermSource source = TermSource::lexicon;
  bool in_order = false;
  bool in_capitals = false;
};

// What a word of a title asks of a note.
enum class Need : std::uint8_t {
  stated,   // Beside the condition
  with,     // Anywhere in the note, by the convention that "with" presumes a link
  without,  // Nothing, but a note that denies it favours the code
  nothing   // It follows "unspecified"
};

struct TitleWord {
  Word word = 0;
  Need need = Need::stated;
  std::uint8_t choice = 0;  // Of the words with one such number around an "or", one is enough
};

enum class Behavior : std::uint8_t { primary, secondary, in_situ, benign, uncertain, unspecified };
BOOST_DESCRIBE_ENUM(Behavior, primary, secondary, in_situ, benign, uncertain, unspecified)

struct TumorType {
  Behavior behavior = Behavior::primary;
  Word tissue = 0;
  Id without_site = no_id;
};

struct TumorSite {
  Word tissue = 0;  // 0 for any
  std::array<Id, 6> entries{};
};

struct History {
  Slice ranges;
  Id family = no_id;
  Id personal = no_id;
  bool ends = false;  // So that "history of" means that it is over
};

// knowledge/coding/cues.yaml says what each means. The phrases of guidelines are numbered after them.
enum class CodeCue : std::uint8_t {
  inpatient,
  outpatient,
  diagnosis,
  reason,
  links,
  doubt,
  history,
  over,
  active,
  planned,
  subsequent,
  sequela,
  pregnant,
  newborn,
  spread_to,
  spread_from,
  unrelated,
  refuses,
  not_had,
  not_had_before,
  doubted_list,
  future,
  poisoning,
  self_harm,
  assault,
  undetermined,
  adverse,
  causes,
  underdosing,
  long_term,
  not_measure,
  long_ago,
  episode,
  bygone,
  ulcer,
  healed,
  returned,
  allergy,
  reaction,
  accident,
  ideation,
  stage,
  becomes,
  postpartum,
  inert,
  count
};
BOOST_DESCRIBE_ENUM(CodeCue, inpatient, outpatient, diagnosis, reason, links, doubt, history, over, active, planned,
                    subsequent, sequela, pregnant, newborn, spread_to, spread_from, unrelated, refuses, not_had,
                    not_had_before, doubted_list, future, poisoning, self_harm, assault, undetermined, adverse, causes,
                    underdosing, long_term, not_measure, long_ago, episode, bygone, ulcer, healed, returned, allergy,
                    reaction, accident, ideation, stage, becomes, postpartum, inert)

enum class Fact : std::uint8_t {
  encounter,
  all_mentions,
  inpatient,
  outpatient,
  male,
  female,
  newborn,
  child,
  adult,
  pregnant,
  age_given,
  over_64
};
BOOST_DESCRIBE_ENUM(Fact, encounter, all_mentions, inpatient, outpatient, male, female, newborn, child, adult, pregnant,
                    age_given, over_64)

// A number in the note that picks a code or stands for words.
struct Scale {
  std::string key;
  Id before = no_id;  // The cue that comes before the number
  Id after = no_id;
  std::vector<double> steps;  // The lowest value of each
  std::vector<Id> entries;
  std::vector<Word> words;
  bool in_pregnancy = false;
};
BOOST_DESCRIBE_STRUCT(Scale, (), (key, before, after, steps, entries, words, in_pregnancy))

struct Replacement {
  Slice from;
  Code to;
};

struct Guideline {
  std::string section;
  std::string reason;
  std::vector<Slice> has;
  Slice lacks;
  std::vector<Id> says;  // Cues, as all of these three are
  Id denies = no_id;
  Id unless = no_id;
  bool same_sentence = false;
  std::vector<Fact> when;
  std::vector<Fact> except;
  std::vector<Replacement> replace;
  std::vector<Code> add;
  Id add_scale = no_id;
  Slice drop;
  Slice first;
  std::vector<Slice> order;
  std::string ask;
};
BOOST_DESCRIBE_STRUCT(Guideline, (),
                      (section, reason, has, lacks, says, denies, unless, same_sentence, when, except, replace, add,
                       add_scale, drop, first, order, ask))

// knowledge/coding/conventions.yaml says what each holds.
struct CodeClasses {
  Slice symptoms;
  Slice untitled;
  Slice outlasting;
  Slice named_only;
  Slice certain_only;
  Slice statuses;
  Slice timeless;
  Slice visits;
  Slice tumors;
  Slice medicines;
  Slice supplementary;
  Slice last;
};
BOOST_DESCRIBE_STRUCT(CodeClasses, (),
                      (symptoms, untitled, outlasting, named_only, certain_only, statuses, timeless, visits, tumors,
                       medicines, supplementary, last))

struct SpecialWords {
  std::vector<Word> fillers;
  std::vector<Word> decisive;
  std::vector<Word> unshared;
  std::vector<Word> closing;
  Word right = 0;
  Word left = 0;
  Word bilateral = 0;
  Word unspecified = 0;
  Word other = 0;
  Word male = 0;
  Word female = 0;
  Word initial = 0;
  Word subsequent = 0;
  Word sequela = 0;
};
BOOST_DESCRIBE_STRUCT(SpecialWords, (),
                      (fillers, decisive, unshared, closing, right, left, bilateral, unspecified, other, male, female,
                       initial, subsequent, sequela))

// One release with all that links words to it. It never changes once built, so all threads share one.
struct Codebook {
  icd::CodeSet codes;
  WordRules rules;
  SpecialWords special;
  std::vector<Word> words;
  std::vector<Term> terms;  // By key
  std::vector<TitleWord> title_words;
  std::vector<Slice> titles;            // By entry
  std::vector<Slice> extension_titles;  // Two for each extension: its text and its synonym
  std::vector<TumorType> tumor_types;
  std::vector<TumorSite> tumor_sites;
  std::vector<Range> ranges;
  std::vector<History> histories;
  CodeClasses classes;
  NameIndex cues;
  std::vector<Scale> scales;
  std::vector<Guideline> guidelines;

  [[nodiscard]] bool is_in(Slice pattern, Code code) const { return icd::covers(pattern.of(ranges), code); }
  [[nodiscard]] std::span<const TitleWord> title(Id entry) const { return titles[entry].of(title_words); }
};
BOOST_DESCRIBE_STRUCT(Codebook, (),
                      (codes, rules, special, words, terms, title_words, titles, extension_titles, tumor_types,
                       tumor_sites, ranges, histories, classes, cues, scales, guidelines))

}  // namespace noso::coding
