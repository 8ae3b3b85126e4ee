#include "formats/records.h"

#include <fmt/format.h>

#include "clinical/error.h"
#include "clinical/limits.h"
#include "clinical/strings.h"
#include "files/encoding.h"
#include "formats/fhir.h"
#include "formats/hl7.h"
#include "formats/hl7_message.h"
#include "formats/json_pieces.h"

namespace noso::formats {
namespace {

void refuse_other_formats(std::string_view text) {
  if (text.starts_with("%PDF") || text.starts_with("{\\rtf"))
    throw InputError{"it is a formatted document; save it as plain text"};
  if (text.starts_with("<?xml") ||
      (text.starts_with('<') && text.substr(0, 200).find("xmlns=") != std::string_view::npos))
    throw InputError{"XML is not read; give FHIR as JSON, and HL7 v2 with its usual delimiters"};
}

// Whether this much of a file tells its kind, and whether its JSON comes by the line.
bool shows_kind(std::string_view buffered) {
  const std::string_view start = trim(buffered);
  if (start.size() >= files::chunk_size && !start.starts_with('{')) return true;
  return start.find('\n') != std::string_view::npos || (buffered.ends_with('\n') && is_whole_object(start));
}

}  // namespace

template <class Work>
auto RecordReader::naming_file(const Work& work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw InputError{fmt::format("{}: {}", file_, error.what())};
  }
}

RecordReader::RecordReader(std::istream& input, std::string file, InputOptions options,
                           const knowledge::Knowledge& knowledge)
    : file_{std::move(file)}, options_{std::move(options)} {
  naming_file([&] {
    input_ = std::make_unique<files::TextInput>(input, options_.sheet);
    warnings_ = input_->warnings();
    start(knowledge);
  });
}

void RecordReader::start(const knowledge::Knowledge& knowledge) {
  for (bool more = true; more && !shows_kind(input_->buffered());) {
    const std::size_t had = input_->buffered().size();
    more = input_->peek(had + 1 + (had < files::chunk_size ? 0 : had)).size() > had;
  }
  const std::string_view start = trim(input_->buffered());
  if (start.empty() && !options_.empty_is_note) throw InputError{"it is empty"};
  refuse_other_formats(start);
  by_line_ = is_whole_object(start.substr(0, start.find('\n')));
  if (hl7::is_hl7(start)) {
    kind_ = FileKind::hl7;
    for (ParsedCase& parsed : read_hl7(files::to_utf8(input_->rest()), warnings_)) add(std::move(parsed));
  } else if (!start.empty() && !start.starts_with('{')) {
    table_ = Table::open(*input_, file_, options_, knowledge);
  }
  table_ ? start_table() : start_json();
  is_batch_ |= count_ > 1;
  // Fitting marks its label columns in the same way.
  if (!table_ && std::ranges::any_of(options_.map, [](const auto& pair) { return pair.second != "label"; }))
    warnings_.emplace_back("--map was not used, since this is no table; an overlay can give an analyte more aliases");
}

void RecordReader::start_json() {
  if (kind_ == FileKind::hl7) return;
  kind_ = FileKind::json;
  if (by_line_) {
    refill();
  } else {
    if (const std::string_view start = input_->peek(limits::text_bytes + 1);
        start.size() > limits::text_bytes && bare_json(start).empty())
      throw limits::Exceeded{limits::over_size(limits::text_bytes, "the note")};
    const std::string text = files::to_utf8(input_->rest());
    const std::string json = bare_json(text);
    if (json.empty()) {
      kind_ = FileKind::note;
      add(text, 1);
      ready_.back().is_json = false;
      return;
    }
    const JsonPieces pieces = cut_json(json);
    if (pieces.texts.empty()) throw InputError{"it holds no case"};
    for (const auto& [piece, line] : pieces.texts) add(piece, line);
    if (pieces.is_cut_short) ready_.back().error = "the list is cut short";
    is_batch_ = pieces.is_list;
  }
  if (!is_fhir(ready_.front())) return;
  kind_ = FileKind::fhir;
  std::vector<Record> resources;
  std::size_t bytes = 0;
  std::size_t values = 0;
  for (; !ready_.empty(); refill()) {
    const std::string& text = resources.emplace_back(std::move(ready_.front())).text;
    ready_.pop_front();
    bytes += text.size();
    values += count_values(text);
    constexpr std::string_view advice = "split it by patient";
    limits::check_size(bytes, limits::file_bytes, "its FHIR", advice);
    limits::check_count(values, limits::json_values, "JSON values", advice);
    limits::check_count(resources.size(), limits::file_items, "resources", advice);
  }
  count_ = 0;
  is_batch_ = false;
  for (ParsedCase& parsed : read_fhir(resources, warnings_)) add(std::move(parsed));
}

