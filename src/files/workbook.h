#pragma once

#include "files/zip_archive.h"

namespace noso::files {

// Stands before the text of a cell that is struck through.
inline constexpr std::string_view struck_mark = "(struck out) ";

struct Sheet {
  Chunks csv;  // A line for each of its rows, with dates in ISO 8601
  std::string name;
  std::vector<std::string> others;  // The visible sheets that were passed over
};

// Of an xlsx file. With no name, the first visible sheet that has cells.
Sheet open_sheet(const ZipArchive& workbook, const std::string& name);

}  // namespace noso::files
