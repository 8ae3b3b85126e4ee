#include "knowledge/expression.h"

#include <array>
#include <boost/container/small_vector.hpp>
#include <cmath>

#include "clinical/strings.h"

namespace noso::knowledge {
namespace {

using enum Operation;

// For a function that is monotonic in each argument over the box.
template <class Function>
Interval over_corners(Interval a, Interval b, const Function& function) {
  const std::array corners{function(a.low, b.low), function(a.low, b.high), function(a.high, b.low),
                           function(a.high, b.high)};
  if (std::ranges::any_of(corners, [](double corner) { return std::isnan(corner); })) return {};
  return {std::ranges::min(corners), std::ranges::max(corners)};
}

Interval decided(bool surely, bool surely_not) { return {surely ? 1.0 : 0.0, surely_not ? 0.0 : 1.0}; }

Interval apply(Operation operation, Interval a) {
  switch (operation) {
    case negate: return {-a.high, -a.low};
    case invert: return decided(a.is_false(), a.is_true());
    case abs: return {std::max({a.low, -a.high, 0.0}), std::max(-a.low, a.high)};
    case sqrt: return over_corners(a, a, [](double x, double) { return std::sqrt(x); });
    default: return a.low > 0 ? Interval{std::log(a.low), std::log(a.high)} : Interval{};
  }
}

Interval apply(Operation operation, Interval a, Interval b) {
  switch (operation) {
    case add: return over_corners(a, b, std::plus{});
    case subtract: return over_corners(a, b, std::minus{});
    case multiply: return over_corners(a, b, std::multiplies{});
    case divide: return b.low <= 0 && b.high >= 0 ? Interval{} : over_corners(a, b, std::divides{});
    case power:
      return a.low < 0 && !a.is_exact() ? Interval{}
                                        : over_corners(a, b, [](double x, double y) { return std::pow(x, y); });
    case less: return decided(a.high < b.low, a.low >= b.high);
    case at_most: return decided(a.high <= b.low, a.low > b.high);
    case greater: return decided(a.low > b.high, a.high <= b.low);
    case at_least: return decided(a.low >= b.high, a.high < b.low);
    case both: return decided(a.is_true() && b.is_true(), a.is_false() || b.is_false());
    case either: return decided(a.is_true() || b.is_true(), a.is_false() && b.is_false());
    case min: return {std::min(a.low, b.low), std::min(a.high, b.high)};
    case max: return {std::max(a.low, b.low), std::max(a.high, b.high)};
    default: return a.is_true() ? b : Interval{};
  }
}

Interval chosen(Interval test, Interval yes, Interval no) {
  if (test.is_true()) return yes;
  if (test.is_false()) return no;
  return {std::min(yes.low, no.low), std::max(yes.high, no.high)};
}

}  // namespace

Interval Expression::evaluate(const Facts& facts) const {
  boost::container::small_vector<Interval, 16> stack;
  const auto pop = [&] {
    const Interval top = stack.back();
    stack.pop_back();
    return top;
  };
  for (const Instruction& step : program) {
    if (step.operation < number) {
      stack.push_back(facts(step));
    } else if (step.operation == number) {
      stack.push_back(Interval::exactly(step.number));
    } else if (step.operation < add) {
      stack.back() = apply(step.operation, stack.back());
    } else if (step.operation < choose) {
      const Interval right = pop();
      stack.back() = apply(step.operation, stack.back(), right);
    } else {
      const Interval no = pop();
      const Interval yes = pop();
      stack.back() = chosen(stack.back(), yes, no);
    }
  }
  return stack.empty() ? Interval{} : stack.back();
}

std::vector<Id> Expression::analytes() const {
  std::vector<Id> named;
  named.reserve(program.size());
  for (const Instruction& step : program) {
    if (step.subject != no_id && step.operation != has) add_once(named, step.subject);
  }
  return named;
}

}  // namespace noso::knowledge
