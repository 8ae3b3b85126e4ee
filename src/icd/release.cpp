#include "icd/release.h"

#include <fmt/format.h>

#include <numeric>

#include "clinical/error.h"
#include "clinical/limits.h"
#include "clinical/strings.h"
#include "clinical/timestamp.h"
#include "files/zip_archive.h"
#include "icd/xml_readers.h"

namespace noso::icd {
namespace {

// By content, since the names are spelt differently every year.
std::string* place_for(std::string_view xml, ReleaseFiles& files) {
  const std::string start = lower(xml.substr(0, 1500));
  const auto says = [&](std::string_view text) { return start.find(text) != std::string::npos; };
  if (says("<icd10cm.tabular")) return &files.tabular;
  if (!says("<icd10cm.index")) return nullptr;
  if (says("<indexheading")) return says("poisoning") ? &files.drugs : &files.neoplasms;
  return says("external cause") ? &files.external_causes : &files.index;
}

}  // namespace

void ReleaseFiles::add(std::string bytes, std::string_view name) {
  const auto take = [&](std::string xml, std::string_view part) {
    std::string* place = place_for(xml, *this);
    if (place == nullptr) return false;
    if (place == &tabular) named_april = lower(fmt::format("{} {}", name, part)).find("april") != std::string::npos;
    *place = std::move(xml);
    return true;
  };
  if (files::is_gzip(bytes))
    bytes = files::read_all(files::gunzip(files::after(std::move(bytes), [] { return std::string{}; })),
                            limits::file_bytes);
  bool found = false;
  if (files::is_zip(bytes)) {
    const files::ZipArchive archive{std::move(bytes)};
    for (const std::string& part : archive.names()) {
      if (lower(part).ends_with(".xml")) found |= take(files::read_all(archive.open(part), limits::file_bytes), part);
    }
  } else {
    found = take(std::move(bytes), "");
  }
  if (!found) throw InputError{"it holds no ICD-10-CM tabular list or index in CDC's XML"};
}

CodeSet compile_release(const ReleaseFiles& files, const std::string& effective) {
  if (files.tabular.empty()) throw InputError{"the tabular list is not among the files"};
  CodeSet codes;
  const int year = read_tabular(files.tabular, codes);
  const std::string usual = files.named_april ? fmt::format("{}-04-01", year) : fmt::format("{}-10-01", year - 1);
  const auto start = parse_timestamp(effective.empty() ? usual : effective);
  if (!start) throw InputError{fmt::format("'{}' is no date; write it as 2025-10-01", effective)};
  codes.effective = format_timestamp(*start).substr(0, 10);
  codes.expires = fmt::format("{}-10-01", year);
  if (codes.effective >= codes.expires)
    throw InputError{fmt::format("the release of {} ended before {}", year, codes.effective)};
  constexpr auto months = std::to_array({"January", "February", "March", "April", "May", "June", "July", "August",
                                         "September", "October", "November", "December"});
  codes.release =
      fmt::format("{} {}", months.at(std::stoul(codes.effective.substr(5, 2)) - 1), codes.effective.substr(0, 4));
  read_index(files.index, IndexKind::term, codes);
  read_index(files.external_causes, IndexKind::term, codes);
  read_index(files.neoplasms, IndexKind::neoplasm_site, codes);
  read_index(files.drugs, IndexKind::substance, codes);
  return codes;
}

}  // namespace noso::icd
