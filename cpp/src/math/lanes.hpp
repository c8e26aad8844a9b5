// The number types of the kernels: double for one row, and Lanes<N> for N rows side by side.
// Each operation rounds alike in both, which is why a batch has the bits of single calls.
// This is the only file with SIMD intrinsics.
#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

// Lanes stay in registers only while everything that touches them is inlined. LEADSHOT_INLINED is
// for a lambda.
#ifdef __GNUC__
#define LEADSHOT_INLINE [[gnu::always_inline]] inline
#define LEADSHOT_INLINED __attribute__((always_inline))
#define LEADSHOT_OUTLINE [[gnu::noinline]]
#else
#define LEADSHOT_INLINE inline
#define LEADSHOT_INLINED
#define LEADSHOT_OUTLINE
#endif

namespace leadshot {

LEADSHOT_INLINE double sqrt(double x) { return std::sqrt(x); }
LEADSHOT_INLINE double floor(double x) { return std::floor(x); }
LEADSHOT_INLINE double abs(double x) { return std::fabs(x); }
LEADSHOT_INLINE double select(bool mask, double a, double b) { return mask ? a : b; }
LEADSHOT_INLINE bool any(bool mask) { return mask; }

/// Adding this to a small whole number leaves the number plus the exponent bias in the low bits.
inline constexpr double kExponentShift = 0x1p52 + 1023;

/// 2^n for a whole n in [−1022, 1023].
LEADSHOT_INLINE double twoToThe(double n) {
  return std::bit_cast<double>(std::bit_cast<std::uint64_t>(n + kExponentShift) << 52);
}

namespace machine {
#ifdef __wasm_simd128__
inline constexpr std::size_t kWidth = 2;
using Register = double __attribute__((vector_size(16)));
using Flags = decltype(Register{} < Register{});

LEADSHOT_INLINE Register splat(double x) { return Register{x, x}; }
LEADSHOT_INLINE Register gather(const auto& valueOf, std::size_t first) {
  return Register{valueOf(first), valueOf(first + 1)};
}
LEADSHOT_INLINE void scatter(const auto& take, std::size_t first, Register values) {
  take(first, values[0]);
  take(first + 1, values[1]);
}
LEADSHOT_INLINE double lane(Register values, std::size_t index) { return values[index]; }
LEADSHOT_INLINE v128_t raw(auto lanes) { return reinterpret_cast<v128_t>(lanes); }
LEADSHOT_INLINE Register doubles(v128_t bits) { return reinterpret_cast<Register>(bits); }
LEADSHOT_INLINE unsigned bitsOf(Flags mask) { return wasm_i64x2_bitmask(raw(mask)); }
LEADSHOT_INLINE Register sqrt(Register x) { return doubles(wasm_f64x2_sqrt(raw(x))); }
LEADSHOT_INLINE Register floor(Register x) { return doubles(wasm_f64x2_floor(raw(x))); }
LEADSHOT_INLINE Register abs(Register x) { return doubles(wasm_f64x2_abs(raw(x))); }
LEADSHOT_INLINE Register select(Flags mask, Register a, Register b) {
  return doubles(wasm_v128_bitselect(raw(a), raw(b), raw(mask)));
}
LEADSHOT_INLINE Register twoToThe(Register n) {
  return doubles(wasm_i64x2_shl(raw(n + kExponentShift), 52));
}
LEADSHOT_INLINE bool any(Flags mask) { return wasm_v128_any_true(raw(mask)); }
LEADSHOT_INLINE Flags both(Flags a, Flags b) { return a & b; }
LEADSHOT_INLINE Flags either(Flags a, Flags b) { return a | b; }
LEADSHOT_INLINE Flags opposite(Flags a) { return ~a; }
#else
inline constexpr std::size_t kWidth = 1;
using Register = double;
using Flags = bool;
using leadshot::abs, leadshot::any, leadshot::floor, leadshot::select, leadshot::sqrt,
    leadshot::twoToThe;

LEADSHOT_INLINE Register splat(double x) { return x; }
LEADSHOT_INLINE Register gather(const auto& valueOf, std::size_t first) { return valueOf(first); }
LEADSHOT_INLINE void scatter(const auto& take, std::size_t first, Register value) {
  take(first, value);
}
LEADSHOT_INLINE double lane(Register value, std::size_t /*index*/) { return value; }
LEADSHOT_INLINE unsigned bitsOf(Flags mask) { return mask ? 1 : 0; }
LEADSHOT_INLINE Flags both(Flags a, Flags b) { return a && b; }
LEADSHOT_INLINE Flags either(Flags a, Flags b) { return a || b; }
LEADSHOT_INLINE Flags opposite(Flags a) { return !a; }
#endif
}  // namespace machine

template <class Indices>
struct Masks;
template <class Indices>
struct Registers;

/// One truth value for each lane.
template <std::size_t... I>
struct Masks<std::index_sequence<I...>> {
  std::array<machine::Flags, sizeof...(I)> r{};

