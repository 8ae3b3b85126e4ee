#include "files/chunks.h"

#include <zlib.h>

#include <memory>
#include <utility>
#include <vector>

#include "clinical/error.h"
#include "clinical/limits.h"

namespace noso::files {
namespace {

class Inflater {
 public:
  explicit Inflater(Chunks packed) : packed_{std::move(packed)} {
    constexpr int gzip_header = 16;
    if (inflateInit2(&stream_, MAX_WBITS + gzip_header) != Z_OK) throw std::bad_alloc{};
  }
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  ~Inflater() { inflateEnd(&stream_); }

  std::string next() {
    stream_.next_out = output_.data();
    stream_.avail_out = static_cast<uInt>(output_.size());
    while (stream_.avail_out == output_.size()) {
      const bool has_input = stream_.avail_in > 0 || refill();
      if (!has_input && !inside_member_) break;
      const int status = inflate(&stream_, Z_NO_FLUSH);
      if (status == Z_BUF_ERROR) throw InputError{"its gzip data is cut short"};
      if (status != Z_OK && status != Z_STREAM_END) throw InputError{"its gzip data is damaged"};
      inside_member_ = status == Z_OK;
      // Files that were joined with cat have several members.
      if (status == Z_STREAM_END) inflateReset(&stream_);
    }
    unpacked_bytes_ += output_.size() - stream_.avail_out;
    check_unpacked(unpacked_bytes_, packed_bytes_ - stream_.avail_in);
    return {output_.begin(), output_.end() - stream_.avail_out};
  }

 private:
  bool refill() {
    const std::string bytes = packed_();
    packed_bytes_ += bytes.size();
    input_.assign(bytes.begin(), bytes.end());
    stream_.next_in = input_.data();
    stream_.avail_in = static_cast<uInt>(input_.size());
    return !input_.empty();
  }

  Chunks packed_;
  z_stream stream_{};
  std::vector<Bytef> input_;
  std::vector<Bytef> output_ = std::vector<Bytef>(chunk_size);
  std::size_t packed_bytes_ = 0;
  std::size_t unpacked_bytes_ = 0;
  bool inside_member_ = false;
};

}  // namespace

Chunks after(std::string first, Chunks rest) {
  return [first = std::move(first), rest = std::move(rest)]() mutable {
    return first.empty() ? rest() : std::exchange(first, "");
  };
}

std::string read_all(const Chunks& chunks, std::size_t most) {
  std::string all;
  for (std::string chunk = chunks(); !chunk.empty(); chunk = chunks()) {
    limits::check_size(all.size() + chunk.size(), most, "what it unpacks to");
    all += chunk;
  }
  return all;
}

void check_unpacked(std::size_t unpacked, std::size_t packed) {
  if (unpacked <= limits::freely_unpacked_bytes) return;
  limits::check_count(unpacked / std::max<std::size_t>(packed, 1), limits::packing_ratio, "times its packed size",
                      "if that is as meant, give it as plain text or CSV");
}

bool is_gzip(std::string_view start) { return start.starts_with("\x1f\x8b"); }

Chunks gunzip(Chunks packed) {
  return [inflater = std::make_shared<Inflater>(std::move(packed))] { return inflater->next(); };
}

}  // namespace noso::files
