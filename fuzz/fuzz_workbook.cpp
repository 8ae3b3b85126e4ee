// The parts of an xlsx file, one a line. They are zipped here, since a change to a zip only breaks its checksum.

#include <zip.h>

#include <array>

#include "checks.h"
#include "clinical/strings.h"

void noso::fuzz::try_input(const std::string& bytes) {
  constexpr std::array names{"xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/styles.xml", "xl/sharedStrings.xml",
                             "xl/sheet.xml"};
  const std::vector<std::string_view> parts = split(bytes, '\n');
  zip_source_t* buffer = zip_source_buffer_create(nullptr, 0, 0, nullptr);
  zip_source_keep(buffer);
  zip_t* archive = zip_open_from_source(buffer, ZIP_TRUNCATE, nullptr);
  for (std::size_t i = 0; i < std::min(names.size(), parts.size()); ++i) {
    zip_file_add(archive, names.at(i), zip_source_buffer(archive, parts[i].data(), parts[i].size(), 0), 0);
    zip_set_file_compression(archive, i, ZIP_CM_STORE, 0);
  }
  zip_close(archive);
  std::string zipped(bytes.size() + 4096, '\0');
  zip_source_open(buffer);
  zipped.resize(static_cast<std::size_t>(zip_source_read(buffer, zipped.data(), zipped.size())));
  zip_source_close(buffer);
  zip_source_free(buffer);
  check_file(zipped, "workbook");
}