void RecordReader::start_table() {
  const Layout& layout = table_->layout();
  kind_ = layout.is_long ? FileKind::long_table : FileKind::wide_table;
  is_batch_ = !layout.is_long || layout.column_of(Role::id) != no_column;
  std::vector<std::string> unread;
  for (const Column& column : layout.columns) {
    if (column.role == Role::unknown && !column.header.empty()) unread.push_back(column.header);
  }
  if (!unread.empty() && layout.has_content()) {
    warnings_.push_back(fmt::format("columns not read: {}{}; 'noso inspect' helps to name them with --map",
                                    join(unread),
                                    is_batch_ ? "" : "; none names the patient, so all rows are taken as one's"));
  }
}

void RecordReader::require_readable_table() const {
  if (table_->layout().has_content()) return;
  throw InputError{
      "no column is known to hold results or notes; 'noso inspect' shows the columns, and --map names them, as in "
      "--map Hgb_1=hemoglobin"};
}

void RecordReader::add(std::string_view text, std::size_t line) {
  ready_.push_back({std::string{text}, true, file_, line, ++count_, "", nullptr, options_.date_order});
}

void RecordReader::add(ParsedCase parsed) {
  if (!parsed.error.empty() && !parsed.is_malformed) parsed.error = file_ + ": " + parsed.error;
  add("", 0);
  ready_.back().gathered = std::make_shared<const ParsedCase>(std::move(parsed));
}

void RecordReader::refill() {
  while (by_line_ && ready_.empty() && !input_->peek_line().empty()) {
    const std::string_view line = input_->peek_line();
    input_->skip(line.size());
    ++line_;
    if (trim(line).empty() || line == "\x1a") continue;
    add("", line_);
    try {
      ready_.back().text = files::to_utf8(line.substr(0, line.find('\n')));
    } catch (const InputError& error) {
      ready_.back().error = error.what();
    }
  }
  if (!table_) return;
  require_readable_table();
  if (!patients_) patients_ = std::make_unique<PatientRows>(*table_);
  if (patients_->patients() == 0) throw InputError{"it has headers, but no rows"};
  if (auto parsed = patients_->next()) add(std::move(*parsed));
}

std::optional<Record> RecordReader::next() {
  if (ready_.empty()) naming_file([&] { refill(); });
  if (ready_.empty()) return std::nullopt;
  Record record = std::move(ready_.front());
  ready_.pop_front();
  return record;
}

std::vector<Row> RecordReader::next_rows(std::size_t most) {
  return naming_file([&] {
    require_readable_table();
    table_->require_clear_dates();
    std::vector<Row> rows;
    while (rows.size() < most) {
      auto row = table_->next();
      if (!row) break;
      rows.push_back(std::move(*row));
    }
    count_ += rows.size();
    if (count_ == 0) throw InputError{"it has headers, but no rows"};
    return rows;
  });
}

std::vector<std::string> RecordReader::take_warnings() {
  std::vector<std::string> all = std::exchange(warnings_, {});
  for (std::string& warning : table_ ? table_->take_warnings() : std::vector<std::string>{})
    all.push_back(std::move(warning));
  for (std::string& warning : all) warning = fmt::format("{}: {}", file_, warning);
  return all;
}

}  // namespace noso::formats
