#pragma once

#include "evaluation/run.h"
#include "llm/settings.h"
#include "report/document.h"

// Small parts that several reports share.
namespace noso::report {

std::string percent(double probability);
std::string with_interval(const evaluation::Metric& metric);
std::vector<Row> text_rows(const std::vector<std::string>& texts, Tone tone = Tone::plain);
std::string usage_text(const Usage& usage);
std::string saved_text(const std::string& run, const std::optional<std::string>& forked_from);
// A run's `agent`, with "offline" for no model.
std::string agent_text(const std::string& agent);

// With what the models cost, if any were asked.
void add_metrics(Document& document, const std::vector<evaluation::Metric>& metrics, const Usage& usage);

struct Contender {
  std::string name;
  std::vector<evaluation::Metric> metrics;
  Usage usage;
  std::size_t failures = 0;
};
// A column for each.
Document side_by_side(const std::vector<Contender>& contenders);

}  // namespace noso::report
