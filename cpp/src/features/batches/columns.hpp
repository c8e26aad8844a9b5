// Moves interleaved rows into lanes, and back.
#pragma once

#include "features/batches/block.hpp"

namespace leadshot {

template <std::size_t Stride>
LEADSHOT_INLINE Wide readLanes(const double* first) {
  return Wide::gather([&](std::size_t lane) { return first[lane * Stride]; });
}

template <std::size_t Stride>
LEADSHOT_INLINE void writeLanes(double* first, const Wide& values) {
  values.scatter([&](std::size_t lane, double value) { first[lane * Stride] = value; });
}

template <std::size_t Width>
LEADSHOT_INLINE Vector3<Wide> readVectors(const double* first) {
  return {readLanes<Width>(first), readLanes<Width>(first + 1),
          Width == 3 ? readLanes<Width>(first + 2) : 0.0};
}

template <std::size_t Width>
LEADSHOT_INLINE void writeVectors(double* first, const Vector3<Wide>& values) {
  writeLanes<Width>(first, values.x);
  writeLanes<Width>(first + 1, values.y);
  if constexpr (Width == 3) writeLanes<Width>(first + 2, values.z);
}

LEADSHOT_INLINE void writeGroup(const Batch& block, const BatchResult& result, std::size_t row,
                                const Vector3<Wide>& launch, const Wide& time) {
  double* first = result.velocity + row * block.dimensions;
  block.dimensions == 2 ? writeVectors<2>(first, launch) : writeVectors<3>(first, launch);
  writeLanes<1>(result.time + row, time);
}

/// Room that is written before it is read, and so need not be cleared.
template <class T>
union Uninitialised {
  // NOLINTNEXTLINE(modernize-use-equals-default): that would clear it.
  Uninitialised() {}
  T value;
};

/// A column, group by group. One that is absent or shared stands still on a copy.
class GroupReader {
 public:
  LEADSHOT_INLINE GroupReader(const double* column, std::size_t width, bool shared)
      : next_(column == nullptr || shared ? copy_.data() : column),
        stride_(column == nullptr || shared ? 0 : kLanes * width) {
    for (std::size_t lane = 0; column != nullptr && shared && lane < kLanes; ++lane) {
      for (std::size_t part = 0; part < width; ++part) copy_[lane * width + part] = column[part];
    }
  }
  GroupReader(const GroupReader&) = delete;
  GroupReader& operator=(const GroupReader&) = delete;

  /// The first number of the next group.
  LEADSHOT_INLINE const double* next() { return std::exchange(next_, next_ + stride_); }

 private:
  std::array<double, 3 * kLanes> copy_{};
  const double* next_;
  std::size_t stride_;
};

}  // namespace leadshot
