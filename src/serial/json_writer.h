#pragma once

#include <array>
#include <cstdint>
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
      write_flag(value);
    } else if constexpr (std::is_arithmetic_v<T>) {
      write_number(static_cast<double>(value));
    } else if constexpr (std::is_enum_v<T>) {
      write_string(name_of(value));
    } else if constexpr (std::is_same_v<T, std::string>) {
      write_string(value);
    } else if constexpr (is_optional<T>) {
      value ? write(*value) : write_null();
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
      boost::mp11::mp_for_each<MembersOf<T>>([&](auto member) {
        this->start_field(key_of<decltype(member)>);
        this->write(value.*member.pointer);
      });
      close('}');
    }
  }

  std::string take();

 private:
  // A member's name with its quotes and colon. All are of one size, so that copying one takes no branch.
  struct Key {
    std::array<char, 47> text{'"'};
    std::uint8_t size = 1;

    consteval explicit Key(std::string_view name) {
      for (const char c : name) text.at(size++) = c;
      text.at(size++) = '"';
      text.at(size++) = ':';
    }
  };
  template <class Member>
  static constexpr Key key_of{Member::name};

  char* extend(std::size_t count);
  void put(std::string_view text);
  void put_line_break();
  void put_escaped(char c);
  void write_null();
  void write_flag(bool value);
  void write_number(double value);
  void write_string(std::string_view value);
  void open(char bracket);
  void close(char bracket);
  void start_item();
  void start_member(std::string_view name);
  void start_field(const Key& key);

  std::string text_;  // Longer than what is written, so that most writes only copy
  std::size_t written_ = 0;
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
