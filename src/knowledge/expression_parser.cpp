#include <fmt/format.h>

#include <array>

#include "clinical/error.h"
#include "clinical/limits.h"
#include "clinical/strings.h"
#include "knowledge/expression.h"

namespace noso::knowledge {
namespace {

using enum Operation;

struct OperationSpelling {
  std::string_view text;
  Operation operation;
  int number;  // A binary operator's precedence, or a function's count of arguments
};

constexpr int comparison_precedence = 3;
constexpr int power_precedence = 6;
constexpr auto operators = std::to_array<OperationSpelling>({{"or", either, 1},
                                                             {"and", both, 2},
                                                             {"<=", at_most, comparison_precedence},
                                                             {">=", at_least, comparison_precedence},
                                                             {"<", less, comparison_precedence},
                                                             {">", greater, comparison_precedence},
                                                             {"+", add, 4},
                                                             {"-", subtract, 4},
                                                             {"*", multiply, 5},
                                                             {"/", divide, 5},
                                                             {"^", power, power_precedence}});
constexpr auto functions = std::to_array<OperationSpelling>({{"min", min, 2},
                                                             {"max", max, 2},
                                                             {"abs", abs, 1},
                                                             {"sqrt", sqrt, 1},
                                                             {"ln", ln, 1},
                                                             {"if", choose, 3},
                                                             {"only", only, 2}});
constexpr auto analyte_functions = std::to_array<OperationSpelling>({{"upper", upper, 1},
                                                                     {"lower", Operation::lower, 1},
                                                                     {"rise", rise, 2},
                                                                     {"fall", fall, 2},
                                                                     {"rise_ratio", rise_ratio, 2},
                                                                     {"fall_ratio", fall_ratio, 2}});
constexpr auto variables = std::to_array<OperationSpelling>({{"age", age, 0},
                                                             {"female", female, 0},
                                                             {"male", male, 0},
                                                             {"gestation_weeks", gestation_weeks, 0},
                                                             {"duration_days", duration_days, 0}});
constexpr auto flags = std::to_array<OperationSpelling>(
    {{"low", low, 0}, {"normal", normal, 0}, {"high", high, 0}, {"positive", high, 0}});

bool in_name(char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '.'; }

class Parser {
 public:
  Parser(std::string_view text, const NameIndex& analytes, const NameIndex& findings)
      : rest_{text}, analytes_{&analytes}, findings_{&findings} {}

  std::vector<Instruction> parse() {
    expression(1);
    if (!trim(rest_).empty()) fail("an operator");
    return program_;
  }

 private:
  [[noreturn]] void fail(std::string_view expected) const {
    throw InputError{fmt::format("expected {} at '{}'", expected, trim(rest_).substr(0, 30))};
  }

  bool take(std::string_view text) {
    rest_ = trim(rest_);
    if (!rest_.starts_with(text)) return false;
    if (in_name(text.back()) && rest_.size() > text.size() && in_name(rest_[text.size()])) return false;
    rest_.remove_prefix(text.size());
    return true;
  }

  void expect(std::string_view text) {
    if (!take(text)) fail(fmt::format("'{}'", text));
  }

  const OperationSpelling* take_any(std::span<const OperationSpelling> spellings, int least_number = 0) {
    for (const OperationSpelling& spelling : spellings) {
      if (spelling.number >= least_number && take(spelling.text)) return &spelling;
    }
    return nullptr;
  }

  std::string_view name() {
    rest_ = trim(rest_);
    const std::string_view found{rest_.begin(), std::ranges::find_if_not(rest_, in_name)};
    if (found.empty()) fail("a name or a number");
    rest_.remove_prefix(found.size());
    return found;
  }

  static Id resolve(std::string_view name, const NameIndex& index, std::string_view what) {
    const Id id = index.find(name);
    if (id == no_id) throw InputError{fmt::format("unknown {} '{}'{}", what, name, did_you_mean(name, index.names()))};
    return id;
  }

  void expression(int least_precedence) {
    limits::check_count(++depth_, limits::nesting, "levels in an expression");
    operand();
    while (const OperationSpelling* const binary = take_any(operators, least_precedence)) {
      expression(binary->operation == power ? binary->number : binary->number + 1);
      program_.push_back({binary->operation});
    }
    --depth_;
  }

  void operand() {
    if (take("not")) {
      expression(comparison_precedence);
      program_.push_back({invert});
    } else if (take("-")) {
      expression(power_precedence);
      program_.push_back({negate});
    } else if (take("(")) {
      expression(1);
      expect(")");
    } else if (take("has")) {
      finding_call();
    } else if (const OperationSpelling* const function = take_any(functions)) {
      call(*function);
    } else if (const OperationSpelling* const on_analyte = take_any(analyte_functions)) {
      analyte_call(*on_analyte);
    } else if (const OperationSpelling* const variable = take_any(variables)) {
      program_.push_back({variable->operation});
    } else {
      number_or_analyte();
    }
  }

  void number_or_analyte() {
    const std::string_view text = name();
    if (const auto constant = to_number(text)) {
      program_.push_back({number, no_id, *constant});
      return;
    }
    const Id analyte = resolve(text, *analytes_, "analyte");
    const OperationSpelling* const flag = take_any(flags);
    program_.push_back({flag != nullptr ? flag->operation : value, analyte});
  }

  void call(const OperationSpelling& function) {
    for (int i = 0; i < function.number; ++i) {
      expect(i == 0 ? "(" : ",");
      expression(1);
    }
    program_.push_back({function.operation});
    while ((function.operation == min || function.operation == max) && take(",")) {
      expression(1);
      program_.push_back({function.operation});
    }
    expect(")");
  }

  void analyte_call(const OperationSpelling& function) {
    expect("(");
    Instruction step{function.operation, resolve(name(), *analytes_, "analyte")};
    if (function.number == 2) {
      expect(",");
      const auto hours = to_number(name());
      if (!hours) fail("a number of hours");
      step.number = *hours;
    }
    expect(")");
    program_.push_back(step);
  }

  void finding_call() {
    expect("(");
    expect("\"");
    const std::string_view finding = rest_.substr(0, rest_.find('"'));
    rest_.remove_prefix(finding.size());
    expect("\"");
    expect(")");
    program_.push_back({has, resolve(finding, *findings_, "finding")});
  }

  std::string_view rest_;
  const NameIndex* analytes_;
  const NameIndex* findings_;
  std::vector<Instruction> program_;
  std::size_t depth_ = 0;
};

}  // namespace

Expression parse_expression(std::string_view text, const NameIndex& analytes, const NameIndex& findings) {
  limits::check_size(text.size(), limits::name_bytes, "the expression");
  return {std::string{text}, Parser{text, analytes, findings}.parse()};
}

}  // namespace noso::knowledge
