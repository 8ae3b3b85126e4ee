#include "report/figures.h"

#include <fmt/format.h>

#include "clinical/members.h"
#include "clinical/strings.h"

namespace noso::report {

using evaluation::Metric;

std::string percent(double probability) {
  if (probability >= 0.995) return ">99%";
  return probability < 0.005 ? "<1%" : fmt::format("{:.0f}%", probability * 100);
}

std::string with_interval(const Metric& metric) {
  return fmt::format("{:.3f} ({:.2f} to {:.2f})", metric.value, metric.low, metric.high);
}

std::vector<Row> text_rows(const std::vector<std::string>& texts, Tone tone) {
  std::vector<Row> rows;
  rows.reserve(texts.size());
  for (const std::string& text : texts) rows.push_back({{text}, {}, tone, {}});
  return rows;
}

std::string usage_text(const Usage& usage) {
  return fmt::format("Model calls: {} made ({} as repairs), {} cached. Tokens: {} in, {} out.", usage.calls,
                     usage.repairs, usage.cached_calls, usage.input_tokens, usage.output_tokens);
}

std::string saved_text(const std::string& run, const std::optional<std::string>& forked_from) {
  return fmt::format("Saved as run {}{}", run, forked_from ? ", a fork of " + *forked_from : "");
}

std::string agent_text(const std::string& agent) {
  constexpr std::string_view no_model = "none";
  return agent.starts_with(no_model) ? "offline" + agent.substr(no_model.size()) : agent;
}

void add_metrics(Document& document, const std::vector<Metric>& metrics, const Usage& usage) {
  std::vector<Row> rows;
  for (const Metric& metric : metrics)
    rows.push_back({{metric.name, fmt::format("{:.3f}", metric.value),
                     fmt::format("{:.3f} to {:.3f}", metric.low, metric.high), std::to_string(metric.cases)}});
  document.add("Accuracy", std::move(rows), Tone::strong, {"Metric", "Value", "95% interval", "Of"});
  if (usage.calls + usage.cached_calls > 0) document.add("Cost", text_rows({usage_text(usage)}));
}

Document side_by_side(const std::vector<Contender>& contenders) {
  std::vector<std::string> columns{"Metric"};
  std::vector<std::string> names;
  for (const Contender& one : contenders) {
    columns.push_back(agent_text(one.name));
    for (const Metric& metric : one.metrics) add_once(names, metric.name);
  }
  std::vector<Row> rows;
  for (const std::string& name : names) {
    Row& row = rows.emplace_back(Row{{name}});
    for (const Contender& one : contenders) {
      const auto metric = std::ranges::find(one.metrics, name, &Metric::name);
      row.cells.push_back(metric == one.metrics.end() ? "-" : with_interval(*metric));
    }
  }
  const std::size_t first = rows.size();
  for (const Contender& one : contenders) {
    std::size_t at = first;
    const auto add = [&](std::string_view name, std::size_t count) {
      if (at == rows.size()) rows.push_back({{std::string{name}}});
      rows[at++].cells.push_back(std::to_string(count));
    };
    add("failed_cases", one.failures);
    for_each_member(one.usage, add);
  }
  Document document{"Side by side, with 95% intervals", {}, "A case that fails counts as wrong."};
  document.blocks.push_back({.rows = std::move(rows), .columns = std::move(columns), .can_be_split = true});
  return document;
}

}  // namespace noso::report
