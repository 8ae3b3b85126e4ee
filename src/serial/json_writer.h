#pragma once

#include <string>

#include "clinical/enum_names.h"
#include "clinical/members.h"

namespace noso::serial {

// Writes any described type as JSON, with numbers as people write them.
class JsonWriter {
 public:
  explicit JsonWriter(bool indented) : indented_{indented} {}

  template <class T>
  void write(const T& value) {
    if constexpr (std::is_same_v<T, bool>) {
      text_ += value ? "true" : "false";
    } else if constexpr (std::is_arithmetic_v<T>) {
      write_number(static_cast<double>(value));
    } else if constexpr (std::is_enum_v<T>) {
      write_string(name_of(value));
    } else if constexpr (std::is_same_v<T, std::string>) {
      write_string(value);
    } else if constexpr (is_optional<T>) {
      value ? write(*value) : void(text_ += "null");
    } else if constexpr (is_keyed<T>) {
      open('{');
      for (const auto& [name, item] : value) {
        start_member(name);
        write(item);
      }
      close('}');
    } else if constexpr (is_vector<T>) {
      open('[');
      for (const auto& item : value) {
        start_item();
        write(item);
      }
      close(']');
    } else {
      open('{');
      for_each_member(value, [this](std::string_view name, const auto& member) {
        start_member(name);
        this->write(member);
      });
      close('}');
    }
  }

  std::string take() { return std::move(text_); }

 private:
  void write_number(double value);
  void write_string(std::string_view value);
  void open(char bracket);
  void close(char bracket);
  void start_item();
  void start_member(std::string_view name);

  std::string text_;
  std::size_t depth_ = 0;
  bool indented_;
  bool just_opened_ = false;
};

template <class T>
std::string to_json(const T& value, bool indented = false) {
  JsonWriter writer{indented};
  writer.write(value);
  return writer.take();
}

}  // namespace noso::serial
