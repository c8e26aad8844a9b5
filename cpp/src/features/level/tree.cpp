// Each span of pieces is cut in the middle of the part of their keys that varies most.
#include "features/level/tree.hpp"

#include <algorithm>

#include "features/level/solid.hpp"
#include "math/vectors.hpp"

namespace leadshot::levels {
namespace {

constexpr std::size_t kLeafPieces = 2;
/// From this depth on, spans are cut by count, which ends within kMostDepth.
constexpr int kEvenDepth = 40;

using Floats = std::array<float, 3>;

struct Subtree {
  Branch branch;
  Floats low, high;
};

/// Each part is at or beyond that of `v`, on the side of `sign`.
Floats outward(const Vec3& v, double sign) {
  const auto round = [&](double x) {
    return static_cast<float>(x + sign * (abs(x) * 0x1p-23 + 0x1p-126));
  };
  return {round(v.x), round(v.y), round(v.z)};
}

void include(Subtree& tree, const Floats& low, const Floats& high) {
  for (std::size_t axis = 0; axis < 3; ++axis) {
    tree.low[axis] = std::min(tree.low[axis], low[axis]);
    tree.high[axis] = std::max(tree.high[axis], high[axis]);
  }
}

/// Returns the count of those that go first.
std::size_t cutInMiddle(std::span<Entry> entries) {
  std::array<float, 4> low = entries[0].key;
  std::array<float, 4> high = low;
  for (const Entry& entry : entries) {
    for (std::size_t part = 0; part < low.size(); ++part) {
      low[part] = std::min(low[part], entry.key[part]);
      high[part] = std::max(high[part], entry.key[part]);
    }
  }
  std::size_t widest = 0;
  for (std::size_t part = 1; part < low.size(); ++part) {
    if (high[part] - low[part] > high[widest] - low[widest]) widest = part;
  }
  const float middle = (low[widest] + high[widest]) / 2;
  // Not std::partition, whose order differs between libraries.
  std::size_t count = 0;
  for (Entry& entry : entries) {
    const bool goesFirst = entry.key[widest] < middle;
    std::swap(entry, entries[count]);
    count += goesFirst ? 1 : 0;
  }
  return count;
}

class TreeBuilder {
 public:
  explicit TreeBuilder(std::byte* bytes)
      : layout_(bytes),
        pieces_(reinterpret_cast<Piece*>(bytes + layout_.header.pieces)),
        nodes_(reinterpret_cast<Node*>(bytes + layout_.header.nodes)) {}

  Subtree build(std::span<Entry> entries, int depth) {
    if (entries.size() <= kLeafPieces) return leafOf(entries);
    std::size_t cut = depth < kEvenDepth ? cutInMiddle(entries) : 0;
    if (cut == 0 || cut == entries.size()) cut = entries.size() / 2;
    const Branch index = nodeCount++;
    Subtree first = build(entries.first(cut), depth + 1);
    const Subtree second = build(entries.subspan(cut), depth + 1);
    Node& node = nodes_[index];
    node.branches = {first.branch, second.branch};
    for (std::size_t axis = 0; axis < 3; ++axis) {
      node.low[axis] = {first.low[axis], second.low[axis]};
      node.high[axis] = {first.high[axis], second.high[axis]};
    }
    first.branch = index;
    include(first, second.low, second.high);
    return first;
  }

  void add(const Piece& piece) { pieces_[pieceCount_++] = piece; }

  std::uint32_t nodeCount = 0;

 private:
  Subtree leafOf(std::span<const Entry> entries) {
    const auto count = static_cast<Branch>(entries.size());
    Subtree leaf{kLeaf | pieceCount_ << kCountBits | count,
                 {INFINITY, INFINITY, INFINITY},
                 {-INFINITY, -INFINITY, -INFINITY}};
    for (const Entry& entry : entries) {
      add(entry.piece);
      const Bounds bounds = boundsOf(layout_, entry.piece);
      include(leaf, outward(bounds.low, -1), outward(bounds.high, 1));
    }
    return leaf;
  }

  Layout layout_;
  Piece* pieces_;
  Node* nodes_;
  std::uint32_t pieceCount_ = 0;
};

}  // namespace

void buildTree(std::byte* bytes, std::span<Entry> entries) {
  Header& header = *reinterpret_cast<Header*>(bytes);
  const Layout layout(bytes);
  TreeBuilder builder(bytes);
  std::size_t still = 0;
  for (const Entry& entry : entries) {
    const Piece piece = entry.piece;
    auto [low, high] = boundsOf(layout, piece);
    if (layout.shapes[piece.shape].isFlat) low.z = high.z = 0;
    header.magnitude = greater(header.magnitude, greater(largestPart(low), largestPart(high)));
    if (layout.shapes[piece.shape].moves) {
      builder.add(piece);
      ++header.moving;
      continue;
    }
    const Floats centre = outward(low + high, 0);
    const auto size = static_cast<float>(largestPart(high - low));
    entries[still++] = {{centre[0], centre[1], centre[2], 2 * size}, piece};
  }
  header.root = builder.build(entries.first(still), 0).branch;
  header.size = header.nodes + builder.nodeCount * static_cast<std::uint32_t>(sizeof(Node));
}

}  // namespace leadshot::levels
