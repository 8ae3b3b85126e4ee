#pragma once

#include <functional>
#include <string>

namespace noso::files {

// Gives the next piece of a stream of bytes, and an empty one at its end. Throws InputError for damage.
using Chunks = std::function<std::string()>;

inline constexpr std::size_t chunk_size = std::size_t{64} * 1024;

// `first`, then all of `rest`.
Chunks after(std::string first, Chunks rest);
// Throws limits::Exceeded past `most` bytes.
std::string read_all(const Chunks& chunks, std::size_t most);
// Throws limits::Exceeded for what unpacks to far more than any real file does.
void check_unpacked(std::size_t unpacked, std::size_t packed);

bool is_gzip(std::string_view start);
Chunks gunzip(Chunks packed);

}  // namespace noso::files
