#include <fmt/format.h>

#include "cli/console.h"
#include "clinical/error.h"
#include "clinical/strings.h"
#include "icd/download.h"
#include "report/coding_report.h"

namespace noso::cli {
namespace {

template <class Look>
auto look_up(const Arguments& arguments, const Look& look) {
  const Engine engine{arguments.overlays};
  const Coder coder = engine.coder(arguments.store, arguments.date);
  auto found = look(coder);
  complain(coder.warnings());
  print_result(found, arguments.format, [&] { return report::icd_report(found); });
  return found;
}

int add_release(const icd::ReleaseFiles& files, const Arguments& arguments) {
  const ImportedRelease added = Engine::import_release(files, arguments.effective, arguments.store);
  print_result(added, arguments.format, [&] {
    return report::Document{
        fmt::format("Imported the {} release, in force from {}: {} billable codes and {} lines of index.",
                    added.release, added.effective, added.billable_codes, added.index_lines)};
  });
  return exit_ok;
}

}  // namespace

int icd_show(const Arguments& arguments) {
  look_up(arguments, [&](const Coder& coder) { return coder.describe(arguments.words.front()); });
  return exit_ok;
}

int icd_search(const Arguments& arguments) {
  look_up(arguments, [&](const Coder& coder) { return coder.search(join(arguments.words, " ")); });
  return exit_ok;
}

int icd_validate(const Arguments& arguments) {
  return look_up(arguments, [&](const Coder& coder) { return coder.validate(codes_in(arguments.words)); }).valid
             ? exit_ok
             : exit_some_failed;
}

int icd_releases(const Arguments& arguments) {
  const std::vector<Release> releases = Engine::releases(arguments.store);
  print_result(releases, arguments.format, [&] {
    std::vector<report::Row> rows;
    for (const Release& one : releases)
      rows.push_back({{one.release, one.effective, one.built_in ? "built in" : "imported"}});
    report::Document document;
    document.add("", std::move(rows), report::Tone::strong, {"Release", "In force from", "Source"});
    return document;
  });
  return exit_ok;
}

int icd_import(const Arguments& arguments) {
  icd::ReleaseFiles files;
  for (const std::string& path : arguments.files) {
    std::string bytes = Input{path}.read_all();
    try {
      files.add(std::move(bytes), std::filesystem::path{path}.filename().string());
    } catch (const InputError& error) {
      throw InputError{fmt::format("{}: {}", path, error.what())};
    }
  }
  return add_release(files, arguments);
}

int icd_update(const Arguments& arguments) {
  show_progress("downloading");
  const icd::ReleaseFiles files = icd::download_release(
      arguments.url.empty() ? std::string{icd::cdc_releases} : arguments.url, service::day_of(arguments.date));
  show_progress("");
  return add_release(files, arguments);
}

}  // namespace noso::cli
