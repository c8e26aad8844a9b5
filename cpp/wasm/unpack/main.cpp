// Turns inlined text back into WebAssembly. scripts/lib/encode.mjs describes the encoding. It is a
// module of its own, since JavaScript that runs once takes several times as long.
#include <emscripten/em_macros.h>

#include <algorithm>
#include <array>
#include <cstdint>

namespace {

using Byte = std::uint8_t;
using Value = std::uint16_t;

constexpr int kSymbols = 86;
constexpr int kTemplateStream = 0;
constexpr int kSectionStream = 1;
/// An offset that is the same as the last of its stream.
constexpr int kSameOffset = 280;
/// An age that is added to the next.
constexpr int kFarAge = 255;
constexpr int kRowBytes = 256;
enum class Form : Byte { bytes, number, newLocal, lastLocal, recentLocal, pair, finish };

// scripts/lib/encode.mjs refuses a module that these cannot hold.
constexpr int kMaxStreams = 32;
constexpr int kMaxTemplates = 5 * kSymbols;
constexpr int kMaxCodebook = 8192;
constexpr int kMaxLocals = 2048;
constexpr int kMaxBytes = 1 << 20;

/// The text comes in here, and the module goes out after it.
std::array<Byte, kMaxBytes> room;
std::array<Value, kMaxCodebook> codebook;
/// Where each list of the codebook starts. Each stream has its text and then its ranking. Each
/// template has its form, its stream, a detail and then its opcode.
std::array<const Value*, kMaxStreams + kMaxTemplates + 1> lists;
const Value* const* templates;
std::array<const Byte*, kMaxStreams> places;
std::array<const Byte*, kMaxStreams> lastNumbers;
std::array<std::array<int, kMaxLocals>, 2> recent;
std::array<Byte, kMaxLocals> types;
/// The second halves of the pairs that have been started.
std::array<int, kMaxTemplates> pending;

int digitsAt(const Byte*& place) {
  place += 2;
  return (place[-2] - '#') * kSymbols + place[-1] - '(';
}

int lengthAt(const Byte*& place) {
  const int high = digitsAt(place);
  return high * 1024 + digitsAt(place);
}

int valueAt(const Byte*& place) { return *place < '(' ? digitsAt(place) : *place++ - '('; }

int read(int stream) {
  const Value* list = lists[stream];
  const Byte*& place = places[*list];
  return *place < '(' ? digitsAt(place) : list[1 + *place++ - '('];
}

int readAge(int stream) {
  const int age = read(stream);
  return age == kFarAge ? age + readAge(stream) : age;
}

/// In LEB128.
Byte* write(Byte* to, int value, int width) {
  for (; --width > 0; value >>= 7) *to++ = value | 128;
  *to = value;
  return to + 1;
}

/// Returns where it ends.
Byte* unpackNumber(Byte* start, int stream) {
  Byte* to = start;
  const int first = read(stream);
  if (first > UINT8_MAX) {
    for (const Byte* from = lastNumbers[stream]; (*to++ = *from++) > 127;) continue;
    *start += first - kSameOffset;
  } else {
    for (*to = first; *to++ > 127;) *to = read(stream + 1);
  }
  lastNumbers[stream] = start;
  return to;
}

/// Returns where it ends. The body is moved along once its size and its locals are known.
Byte* unpackFunction(Byte* start) {
  const int parameters = read(kTemplateStream);
  for (int i = 0; i < parameters; ++i) recent[0][i] = recent[1][i] = i;
  std::array<int, 2> counts{parameters, parameters};
  int locals = 0;
  Byte* to = start;
  for (int waiting = 0;;) {
    const Value* const* current =
        templates + (waiting > 0 ? pending[--waiting] : read(kTemplateStream));
    const Value* fields = *current;
    const auto form = static_cast<Form>(fields[0]);
    // The detail is a count of bytes, or a local's list. A new local has its type for a stream, and
    // a pair has its halves for both.
    const int stream = fields[1];
    const int detail = fields[2];
    for (const Value* from = fields + 3; from < current[1];) *to++ = *from++;
    if (form == Form::finish) break;
    if (form == Form::pair) {
      pending[waiting++] = detail;
      pending[waiting++] = stream;
    } else if (form == Form::bytes) {
      for (int i = 0; i < detail; ++i) *to++ = read(stream);
    } else if (form == Form::number) {
      to = unpackNumber(to, stream);
    } else {
      std::array<int, kMaxLocals>& list = recent[detail];
      if (form == Form::newLocal) {
        list[counts[detail]++] = parameters + locals;
        types[locals++] = stream;
      }
      const int last = counts[detail] - 1;
      int place = form == Form::recentLocal ? last - readAge(stream) : last;
      const int local = list[place];
      for (; place < last; ++place) list[place] = list[place + 1];
      list[last] = local;
      to = write(to, local, local < 128 ? 1 : 2);
    }
  }
  const int head = 5 + 2 * locals;
  std::copy_backward(start, to, to + head);
  Byte* declaration = write(write(start, static_cast<int>(to - start) + head - 3, 3), locals, 2);
  for (int i = 0; i < locals; ++i) {
    *declaration++ = 1;
    *declaration++ = types[i];
  }
  return to + head;
}

/// Returns where they end.
Byte* unpackSections(Byte* to, int length) {
  for (int i = 0, width = 0; i < length; ++i, ++to) {
    if (i % kRowBytes == 0) width = read(kSectionStream);
    *to = read(kSectionStream) + (width > 0 ? to[-width] : 0);
  }
  return to;
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE Byte* input() { return room.data(); }

/// The input is the codebook and then one module's text. Returns the end of the module.
EMSCRIPTEN_KEEPALIVE Byte* unpack(Byte* to) {
  const Byte* place = room.data();
  const int streams = valueAt(place);
  Value* entry = codebook.data();
  lists[0] = entry;
  for (int i = 1, count = valueAt(place); i <= count; ++i) {
    for (lists[i] = entry + valueAt(place); entry < lists[i];) *entry++ = valueAt(place);
  }
  templates = &lists[streams];
  const Byte* text = place;
  for (int i = 0; i < streams; ++i) places[i] = text + lengthAt(place);
  to = unpackSections(to, lengthAt(place));
  for (const Byte* end = to + lengthAt(place); to < end;) to = unpackFunction(to);
  return unpackSections(to, lengthAt(place));
}
}
