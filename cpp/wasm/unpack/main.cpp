// Turns inlined text back into WebAssembly. scripts/lib/encode.mjs describes the encoding. It is a
// module of its own, since JavaScript that runs once takes several times as long.
#include <emscripten/em_macros.h>

#include <algorithm>
#include <array>
#include <cstdint>

namespace {

using Byte = std::uint8_t;

constexpr int kSymbols = 86;
constexpr int kTemplateStream = 0;
constexpr int kSectionStream = 1;
enum class Form : Byte { bytes, number, newLocal, lastLocal, recentLocal };

struct Template {
  Form form;
  /// A new local has its type here.
  Byte stream;
  /// A count of bytes, or the list that a local is in.
  Byte detail;
  const Byte* opcode;
  const Byte* end;
};

// scripts/lib/encode.mjs refuses a module that these cannot hold.
constexpr int kMaxStreams = 32;
constexpr int kMaxTemplates = 5 * kSymbols;
constexpr int kMaxLocals = 1024;
constexpr int kMaxBytes = 1 << 20;

/// The text comes in here, and the module goes out after it.
std::array<Byte, kMaxBytes> room;
std::array<Template, kMaxTemplates> templates;
std::array<std::array<int, kSymbols>, kMaxStreams> rankings;
std::array<int, kMaxStreams> textOf;
std::array<const Byte*, kMaxStreams> places;
std::array<std::array<int, kMaxLocals>, 2> recent;
std::array<Byte, kMaxLocals> types;

int digitsAt(const Byte*& place) {
  place += 2;
  return (place[-2] - '#') * kSymbols + place[-1] - '(';
}

int lengthAt(const Byte*& place) {
  const int high = digitsAt(place);
  return high * 1024 + digitsAt(place);
}

int read(int stream) {
  const Byte*& place = places[textOf[stream]];
  return *place < '(' ? digitsAt(place) : rankings[stream][*place++ - '('];
}

/// In LEB128.
Byte* write(Byte* to, int value, int width) {
  for (; --width > 0; value >>= 7) *to++ = value | 128;
  *to = value;
  return to + 1;
}

/// Returns where it ends. The body is moved along once its size and its locals are known.
Byte* unpackFunction(Byte* start) {
  const int parameters = read(kTemplateStream);
  for (int i = 0; i < parameters; ++i) recent[0][i] = recent[1][i] = i;
  std::array<int, 2> counts{parameters, parameters};
  int locals = 0;
  Byte* to = start;
  while (const int number = read(kTemplateStream)) {
    const auto& [form, stream, detail, opcode, end] = templates[number];
    for (const Byte* from = opcode; from < end;) *to++ = digitsAt(from);
    if (form == Form::bytes) {
      for (Byte i = 0; i < detail; ++i) *to++ = read(stream);
    } else if (form == Form::number) {
      for (int from = stream; (*to++ = read(from)) > 127;) from = stream + 1;
    } else {
      std::array<int, kMaxLocals>& list = recent[detail];
      if (form == Form::newLocal) {
        list[counts[detail]++] = parameters + locals;
        types[locals++] = stream;
      }
      const int last = counts[detail] - 1;
      int place = form == Form::recentLocal ? last - read(stream) : last;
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

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE Byte* input() { return room.data(); }

/// The input is the codebook and then one module's text. Returns the end of the module.
EMSCRIPTEN_KEEPALIVE Byte* unpack(Byte* to) {
  const Byte* place = room.data();
  const int streams = digitsAt(place);
  for (int i = 0; i < streams; ++i) {
    textOf[i] = digitsAt(place);
    for (int rank = 0, count = digitsAt(place); rank < count; ++rank)
      rankings[i][rank] = digitsAt(place);
  }
  for (int i = 1, count = digitsAt(place); i <= count; ++i) {
    const int length = digitsAt(place);
    templates[i] = {static_cast<Form>(digitsAt(place)), static_cast<Byte>(digitsAt(place)),
                    static_cast<Byte>(digitsAt(place)), place, place + 2 * length};
    place = templates[i].end;
  }
  const Byte* text = place;
  for (int i = 0; i < streams; ++i) places[i] = text + lengthAt(place);
  for (const Byte* end = to + lengthAt(place); to < end;) *to++ = read(kSectionStream);
  for (const Byte* end = to + lengthAt(place); to < end;) to = unpackFunction(to);
  for (const Byte* end = to + lengthAt(place); to < end;) *to++ = read(kSectionStream);
  return to;
}
}
