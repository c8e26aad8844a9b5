#include "features/level/walk.hpp"

#include "math/vectors.hpp"

namespace leadshot::levels {
namespace {

using Both = Lanes<2>;

/// The work of a node's test, and of a piece's.
constexpr int kNodeWork = 1;
constexpr int kPieceWork = 6;

/// One axis of a curve, and the room that it needs.
struct Slab {
  Slab(double start, double chord, double bulge, double reach)
      : low(start + reach),
        high(start - reach),
        chord(chord),
        bulge(bulge),
        perChord(1 / (abs(chord) > 1e-200 ? chord : 1e-200)),
        above(greater(bulge, 0.0)),
        below(lesser(bulge, 0.0)) {}

  /// A box's low and high sides count from these.
  Both low, high;
  Both chord, bulge, perChord;
  /// How far the curve leaves its chord.
  Both above, below;
};

struct Entered {
  Branch branch;
  double share;
};

LEADSHOT_INLINE Both bothOf(const Node::Pair& pair) {
  return Both::gather([&](std::size_t i) { return static_cast<double>(pair[i]); });
}

/// The shares from which the curve may be within the two branches, or infinity.
LEADSHOT_INLINE Both entriesInto(const Node& node, const std::array<Slab, 3>& slabs, double limit,
                                 bool isStraight) {
  Both first = 0.0;
  Both last = limit;
  std::array<Both, 3> low;
  std::array<Both, 3> high;
  const auto eachAxis = [](const auto& run) LEADSHOT_INLINED {
    run(0);
    run(1);
    run(2);
  };
  eachAxis([&](std::size_t axis) LEADSHOT_INLINED {
    const Slab& slab = slabs[axis];
    low[axis] = bothOf(node.low[axis]) - slab.low;
    high[axis] = bothOf(node.high[axis]) - slab.high;
    const Both one = (low[axis] - slab.above) * slab.perChord;
    const Both other = (high[axis] - slab.below) * slab.perChord;
    first = greater(first, lesser(one, other));
    last = lesser(last, greater(one, other));
  });
  MaskOf<Both> meets = first <= last;
  if (!isStraight && any(meets)) {
    // Between those shares, the curve keeps much nearer to a chord of its own.
    const Both firstLift = 4.0 * first * (1.0 - first);
    const Both lastLift = 4.0 * last * (1.0 - last);
    const Both left = (last - first) * (last - first);
    eachAxis([&](std::size_t axis) LEADSHOT_INLINED {
      const Slab& slab = slabs[axis];
      const Both one = slab.chord * first + slab.bulge * firstLift;
      const Both other = slab.chord * last + slab.bulge * lastLift;
      meets = meets && greater(one, other) + slab.above * left >= low[axis] &&
              lesser(one, other) + slab.below * left <= high[axis];
    });
  }
  return select(meets, first, Both(INFINITY));
}

}  // namespace

void walk(const Layout& layout, const Curve& curve, const Vec3& reach, const double& limit,
          int& budget, SolidVisitor visit) {
  const auto visitPiece = [&](std::uint32_t index, const Curve& seen, double share) {
    budget -= kPieceWork;
    forEachSolid(layout, layout.pieces[index],
                 [&](const Solid& solid) { visit(solid, seen, share); });
  };
  for (std::uint32_t i = 0; i < layout.header.moving; ++i)
    visitPiece(i, curve.seenFrom(layout.shapes[layout.pieces[i].shape].velocity), 0);

  const auto& [start, chord, bulge, time, span] = curve;
  const std::array<Slab, 3> slabs{{{start.x, chord.x, bulge.x, reach.x},
                                   {start.y, chord.y, bulge.y, reach.y},
                                   {start.z, chord.z, bulge.z, reach.z}}};
  const bool isStraight = bulge == Vec3{};
  std::array<Entered, kMostDepth + 1> stack;
  stack[0] = {layout.header.root, 0};
  for (std::size_t count = 1; count > 0;) {
    const auto [branch, share] = stack[--count];
    if (!(share <= limit)) continue;
    if ((branch & kLeaf) != 0) {
      const std::uint32_t first = (branch & ~kLeaf) >> kCountBits;
      for (std::uint32_t i = 0; i < branch % (1U << kCountBits); ++i)
        visitPiece(first + i, curve, share);
      continue;
    }
    budget -= kNodeWork;
    const Node& node = layout.nodes[branch];
    const Both entries = entriesInto(node, slabs, limit, isStraight);
    const double first = entries[0];
    const double second = entries[1];
    const std::size_t nearer = second < first ? 1 : 0;
    stack[count] = {node.branches[1 - nearer], greater(first, second)};
    count += greater(first, second) <= limit ? 1 : 0;
    stack[count] = {node.branches[nearer], lesser(first, second)};
    count += lesser(first, second) <= limit ? 1 : 0;
  }
}

}  // namespace leadshot::levels
