#include "icd/download.h"

#include <fmt/format.h>

#include "clinical/error.h"
#include "clinical/strings.h"
#include "net/http.h"
#include "net/url.h"

namespace noso::icd {
namespace {

std::vector<std::string> links_in(const std::string& url) {
  const std::string page = net::download(url);
  const std::string small = lower(page);
  constexpr std::string_view opening = "href=\"";
  std::vector<std::string> links;
  for (std::size_t at = small.find(opening); at != std::string::npos; at = small.find(opening, at)) {
    at += opening.size();
    links.push_back(replace_all(page.substr(at, page.find('"', at) - at), " ", "%20"));
  }
  return links;
}

std::string last_part(std::string link) {
  if (link.ends_with('/')) link.pop_back();
  return lower(link.substr(link.rfind('/') + 1));
}

std::string as_folder(const std::string& url) { return url.ends_with('/') ? url : url + "/"; }

// The names are spelt differently every year, so they are matched by their words.
std::string zip_in_force(const std::string& listing, const std::string& day) {
  const int month = std::stoi(day.substr(5, 2));
  const std::string year = std::to_string(std::stoi(day.substr(0, 4)) + (month >= 10 ? 1 : 0));
  const std::vector<std::string> folders = links_in(listing);
  for (const bool is_update : {true, false}) {
    if (is_update && (month < 4 || month >= 10)) continue;
    for (const std::string& link : folders) {
      const std::string name = last_part(link);
      if (is_update ? !name.starts_with(year) || name == year : name != year) continue;
      const std::string folder = as_folder(net::resolve_url(listing, link));
      for (const std::string& file : links_in(folder)) {
        if (last_part(file).ends_with(".zip") && last_part(file).find("table") != std::string::npos)
          return net::resolve_url(folder, file);
      }
    }
  }
  throw InputError{fmt::format(
      "{}: no zip of the tables for {} was found; download it, and give it to 'noso icd import'", listing, year)};
}

}  // namespace

ReleaseFiles download_release(const std::string& url, const std::string& day) {
  const std::string zip = lower(url).ends_with(".zip") ? url : zip_in_force(as_folder(url), day);
  ReleaseFiles files;
  files.add(net::download(zip), replace_all(lower(zip), "-update", "-april"));
  return files;
}

}  // namespace noso::icd
