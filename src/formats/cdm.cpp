#include "formats/cdm.h"

#include <fmt/format.h>

#include <functional>

#include "clinical/error.h"
#include "clinical/limits.h"
#include "clinical/strings.h"
#include "files/csv.h"
#include "files/whole_file.h"
#include "formats/chart.h"
#include "formats/json_reader.h"

namespace noso::formats {
namespace {

namespace fs = std::filesystem;
using CdmRow = std::vector<std::string>;

// The header's names hold none of these, so the first is the delimiter.
char delimiter_of(std::string_view text) {
  const std::size_t at = text.find_first_of(",;\t");
  return at == std::string_view::npos ? ',' : text[at];
}

// Calls `take` with the cells of the named columns. A column that ends in "?" may be absent.
void read_table(const fs::path& path, const CdmRow& columns, const std::function<void(const CdmRow&)>& take) {
  const std::string text = files::read_text(path, limits::file_bytes);
  const char delimiter = delimiter_of(text);
  std::vector<std::size_t> places;
  std::size_t width = 0;
  std::size_t line = 1;
  for (std::string_view rest = text; !trim(rest).empty();) {
    const std::string_view written = rest.substr(0, files::row_end(rest, delimiter));
    const files::Cells cells{written, delimiter};
    const std::string place = fmt::format("{}:{}", path.string(), line);
    rest.remove_prefix(
        std::min(rest.size(), written.size() + (rest.substr(written.size()).starts_with("\r\n") ? 2 : 1)));
    line += 1 + static_cast<std::size_t>(std::ranges::count(written, '\n'));
    if (cells.has_unclosed_quote()) throw InputError{place + ": a quote is never closed"};
    if (cells.filled() == 0) continue;
    CdmRow row;
    if (width > 0) {
      if (cells.used() > width)
        throw InputError{fmt::format("{}: it has {} cells, and the header {}", place, cells.used(), width)};
      for (const std::size_t at : places) row.emplace_back(cells[at]);
      take(row);
      continue;
    }
    for (width = 0; width < cells.size(); ++width) row.push_back(lower(cells[width]));
    for (const std::string& column : columns) {
      places.push_back(
          static_cast<std::size_t>(std::ranges::find(row, column.substr(0, column.find('?'))) - row.begin()));
      if (places.back() == width && !column.ends_with('?'))
        throw InputError{fmt::format("{}: it has no column '{}'", place, column)};
    }
  }
}

// pandas writes a column of whole numbers with a gap in it as 51301.0, and a spreadsheet may write 51,301.
std::string plain_id(const std::string& id) {
  return replace_all(id.ends_with(".0") ? id.substr(0, id.size() - 2) : id, ",", "");
}

class Folder {
 public:
  explicit Folder(fs::path folder) : folder_{std::move(folder)} {}

  std::vector<ParsedCase> read() {
    read_table(folder_ / cdm_histories, {"hadm_id", "hpi"}, [&](const CdmRow& row) {
      if (positions_.try_emplace(plain_id(row[0]), cases_.size()).second) cases_.push_back({{plain_id(row[0])}});
      cases_[positions_[plain_id(row[0])]].given.passages.push_back({"history", row[1]});
    });
    if (cases_.empty()) throw InputError{(folder_ / cdm_histories).string() + ": it holds no admission"};
    each("physical_examination.csv", {"hadm_id", "pe"},
         [](ParsedCase& one, const CdmRow& row) { one.given.passages.push_back({"physical_examination", row[1]}); });
    read_results();
    read_truth();
    return std::move(cases_);
  }

 private:
  [[nodiscard]] bool has(const std::string& name) const {
    std::error_code ignored;
    return fs::exists(folder_ / name, ignored);
  }

  void each(const std::string& name, const CdmRow& columns,
            const std::function<void(ParsedCase&, const CdmRow&)>& take) {
    if (!has(name)) return;
    read_table(folder_ / name, columns, [&](const CdmRow& row) {
      if (const auto found = positions_.find(plain_id(row[0])); found != positions_.end())
        take(cases_[found->second], row);
    });
  }

  static void add_report(ParsedCase& one, const std::string& name, const std::string& text) {
    const std::string field = "test_results." + replace_all(name, ".", " ");
    // A later report of one kind may follow the treatment, and give the answer away.
    if (std::ranges::count(one.given.passages, field, &Passage::field) == 0)
      one.given.passages.push_back({field, fmt::format("{}: {}", name, text)});
  }

  void read_results() {
    std::map<std::string, CdmRow> items;
    if (has("laboratory_tests.csv") || has("microbiology.csv"))
      read_table(folder_ / "lab_test_mapping.csv", {"itemid", "label", "fluid?"},
                 [&](const CdmRow& row) { items.try_emplace(plain_id(row[0]), row); });
    const auto item = [&](const std::string& id) {
      return items.try_emplace(plain_id(id), CdmRow{id, "item " + id, ""}).first->second;
    };
    each("laboratory_tests.csv", {"hadm_id", "itemid", "valuestr", "ref_range_lower?", "ref_range_upper?"},
         [&](ParsedCase& one, const CdmRow& row) {
           // A lower limit alone would make every high value normal.
           const bool has_range = !row[4].empty();
           one.given.results.push_back({.test_name = item(row[1])[1],
                                        .value = row[2],
                                        .specimen = item(row[1])[2],
                                        .reference_low = has_range ? row[3] : "",
                                        .reference_high = row[4],
                                        .field = "laboratory_tests"});
         });
    each("microbiology.csv", {"hadm_id", "test_itemid", "valuestr"},
         [&](ParsedCase& one, const CdmRow& row) { add_report(one, item(row[1])[1], row[2]); });
    each("radiology_reports.csv", {"hadm_id", "modality", "region", "text"},
         [](ParsedCase& one, const CdmRow& row) { add_report(one, row[1] + " " + row[2], row[3]); });
  }

  void read_truth() {
    const auto note = [&](const char* file, const char* column, std::string Labels::* member) {
      each(file, {"hadm_id", column}, [&](ParsedCase& one, const CdmRow& row) { one.labels.*member += row[1] + "\n"; });
    };
    note("discharge_diagnosis.csv", "discharge_diagnosis", &Labels::discharge_diagnoses);
    note("icd_diagnosis.csv", "icd_diagnosis", &Labels::discharge_diagnoses);
    note("discharge_procedures.csv", "discharge_procedure", &Labels::procedures);
    note("icd_procedures.csv", "icd_title", &Labels::procedures);
    if (!has("pathology_ids.json")) return;
    const fs::path path = folder_ / "pathology_ids.json";
    const boost::json::value lists = parse_json({files::read_text(path), true, path.string()});
    if (!lists.is_object()) throw InputError{path.string() + ": expected a list of admissions under each disease"};
    for (const auto& [pathology, ids] : lists.get_object()) {
      for (const boost::json::value& id : as_list(ids)) {
        if (const auto found = positions_.find(scalar_text(id)); found != positions_.end())
          cases_[found->second].labels.diagnoses.emplace_back(pathology);
      }
    }
  }

  fs::path folder_;
  std::vector<ParsedCase> cases_;
  std::map<std::string, std::size_t> positions_;
};

}  // namespace

std::vector<ParsedCase> read_cdm_folder(const fs::path& folder) { return Folder{folder}.read(); }

}  // namespace noso::formats
