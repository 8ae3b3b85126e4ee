#pragma once

#include <boost/describe/enum.hpp>
#include <functional>
#include <limits>
#include <optional>

#include "words/name_index.h"

namespace noso::knowledge {

// All that is known of a number. Truth is a number too: [1, 1] is true, [0, 0] false and [0, 1] unknown.
struct Interval {
  double low = -std::numeric_limits<double>::infinity();
  double high = std::numeric_limits<double>::infinity();

  static Interval exactly(double value) { return {value, value}; }
  static Interval truth(std::optional<bool> value) { return value ? exactly(*value ? 1 : 0) : Interval{0, 1}; }
  [[nodiscard]] bool is_exact() const { return low == high; }
  [[nodiscard]] bool is_true() const { return low > 0; }
  [[nodiscard]] bool is_false() const { return low == 0 && high == 0; }
};

enum class Operation : std::uint8_t {
  // Answered by the case
  age,
  female,
  male,
  gestation_weeks,
  duration_days,
  value,
  low,
  normal,
  high,
  upper,
  lower,
  has,
  rise,
  fall,
  rise_ratio,
  fall_ratio,
  // Computed
  number,
  negate,
  invert,
  abs,
  sqrt,
  ln,
  add,
  subtract,
  multiply,
  divide,
  power,
  less,
  at_most,
  greater,
  at_least,
  both,
  either,
  min,
  max,
  only,
  choose
};

struct Instruction {
  Operation operation = Operation::number;
  Id subject = no_id;  // An analyte, or for `has` a finding
  double number = 0;   // A constant, or a window in hours

  // What a question about an analyte gives where that was not measured.
  [[nodiscard]] Interval unanswered() const {
    return operation >= Operation::low && operation <= Operation::high ? Interval::truth(std::nullopt) : Interval{};
  }
};
BOOST_DESCRIBE_STRUCT(Instruction, (), (operation, subject, number))

using Facts = std::function<Interval(const Instruction&)>;

struct Expression {
  std::string text;
  std::vector<Instruction> program;  // Postfix; empty for no expression

  [[nodiscard]] Interval evaluate(const Facts& facts) const;
  [[nodiscard]] std::vector<Id> analytes() const;
};
BOOST_DESCRIBE_STRUCT(Expression, (), (text, program))

// Throws InputError, naming what is wrong.
Expression parse_expression(std::string_view text, const NameIndex& analytes, const NameIndex& findings);

}  // namespace noso::knowledge
