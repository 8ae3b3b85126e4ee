#include "files/zip_archive.h"

#include <fmt/format.h>
#include <zip.h>

#include "clinical/error.h"
#include "clinical/limits.h"

namespace noso::files {

struct ZipArchive::State {
  std::string bytes;
  std::size_t unpacked = 0;
  std::unique_ptr<zip_t, void (*)(zip_t*)> archive{nullptr, zip_discard};
};

bool is_zip(std::string_view start) { return start.starts_with("PK\x03\x04"); }

ZipArchive::ZipArchive(std::string bytes) : state_{std::make_shared<State>()} {
  state_->bytes = std::move(bytes);
  zip_source_t* source = zip_source_buffer_create(state_->bytes.data(), state_->bytes.size(), 0, nullptr);
  if (source == nullptr) throw std::bad_alloc{};
  state_->archive.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
  if (!state_->archive) {
    zip_source_free(source);
    throw InputError{"it starts as a zip file, but is cut short or damaged"};
  }
  limits::check_count(static_cast<std::size_t>(zip_get_num_entries(state_->archive.get(), 0)), limits::zip_parts,
                      "files in a zip");
}

std::size_t ZipArchive::size() const { return state_->bytes.size(); }

std::vector<std::string> ZipArchive::names() const {
  std::vector<std::string> all;
  for (zip_int64_t i = 0; i < zip_get_num_entries(state_->archive.get(), 0); ++i) {
    if (const char* name = zip_get_name(state_->archive.get(), static_cast<zip_uint64_t>(i), 0)) all.emplace_back(name);
  }
  return all;
}

bool ZipArchive::has(const std::string& name) const {
  return zip_name_locate(state_->archive.get(), name.c_str(), ZIP_FL_NOCASE) >= 0;
}

Chunks ZipArchive::open(const std::string& name) const {
  zip_file_t* opened = zip_fopen(state_->archive.get(), name.c_str(), ZIP_FL_NOCASE);
  if (opened == nullptr)
    throw InputError{fmt::format("its part '{}' cannot be read: {}", name, zip_strerror(state_->archive.get()))};
  const std::shared_ptr<zip_file_t> file{opened, [keeps_alive = state_](zip_file_t* done) { zip_fclose(done); }};
  return [file, name, state = state_] {
    std::string chunk(chunk_size, '\0');
    const zip_int64_t size = zip_fread(file.get(), chunk.data(), chunk.size());
    if (size < 0) throw InputError{fmt::format("its part '{}' is damaged", name)};
    chunk.resize(static_cast<std::size_t>(size));
    state->unpacked += chunk.size();
    check_unpacked(state->unpacked, state->bytes.size());
    return chunk;
  };
}

}  // namespace noso::files
