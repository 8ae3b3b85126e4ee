#include "formats/hl7.h"

#include <fmt/format.h>

#include <array>
#include <span>

#include "clinical/error.h"
#include "clinical/limits.h"
#include "clinical/strings.h"
#include "clinical/timestamp.h"
#include "clinical/units.h"
#include "formats/fields.h"
#include "formats/hl7_message.h"
#include "formats/ledger.h"
#include "formats/tally.h"

namespace noso::formats {
namespace {

using hl7::Segment;

constexpr std::string_view age_at_collection = "35659-2";

struct Chart {
  Case given;
  Ledger ledger;
  std::string birth_date;
};

std::string first_given(std::initializer_list<std::string> texts) {
  const auto* found = std::ranges::find_if(texts, [](const std::string& text) { return !text.empty(); });
  return found == texts.end() ? "" : *found;
}

// The words of a coded field, or its code if it has none.
std::string coded_text(const Segment& segment, std::size_t field) {
  return first_given({segment.text(field, 2), segment.text(field, 5), segment.text(field, 9), segment.text(field, 1)});
}

std::string specimen_from(const std::string& text) {
  using Code = std::pair<std::string_view, std::string_view>;
  constexpr auto table_0487 = std::to_array<Code>({{"BLD", "blood"},
                                                   {"BLDA", "blood"},
                                                   {"BLDV", "venous blood"},
                                                   {"BLDC", "blood"},
                                                   {"WB", "blood"},
                                                   {"SER", "blood"},
                                                   {"PLAS", "blood"},
                                                   {"UR", "urine"},
                                                   {"URC", "urine"},
                                                   {"STL", "stool"},
                                                   {"PLR", "pleural"},
                                                   {"PRT", "ascitic"},
                                                   {"SNV", "synovial"},
                                                   {"SWT", "sweat"}});
  const auto* found = std::ranges::find(table_0487, text.substr(0, text.find('&')), &Code::first);
  return found == table_0487.end() ? text : std::string{found->second};
}

void read_name(const Segment& result, LabEntry& entry) {
  const bool loinc_second = result.text(3, 6) == "LN" && result.text(3, 3) != "LN";
  const std::string system = result.text(3, 3);
  const bool is_local = system == "L" || system.starts_with("99");
  if (loinc_second || !is_local) entry.loinc_code = result.text(3, loinc_second ? 4 : 1);
  for (const std::size_t component : {loinc_second ? 5U : 2U, 2U, 5U, 9U}) {
    if (!result.text(3, component).empty()) add_once(entry.other_names, result.text(3, component));
  }
  // A local code such as "NA" may mean anything, so it counts only where nothing else names the test.
  entry.test_name = entry.other_names.empty() ? first_given({result.text(3), result.text(3, 4)}) : entry.other_names[0];
  std::erase(entry.other_names, entry.test_name);
}

void read_value(const Segment& result, LabEntry& entry) {
  const std::string type = result.text(2);
  const std::vector<std::string> parts = result.components(5);
  if (type == "SN") {
    entry.value = join(parts, "");
    if (entry.value.starts_with('=')) entry.value.erase(0, 1);
  } else {
    const bool coded = type == "CE" || type == "CWE" || type == "CNE" || type == "CF";
    entry.value = coded ? coded_text(result, 5) : result.whole(5);
    // A bare code is no number.
    if (coded && to_number(entry.value) && result.text(5, 2).empty()) entry.refusal = "a code with no words";
  }
  if (type == "ED" || type == "RP") entry.value = "(an attachment)";
  entry.value_is_number = (type == "NM" || type == "SN") && entry.value.find(',') == std::string::npos;
  const std::string flag = result.text(8);
  if ((flag == "<" || flag == ">") && to_number(entry.value)) entry.value.insert(0, flag);
  if (result.repeats(5) > 1) {
    entry.value = result.whole(5);
    entry.refusal = "several values in one result";
  }
}

std::string unit_of(const Segment& result) {
  const std::string code = result.text(6);
  const std::string next = result.text(6, 2);
  // An unescaped 10^3/uL falls into two components.
  if (code.ends_with("10") && !next.empty() && is_digit(next[0])) return code + "^" + next;
  return code.empty() || (!parse_unit(code) && !next.empty() && parse_unit(next)) ? next : code;
}

class Reader {
 public:
  void read(const hl7::Message& message) {
    ++batch_;
    chart_ = std::string::npos;
    const std::span segments{message};
    for (std::size_t at = 1; at < segments.size();) {
      std::size_t end = at + 1;
      while (end < segments.size() && segments[end].name() != "OBR" && segments[end].name() != "PID") ++end;
      if (segments[at].name() == "PID") choose_patient(segments[at], message.front());
      read_group(segments.subspan(at, end - at));
      at = end;
    }
  }