  /// Lane i is bit i.
  LEADSHOT_INLINE friend unsigned bitsOf(const Masks& a) {
    return ((machine::bitsOf(a.r[I]) << (I * machine::kWidth)) | ...);
  }
  LEADSHOT_INLINE friend Masks operator&&(const Masks& a, const Masks& b) {
    return {{machine::both(a.r[I], b.r[I])...}};
  }
  LEADSHOT_INLINE friend Masks operator||(const Masks& a, const Masks& b) {
    return {{machine::either(a.r[I], b.r[I])...}};
  }
  LEADSHOT_INLINE friend Masks operator!(const Masks& a) {
    return {{machine::opposite(a.r[I])...}};
  }
  LEADSHOT_INLINE friend bool any(const Masks& a) {
    machine::Flags merged{};
    ((merged = machine::either(merged, a.r[I])), ...);
    return machine::any(merged);
  }
};

/// Several machine registers at once, so that one's square root overlaps another's.
template <std::size_t... I>
struct Registers<std::index_sequence<I...>> {
  using Array = std::array<machine::Register, sizeof...(I)>;
  using Mask = Masks<std::index_sequence<I...>>;
  using Self = Registers;
  Array r{};

  Registers() = default;
  LEADSHOT_INLINE Registers(double x) : r{((void)I, machine::splat(x))...} {}
  LEADSHOT_INLINE explicit Registers(const Array& registers) : r(registers) {}

  /// Lane i gets valueOf(i).
  LEADSHOT_INLINE static Self gather(const auto& valueOf) {
    return Self(Array{machine::gather(valueOf, I * machine::kWidth)...});
  }
  /// Calls take(i, value) for each lane i.
  LEADSHOT_INLINE void scatter(const auto& take) const {
    (machine::scatter(take, I * machine::kWidth, r[I]), ...);
  }
  LEADSHOT_INLINE double operator[](std::size_t index) const {
    return machine::lane(r[index / machine::kWidth], index % machine::kWidth);
  }

  // clang-format off
  LEADSHOT_INLINE friend Self operator-(const Self& a) { return Self(Array{-a.r[I]...}); }
  LEADSHOT_INLINE friend Self operator+(const Self& a, const Self& b) { return Self(Array{a.r[I] + b.r[I]...}); }
  LEADSHOT_INLINE friend Self operator-(const Self& a, const Self& b) { return Self(Array{a.r[I] - b.r[I]...}); }
  LEADSHOT_INLINE friend Self operator*(const Self& a, const Self& b) { return Self(Array{a.r[I] * b.r[I]...}); }
  LEADSHOT_INLINE friend Self operator/(const Self& a, const Self& b) { return Self(Array{a.r[I] / b.r[I]...}); }
  LEADSHOT_INLINE friend Mask operator<(const Self& a, const Self& b) { return {{(a.r[I] < b.r[I])...}}; }
  LEADSHOT_INLINE friend Mask operator>(const Self& a, const Self& b) { return {{(a.r[I] > b.r[I])...}}; }
  LEADSHOT_INLINE friend Mask operator<=(const Self& a, const Self& b) { return {{(a.r[I] <= b.r[I])...}}; }
  LEADSHOT_INLINE friend Mask operator>=(const Self& a, const Self& b) { return {{(a.r[I] >= b.r[I])...}}; }
  LEADSHOT_INLINE friend Self sqrt(const Self& a) { return Self(Array{machine::sqrt(a.r[I])...}); }
  LEADSHOT_INLINE friend Self floor(const Self& a) { return Self(Array{machine::floor(a.r[I])...}); }
  LEADSHOT_INLINE friend Self abs(const Self& a) { return Self(Array{machine::abs(a.r[I])...}); }
  LEADSHOT_INLINE friend Self twoToThe(const Self& n) { return Self(Array{machine::twoToThe(n.r[I])...}); }
  // clang-format on
  LEADSHOT_INLINE friend Self select(const Mask& mask, const Self& a, const Self& b) {
    return Self(Array{machine::select(mask.r[I], a.r[I], b.r[I])...});
  }
};

template <std::size_t N>
using Lanes = Registers<std::make_index_sequence<N / machine::kWidth>>;

template <class T>
using MaskOf = decltype(T{} < T{});

/// Each gives `a` when either is NaN.
template <class T>
LEADSHOT_INLINE T lesser(const T& a, const T& b) {
  return select(b < a, b, a);
}
template <class T>
LEADSHOT_INLINE T greater(const T& a, const T& b) {
  return select(b > a, b, a);
}
template <class T>
LEADSHOT_INLINE T bounded(const T& x, const T& low, const T& high) {
  return lesser(greater(x, low), high);
}

}  // namespace leadshot
