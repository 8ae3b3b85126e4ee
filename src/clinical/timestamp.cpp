#include "clinical/timestamp.h"

#include <fmt/format.h>

#include <array>
#include <chrono>
#include <cmath>

#include "clinical/strings.h"

namespace noso {
namespace {

struct Field {
  int value = 0;
  std::size_t digits = 0;  // 0 for the name of a month
  char before = ' ';
};

struct Fields {
  std::vector<Field> numbers;
  bool morning = false;
  bool afternoon = false;
};

// Some runs of figures hold several fields: 202403040830, or 830 and 083000 after a date.
void add_figures(const std::string& run, bool is_first, char before, std::vector<Field>& numbers) {
  std::size_t lead = run.size();
  if (is_first && run.size() >= 8 && run.size() <= 14 && run.size() % 2 == 0) lead = 4;
  if (numbers.size() == 3 && run.size() >= 3 && run.size() <= 6) lead = 2 - (run.size() % 2);
  numbers.push_back({std::stoi(run.substr(0, std::min<std::size_t>(lead, 9))), lead, before});
  for (std::size_t i = lead; i < run.size(); i += 2) numbers.push_back({std::stoi(run.substr(i, 2)), 2, ':'});
}

std::optional<Fields> split_fields(std::string_view text) {
  constexpr auto months = std::to_array<std::string_view>(
      {"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"});
  constexpr auto fillers = std::to_array<std::string_view>({"t", "z", "utc", "gmt", "at", "st", "nd", "rd", "th"});
  Fields fields;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at;
    const bool digits = is_digit(text[at]);
    while (at < text.size() && (digits ? is_digit(text[at]) : is_letter(text[at]))) ++at;
    const std::string run = lower(text.substr(start, at - start));
    const char before = start > 0 ? text[start - 1] : ' ';
    const auto* const month = std::ranges::find(months, run.substr(0, 3));
    if (run.empty()) {
      ++at;
    } else if (digits) {
      add_figures(run, start == 0, before, fields.numbers);
    } else if (month != months.end()) {
      fields.numbers.push_back({static_cast<int>(month - months.begin()) + 1, 0});
    } else if (run == "am" || run == "pm") {
      (run == "am" ? fields.morning : fields.afternoon) = true;
    } else if (!contains(fillers, run)) {
      return std::nullopt;
    }
  }
  return fields;
}

std::optional<std::chrono::year_month_day> date_of(const std::vector<Field>& fields, DateOrder order) {
  const auto date = [](int year, int month, int day) -> std::optional<std::chrono::year_month_day> {
    if (year < 1800 || year > 2200 || month > 12 || day > 31) return std::nullopt;
    const auto found = std::chrono::year{year} / month / day;
    return found.ok() ? std::optional{found} : std::nullopt;
  };
  if (fields.size() < 2) return std::nullopt;
  const Field& first = fields[0];
  const Field& second = fields[1];
  if (first.digits == 4) return date(first.value, second.value, fields.size() > 2 ? fields[2].value : 1);
  // 08:30:15 is a time of day.
  if (second.before == ':') return std::nullopt;
  if (fields.size() == 2) return second.digits == 4 ? date(second.value, first.value, 1) : std::nullopt;
  int year = fields[2].value;
  // 24-03-04 may have its year at either end.
  const bool year_may_lead = first.digits != 0 && second.before == '-' && second.digits != 0;
  if (fields[2].digits == 2 && !year_may_lead) year += 2000 + year > 1971 + (hours_now() / 8766) ? 1900 : 2000;
  if (order != DateOrder::unknown && first.digits != 0 && second.digits != 0)
    return order == DateOrder::day_first ? date(year, second.value, first.value)
                                         : date(year, first.value, second.value);
  if (first.digits == 0 || (second.digits != 0 && second.value > 12)) return date(year, first.value, second.value);
  // Dates with dots are written day first everywhere.
  const bool day_first = second.digits == 0 || first.value > 12 || first.value == second.value || second.before == '.';
  return day_first ? date(year, second.value, first.value) : std::nullopt;
}

std::optional<double> hours_into_day(const Fields& fields) {
  double clock = 0;
  double zone = 0;
  double sign = 0;
  double step = 1;
  for (std::size_t i = 3; i < fields.numbers.size(); ++i) {
    const Field& field = fields.numbers[i];
    if (i > 3 && (field.before == '+' || field.before == '-')) {
      sign = field.before == '+' ? 1 : -1;
      const int whole_hours = field.digits == 4 ? field.value / 100 : field.value;
      zone = whole_hours + (field.digits == 4 ? (field.value % 100) / 60.0 : 0);
    } else if (sign != 0) {
      zone += field.value / 60.0;
    } else if (i < 6) {
      if (field.value > (i == 3 ? 24 : 60)) return std::nullopt;
      clock += field.value * step;
      step /= 60;
    }
  }
  if (fields.afternoon && clock < 12) clock += 12;
  if (fields.morning && clock >= 12) clock -= 12;
  return clock - (sign * zone);
}

}  // namespace

std::optional<double> parse_timestamp(std::string_view text, DateOrder order) {
  const auto fields = split_fields(trim(text));
  if (!fields) return std::nullopt;
  const auto date = date_of(fields->numbers, order);
  const auto hours = hours_into_day(*fields);
  if (!date || !hours) return std::nullopt;
  return (24.0 * static_cast<double>(std::chrono::sys_days{*date}.time_since_epoch().count())) + *hours;
}

std::string format_timestamp(double hours) {
  const std::chrono::sys_seconds time{std::chrono::seconds{std::llround(hours * 3600)}};
  const auto day = std::chrono::floor<std::chrono::days>(time);
  const std::chrono::year_month_day date{day};
  const std::chrono::hh_mm_ss clock{time - day};
  const std::string text =
      fmt::format("{:04}-{:02}-{:02}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
  return time == day ? text
                     : fmt::format("{}T{:02}:{:02}:{:02}", text, clock.hours().count(), clock.minutes().count(),
                                   clock.seconds().count());
}

double from_spreadsheet_days(double days) {
  constexpr double days_before_1970 = 25569;
  return 24 * (days - days_before_1970);
}

double hours_now() {
  return std::chrono::duration<double, std::ratio<3600>>{std::chrono::system_clock::now().time_since_epoch()}.count();
}

}  // namespace noso
