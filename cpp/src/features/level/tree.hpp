// Builds the tree of bounds over a level's pieces.
#pragma once

#include <span>

#include "features/level/layout.hpp"

namespace leadshot::levels {

/// A piece while it is sorted.
struct Entry {
  /// Twice its centre, and its size. So a floor does not swell the bounds of what stands on it.
  std::array<float, 4> key;
  Piece piece;
};

/// Fills in the pieces, the nodes and what the header says of them. It reorders `entries`, of which
/// only the pieces need be set. There must be room for a node for each.
void buildTree(std::byte* bytes, std::span<Entry> entries);

}  // namespace leadshot::levels
