#include "report/screening_report.h"

#include <fmt/format.h>

#include "clinical/briefing.h"
#include "clinical/enum_names.h"
#include "clinical/strings.h"
#include "files/csv.h"

namespace noso::report {
namespace {

std::string fine_percent(double share) {
  if (share >= 0.995) return ">99%";
  return share < 0.001 ? "<0.1%" : format_number(100 * share, 2) + "%";
}

std::string drivers_of(const RiskDetail& detail) {
  std::vector<std::string> drivers;
  for (const RiskDriver& driver : detail.drivers)
    drivers.push_back(driver.test_name + " " + format_number(driver.value));
  return join(drivers);
}

std::vector<std::string> patterns_of(const Screening& screening) {
  std::vector<std::string> names;
  for (const LabPatternMatch& match : screening.collectively_abnormal) add_once(names, match.pattern_name);
  return names;
}

bool stands_out(double risk, const RiskDetail& detail) { return risk >= 0.05 && risk >= 2 * detail.usual; }

// Five places, without the cost of general formatting.
void add_probability(double probability, std::string& text) {
  const fmt::format_int digits{100'000 + std::lround(probability * 100'000)};
  text.append(probability >= 0.999995 ? "1." : "0.").append(std::string_view{digits.data(), digits.size()}.substr(1));
}

}  // namespace

Document screening_report(const Screening& screening) {
  Document document{"Screening of " + screening.id, {}, std::string{screening_notice}};
  std::vector<Row> rows;
  for (const std::string& analyte : screening.critical_analytes) rows.push_back({{analyte}, {}, Tone::alarm});
  document.add("Critical values", std::exchange(rows, {}), Tone::alarm);
  for (std::size_t i = 0; i < screening.risks.size(); ++i) {
    const auto& [name, detail] = screening.risk_details[i];
    const auto risk = screening.risks[i].second;
    Row row{{title_of(name), risk ? fine_percent(*risk) : "none", "usually " + fine_percent(detail.usual)},
            {},
            Tone::plain,
            risk.value_or(0)};
    if (risk && detail.low < detail.high)
      row.cells.back() +=
          fmt::format("; {} to {} with what is missing", fine_percent(detail.low), fine_percent(detail.high));
    if (risk && *risk > detail.usual && !detail.drivers.empty()) row.remarks.push_back("from " + drivers_of(detail));
    if (risk && stands_out(*risk, detail)) row.tone = Tone::caution;
    if (detail.outside_population) {
      row.remarks.push_back("unreliable: " + *detail.outside_population);
      row.tone = Tone::faint;
    }
    rows.push_back(std::move(row));
  }
  document.add("Risks", std::exchange(rows, {}));
  for (const LabPatternMatch& match : screening.collectively_abnormal) {
    rows.push_back({{match.name, fmt::format("{} pattern, p = {}", name_of(match.basis),
                                             format_number(match.p_value.value_or(1), 2))},
                    {join(match.matched_analytes)}});
  }
  document.add("Abnormal only together", std::exchange(rows, {}));
  if (!screening.missing_analytes.empty())
    document.add("Missing", {{{join(screening.missing_analytes)}, {}, Tone::faint}});
  for (const UnreadLab& lab : screening.unread_labs)
    rows.push_back({{lab.name_as_given + " " + lab.value_as_given, lab.reason}});
  for (const std::string& warning : screening.warnings) rows.push_back({{warning}});
  document.add("Not read", std::move(rows), Tone::caution);
  return document;
}

std::string screening_line(const Screening& screening) {
  std::vector<std::string> parts;
  if (!screening.critical_analytes.empty()) parts.push_back("CRITICAL " + join(screening.critical_analytes));
  std::size_t judged = 0;
  for (std::size_t i = 0; i < screening.risks.size(); ++i) {
    const auto& [name, detail] = screening.risk_details[i];
    const auto risk = screening.risks[i].second;
    if (!risk || detail.outside_population) continue;
    ++judged;
    if (stands_out(*risk, detail))
      parts.push_back(fmt::format("{} {}{}", name, fine_percent(*risk),
                                  detail.drivers.empty() ? "" : " (" + drivers_of(detail) + ")"));
  }
  if (!screening.collectively_abnormal.empty()) parts.push_back("together: " + join(patterns_of(screening)));
  if (parts.empty()) parts.emplace_back(judged == 0 ? "no model applies" : "no raised risk");
  if (!screening.missing_analytes.empty())
    parts.push_back(fmt::format("{} missing", screening.missing_analytes.size()));
  for (const UnreadLab& lab : screening.unread_labs) add_once(parts, "not read: " + lab.name_as_given);
  parts.insert(parts.end(), screening.warnings.begin(), screening.warnings.end());
  return printable(fmt::format("{:<10} {}", screening.id, join(parts, "; ")));
}

std::string screening_csv_header(std::span<const std::string> risks) {
  std::string text = "id";
  for (const std::string& risk : risks) text += "," + files::csv_text(risk);
  for (const std::string& risk : risks) text += "," + files::csv_text(risk + "_drivers");
  return text +
         ",outside_population,collectively_abnormal,critical_analytes,missing_analytes,unread_labs,warnings,error\n";
}

void add_screening_csv(const Screening& screening, std::string& text) {
  text += files::csv_text(screening.id);
  for (const auto& [name, risk] : screening.risks) {
    text += ',';
    if (risk) add_probability(*risk, text);
  }
  std::vector<std::string> outside;
  std::string drivers;
  for (const auto& [name, detail] : screening.risk_details) {
    drivers.clear();
    for (const RiskDriver& driver : detail.drivers) (drivers += driver.test_name) += ' ';
    (text += ',') += files::csv_text(trim(drivers));
    if (detail.outside_population) outside.push_back(name);
  }
  std::vector<std::string> unread;
  for (const UnreadLab& lab : screening.unread_labs)
    unread.push_back(fmt::format("{} {}: {}", lab.name_as_given, lab.value_as_given, lab.reason));
  for (const std::string& cell :
       {join(outside, " "), join(patterns_of(screening), " "), join(screening.critical_analytes, " "),
        join(screening.missing_analytes, " "), join(unread, " | "), join(screening.warnings, " | ")})
    text.append(",").append(files::csv_text(cell));
  text += ",\n";
}

std::string failure_csv(std::string_view id, std::string_view error, std::size_t risks) {
  return files::csv_text(id) + std::string((2 * risks) + 7, ',') + files::csv_text(error) + "\n";
}

}  // namespace noso::report