  std::vector<ParsedCase> take() {
    std::vector<ParsedCase> cases;
    for (Chart& chart : charts_) {
      for (LabEntry& entry : chart.ledger.take()) add_result(chart.given, std::move(entry));
      set_age_from_birth(chart.given, chart.birth_date);
      cases.emplace_back().given = std::move(chart.given);
    }
    return cases;
  }

 private:
  Chart& chart() {
    if (chart_ == std::string::npos) {
      chart_ = charts_.size();
      charts_.emplace_back().given.id = fmt::format("unidentified {}", charts_.size());
    }
    return charts_[chart_];
  }

  void choose_patient(const Segment& patient, const Segment& header) {
    chart_ = std::string::npos;
    const std::string id = first_given({patient.text(3), patient.text(2)});
    const std::string birth_date = hl7::iso_time(patient.text(7));
    const auto sex = sex_from(patient.text(8));
    // Two hospitals may both have a patient 1234.
    auto& namesakes = by_id_[id + "|" + first_given({patient.text(3, 4), header.text(4), header.text(4, 2)})];
    for (const std::size_t known : namesakes) {
      const Chart& other = charts_[known];
      const bool same_birth =
          birth_date.empty() || other.birth_date.empty() || birth_date.substr(0, 10) == other.birth_date.substr(0, 10);
      if (same_birth && (!sex || other.given.patient.sex.value_or(*sex) == *sex)) chart_ = known;
    }
    if (chart_ == std::string::npos && !id.empty()) {
      const std::size_t uses = ++uses_of_id_[id];
      chart().given.id = uses == 1 ? id : fmt::format("{} ({})", id, uses);
      if (uses > 1) {
        chart().given.warnings.push_back(fmt::format(
            "segment {}: the id {} came before with another issuer, birth date or sex, so this is a case of its own",
            patient.number(), id));
      }
      namesakes.push_back(chart_);
      limits::check_count(namesakes.size(), limits::repeats, "patients with one id");
    }
    if (!birth_date.empty()) chart().birth_date = birth_date;
    if (sex) chart().given.patient.sex = sex;
  }

  // An order with its results, or what stands before the first order.
  void read_group(std::span<const Segment> group) {
    LabEntry common;
    std::string order;
    bool cancelled = false;
    if (const Segment& request = group.front(); request.name() == "OBR") {
      common.collected_at = hl7::iso_time(request.text(7));
      common.panel = coded_text(request, 4);
      common.specimen = specimen_from(request.text(15));
      order = first_given({request.text(3), request.text(2)});
      if (!order.empty()) order += "|" + request.text(4) + "|";
      cancelled = request.text(25) == "X";
      if (cancelled && !order.empty()) chart().ledger.withdraw_all(order);
      if (!request.text(13).empty()) add_to_list(chart().given.patient.symptoms, coded_text(request, 13));
    }
    read_specimens(group, common);
    for (const Segment& segment : group) {
      if (segment.name() == "OBX") read_result(segment, common, order, cancelled);
      if (segment.name() == "DG1") read_diagnosis(segment);
    }
  }

