#pragma once

#include "clinical/patient.h"
#include "workup/catalog.h"

namespace noso {

// Under which orders one entry of a chart is given out.
struct Filing {
  std::string field;
  std::vector<std::string> orders;  // None if only its own name reaches it
};
BOOST_DESCRIBE_STRUCT(Filing, (), (field, orders))

namespace workup {

// Holds a chart. It files each entry by its name, and gives out only the history and what is ordered.
class Gatekeeper {
 public:
  Gatekeeper(const Case& chart, const Catalog& catalog, const knowledge::Knowledge& knowledge);

  [[nodiscard]] const Case& history() const { return history_; }
  // None if the chart has no such result. An entry is given out once.
  std::optional<Case> release(const Order& order);
  [[nodiscard]] std::vector<Filing> filing() const;

 private:
  struct Entry {
    std::string field;
    Case part;
    bool is_exam = false;
    std::vector<Id> tests;
    std::vector<Id> analytes;
    std::vector<std::vector<std::string>> names;  // The telling words of each heading above it
    bool is_out = false;
  };

  void file(Entry entry, const std::vector<std::string>& headings, const LabEntry& as_lab);
  void add(const Passage& passage);
  [[nodiscard]] bool answers(const Entry& entry, const Order& order) const;

  const Catalog* catalog_;
  const knowledge::Knowledge* knowledge_;
  Case history_;
  std::vector<Entry> entries_;
};

}  // namespace workup
}  // namespace noso
