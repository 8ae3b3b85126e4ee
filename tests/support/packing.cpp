#include "support/packing.h"

#include <zip.h>
#include <zlib.h>

#include "support/support.h"

namespace noso::test {

std::string gzipped(const std::string& text) {
  const TemporaryFolder folder;
  gzFile file = gzopen((folder.path() / "t").c_str(), "wb");
  gzwrite(file, text.data(), static_cast<unsigned>(text.size()));
  gzclose(file);
  return read_file(folder.path() / "t");
}

std::string zipped(const std::map<std::string, std::string>& parts) {
  const TemporaryFolder folder;
  zip_t* archive = zip_open((folder.path() / "t").c_str(), ZIP_CREATE, nullptr);
  for (const auto& [name, bytes] : parts)
    zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
  zip_close(archive);
  return read_file(folder.path() / "t");
}

}  // namespace noso::test