  void read_diagnosis(const Segment& diagnosis) {
    Case& given = chart().given;
    const std::string name =
        first_given({diagnosis.text(3, 2), diagnosis.text(4), diagnosis.text(3, 5), diagnosis.text(3, 9)});
    const std::string code = diagnosis.text(3);
    if (!name.empty()) {
      add_to_list(given.patient.medical_history, name);
    } else if (!code.empty()) {
      add_to_list(given.warnings, fmt::format("the diagnosis {} is a code with no words, and was not read", code));
    }
  }

  static void read_specimens(std::span<const Segment> group, LabEntry& common) {
    std::vector<std::string> kinds;
    for (const Segment& segment : group) {
      if (segment.name() != "SPM") continue;
      if (!coded_text(segment, 4).empty()) add_to_list(kinds, specimen_from(coded_text(segment, 4)));
      if (common.collected_at.empty()) common.collected_at = hl7::iso_time(segment.text(17));
    }
    // With several, as in a clearance, only each result's own code or name can tell.
    if (!kinds.empty()) common.specimen = kinds.size() == 1 ? kinds[0] : "";
  }

  void read_result(const Segment& result, LabEntry entry, const std::string& order, bool cancelled) {
    entry.field = fmt::format("segment {}", result.number());
    read_name(result, entry);
    read_value(result, entry);
    entry.unit = unit_of(result);
    set_reference_range(entry, result.whole(7));
    const std::string time = hl7::iso_time(result.text(14));
    if (parse_timestamp(time) || entry.collected_at.empty()) entry.collected_at = time;
    const std::string code = first_given({result.text(3), result.text(3, 4), entry.test_name});
    const std::string key = fmt::format("{}{}|{}|{}", order.empty() ? "|" + entry.collected_at + "|" : order, code,
                                        result.text(3, 4), result.whole(4));
    tally_.add(entry);
    limits::check_size(key.size(), limits::name_bytes, "the code of an order or a test");
    const Standing standing = cancelled ? Standing::withdrawn : standing_from(result.text(11));
    const auto age = entry.loinc_code == age_at_collection ? age_from(entry.value + entry.unit) : std::nullopt;
    if (age && standing != Standing::withdrawn) {
      chart().given.patient.age = age;
    } else if (result.text(11) == "U" && entry.value.empty()) {
      chart().ledger.confirm(key);
    } else {
      // A segment that ends at its value may have lost digits or its status.
      if (result.text(11).empty() && entry.unit.empty() && result.text(2) == "NM")
        entry.refusal = "it has neither unit nor status, so it may be cut short";
      chart().ledger.add(std::move(entry), standing, key, batch_);
    }
  }

  Tally tally_ = Tally::of_file();
  std::vector<Chart> charts_;
  std::map<std::string, std::vector<std::size_t>> by_id_;
  std::map<std::string, std::size_t> uses_of_id_;
  std::size_t chart_ = std::string::npos;
  std::size_t batch_ = 0;
};

}  // namespace

std::vector<ParsedCase> read_hl7(std::string_view text, std::vector<std::string>& warnings) {
  hl7::Batch batch = hl7::cut_messages(text);
  warnings.insert(warnings.end(), batch.warnings.begin(), batch.warnings.end());
  // A correction must come after what it corrects, even in files that were joined out of order.
  const auto sent = [](const hl7::Message& message) { return parse_timestamp(hl7::iso_time(message.front().text(7))); };
  std::vector<std::pair<std::optional<double>, std::size_t>> order;
  for (std::size_t i = 0; i < batch.messages.size(); ++i) order.emplace_back(sent(batch.messages[i]), i);
  if (std::ranges::all_of(order, [](const auto& one) { return one.first.has_value(); })) std::ranges::sort(order);
  Reader reader;
  for (const auto& [time, index] : order) reader.read(batch.messages[index]);
  std::vector<ParsedCase> cases = reader.take();
  if (cases.empty()) throw InputError{"its HL7 messages hold no patient (PID) and no result (OBX)"};
  return cases;
}

}  // namespace noso::formats
