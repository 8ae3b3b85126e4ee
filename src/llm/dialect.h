#pragma once

#include <boost/json/value.hpp>

#include "llm/settings.h"
#include "net/http.h"

// What differs between providers: addresses, requests, replies and errors.
namespace noso::llm {

struct Dialect {
  std::string_view base_url;
  std::string_view key_variable;
  bool is_local = false;  // It needs no key, and holds the model to a grammar, bounds included
  std::string_view length_field = "max_tokens";
};
const Dialect& dialect_of(Provider provider);

// A choice with nothing left open.
struct Endpoint {
  ModelChoice choice;
  std::string key;
};

struct Conversation {
  std::string name;  // Of its schema
  std::string system;
  std::vector<std::string> turns;  // The user's first, and then by turns
  boost::json::object schema;
};

net::Request request_for(const Conversation& conversation, const Endpoint& endpoint, double timeout);
// For the models that a local server has.
net::Request listing_request(const Endpoint& endpoint);

struct Reply {
  std::string text;
  std::string failure;  // A refusal, a cut, or no text
  std::size_t input_tokens = 0;
  std::size_t output_tokens = 0;
};
Reply reply_in(const net::Response& response, const net::Request& request, Provider provider);

// A key, a bill, a model or an address that no later request will fare better with.
bool is_lasting(const net::Response& failure);
// Without the key, which some services repeat.
std::string describe_failure(const net::Response& failure, const Endpoint& endpoint);

}  // namespace noso::llm
