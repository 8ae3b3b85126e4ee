#pragma once

#include <unordered_map>

#include "coding/mentions.h"

namespace noso::coding {

struct Specified {
  Code code;
  std::vector<Span> evidence;  // Of the words that made it more specific
};

// Moves from a condition's default code to the most specific one of its category whose title the note bears out.
class Specifier {
 public:
  Specifier(const Note& note, std::span<const Mention> conditions);

  // Several for two sides with no code for both, and for separate complications. A heading if no leaf fits.
  // With `within`, only codes under that entry count.
  [[nodiscard]] std::vector<Specified> specify(Code start, Span place, Id within = no_id) const;
  // Adds the 7th character that a leaf needs.
  [[nodiscard]] Code extend(Code code, Span place) const;
  // The leaf under `entry` whose title adds least to it; the entry itself if each adds something.
  [[nodiscard]] Id default_under(Id entry) const;
  // The share of what an entry's title asks for, beyond the title of `known`, that the words at a place give. It is 0
  // if a side is wrong.
  [[nodiscard]] double share_stated(Id entry, Id known, Span place) const;

 private:
  struct Context {
    std::vector<NoteWord> near;  // What is said of this condition
    std::size_t sentence = 0;
    std::vector<Word> spent;  // Complications that another code has taken
    bool is_real = false;     // So that what is someone else's, or only a risk, is no complication of it
    bool is_certain = false;  // So that what is doubted adds nothing to it
  };
  struct Fit {
    bool holds = false;
    double gain = 0;
    std::vector<Span> evidence;
    std::vector<Word> complications;
  };

  [[nodiscard]] bool follows_up_an_illness(const CueHit& hit) const;
  [[nodiscard]] Context context_of(Span place) const;
  [[nodiscard]] std::optional<Span> find_word(TitleWord word, const Context& context) const;
  [[nodiscard]] Fit fit(std::span<const TitleWord> title, std::span<const TitleWord> known,
                        const Context& context) const;
  [[nodiscard]] std::pair<Id, Fit> best_leaf(Id start, Id within, const Context& context) const;
  void add_leaves(Id start, Id within, Context context, std::vector<Specified>& into) const;

  const Note* note_;
  const Codebook* book_;
  std::span<const Mention> conditions_;
  std::vector<NoteWord> of_patient_;                 // Sex and trimester, which hold for every condition
  std::unordered_map<Word, Span> stated_elsewhere_;  // Within the names of current conditions
  bool is_subsequent_ = false;                       // The encounter, for every injury
};

}  // namespace noso::coding
