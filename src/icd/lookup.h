#pragma once

#include "icd/code_set.h"

namespace noso {

struct CodeTitle {
  std::string code;
  std::string title;
  bool billable = false;
};
BOOST_DESCRIBE_STRUCT(CodeTitle, (), (code, title, billable))

struct CodeNote {
  icd::NoteKind kind = icd::NoteKind::note;
  std::string from;  // The code itself, or the heading that it inherits the note from
  std::string text;
};
BOOST_DESCRIBE_STRUCT(CodeNote, (), (kind, from, text))

struct CodeDescription {
  std::string code;
  std::string title;
  bool billable = false;
  std::vector<CodeTitle> ancestors;  // From the chapter down
  std::vector<CodeTitle> children;   // Or the code with each of its 7th characters
  std::vector<CodeNote> notes;
  std::string release;
};
BOOST_DESCRIBE_STRUCT(CodeDescription, (), (code, title, billable, ancestors, children, notes, release))

enum class CodeProblemKind : std::uint8_t { unknown, not_billable, duplicate, excludes1, missing_companion, sequence };
BOOST_DESCRIBE_ENUM(CodeProblemKind, unknown, not_billable, duplicate, excludes1, missing_companion, sequence)

struct CodeProblem {
  std::string code;
  CodeProblemKind kind = CodeProblemKind::unknown;
  bool is_error = true;  // Else it depends on what the note says
  std::string message;
};
BOOST_DESCRIBE_STRUCT(CodeProblem, (), (code, kind, is_error, message))

struct CodeValidation {
  bool valid = true;
  std::vector<CodeTitle> codes;
  std::vector<CodeProblem> problems;
  std::string release;
};
BOOST_DESCRIBE_STRUCT(CodeValidation, (), (valid, codes, problems, release))

struct CodeNode : CodeTitle {
  std::string parent;  // Empty for a chapter
  bool given = false;
};
BOOST_DESCRIBE_STRUCT(CodeNode, (CodeTitle), (parent, given))

// A note that holds for one code, and names another.
struct CodeLink {
  std::string from;
  std::string to;
  icd::NoteKind kind = icd::NoteKind::note;
  std::string text;
};
BOOST_DESCRIBE_STRUCT(CodeLink, (), (from, to, kind, text))

struct CodeTree {
  std::vector<CodeNode> nodes;  // Each after its parent
  std::vector<CodeLink> links;
  CodeValidation validation;
};
BOOST_DESCRIBE_STRUCT(CodeTree, (), (nodes, links, validation))

namespace icd {

CodeTitle titled(Code code, const CodeSet& codes);
// An entry's children, or a leaf with each of its 7th characters.
std::vector<Code> choices_under(Id entry, const CodeSet& codes);
// Why it is no code, with the nearest ones that are.
std::string unknown_code_message(std::string_view written, const CodeSet& codes);
// Throws InputError for an unknown code.
CodeDescription describe(std::string_view written, const CodeSet& codes);
CodeValidation validate(std::span<const std::string> written, const CodeSet& codes);
// The paths to some codes, and the notes that join them. An unknown code is only among the problems.
CodeTree tree_of(std::span<const std::string> written, const CodeSet& codes);

}  // namespace icd
}  // namespace noso
