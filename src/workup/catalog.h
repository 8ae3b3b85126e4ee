#pragma once

#include <unordered_map>

#include "clinical/strings.h"
#include "knowledge/knowledge.h"

namespace noso::workup {

// What an order's words ask for.
struct Order {
  TestKind kind = TestKind::lab;
  std::string key;  // The same for each spelling of one test
  std::string name;
  Id test = no_id;
  Id analyte = no_id;              // One result of that test, and not all
  std::vector<std::string> words;  // Of a test that the knowledge base lacks
  double cost = 1;
  std::string refusal;          // Why it is no single test
  std::vector<Id> more_panels;  // Of a panel that is made of several

  // Whether it gives all of that test.
  [[nodiscard]] bool covers(Id other) const {
    return analyte == no_id && other != no_id && (other == test || contains(more_panels, other));
  }
};

inline constexpr std::string_view physical_key = "physical_examination";

// The tests that can be ordered, under their usual spellings. Threads may share it.
class Catalog {
 public:
  explicit Catalog(const knowledge::Knowledge& knowledge);

  // `kind` is for a test that it does not know.
  [[nodiscard]] Order resolve(const std::string& written, TestKind kind = TestKind::lab) const;
  [[nodiscard]] Order order_for(Id test, Id analyte = no_id) const;
  [[nodiscard]] static Order physical();

  // Those that a name spells, less each whose words are part of another's: "CT chest and abdomen" is two.
  [[nodiscard]] std::vector<Id> tests_in(const std::string& name) const;
  // Sorted, without the vague ones.
  [[nodiscard]] std::vector<std::string> telling_words(const std::string& name) const;
  [[nodiscard]] bool is_panel(Id test) const;

 private:
  using Words = std::vector<std::string>;
  struct Spelling {
    Words words;
    Id test = no_id;
  };

  [[nodiscard]] Words words_of(const std::string& name) const;

  const knowledge::Knowledge* knowledge_;
  std::vector<Spelling> spellings_;
  std::vector<Words> physical_;
  Words vague_;
};

}  // namespace noso::workup
