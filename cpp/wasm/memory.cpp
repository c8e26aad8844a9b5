// The compiler copies and clears structs through these. WebAssembly's own memory.copy and
// memory.fill leave compiled code on each use, which costs more than a small struct is worth.
#include <cstddef>
#include <cstdint>

namespace {
using Word __attribute__((vector_size(16), may_alias, aligned(1))) = std::uint64_t;
}

// The last word may overlap the one before it, which saves a loop over the remaining bytes.

extern "C" __attribute__((no_builtin)) void* memcpy(void* to, const void* from, std::size_t size) {
  auto* sink = static_cast<char*>(to);
  const auto* source = static_cast<const char*>(from);
  const auto copyWord = [&](std::size_t at) {
    *reinterpret_cast<Word*>(sink + at) = *reinterpret_cast<const Word*>(source + at);
  };
  if (size < sizeof(Word)) {
    while (size-- > 0) sink[size] = source[size];
    return to;
  }
  for (std::size_t at = 0; at + sizeof(Word) < size; at += sizeof(Word)) copyWord(at);
  copyWord(size - sizeof(Word));
  return to;
}

extern "C" __attribute__((no_builtin)) void* memset(void* to, int value, std::size_t size) {
  auto* sink = static_cast<char*>(to);
  if (size < sizeof(Word)) {
    while (size-- > 0) sink[size] = static_cast<char>(value);
    return to;
  }
  const Word word = Word{} + static_cast<unsigned char>(value) * 0x0101010101010101ULL;
  for (std::size_t at = 0; at + sizeof(Word) < size; at += sizeof(Word)) {
    *reinterpret_cast<Word*>(sink + at) = word;
  }
  *reinterpret_cast<Word*>(sink + size - sizeof(Word)) = word;
  return to;
}

/// Only short and rare moves come here.
extern "C" __attribute__((no_builtin)) void* memmove(void* to, const void* from, std::size_t size) {
  auto* sink = static_cast<char*>(to);
  const auto* source = static_cast<const char*>(from);
  for (std::size_t i = 0; i < size; ++i) {
    const std::size_t at = sink < source ? i : size - 1 - i;
    sink[at] = source[at];
  }
  return to;
}

// Nothing allocates. Only embind's lookup of type names, which is never called, refers to these.
extern "C" void* malloc(std::size_t /*size*/) { return nullptr; }
extern "C" void free(void* /*memory*/) {}
extern "C" int siprintf(char* /*text*/, const char* /*format*/, ...) { return 0; }
