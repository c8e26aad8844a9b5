// A fall that is cut to maxFallSpeed turns flatter, and can meet a roof that it was leaving.
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include "leadshot/leadshot.hpp"
#include "oracle.hpp"

using namespace leadshot;
using leadshot::testing::norm;

namespace {

constexpr double kMostFall = 20;
constexpr Vec3 kRoofNormal{-0.6, -0.8, 0};

/// A game's loop that moves first, with drag as a rate.
Vec3 stepUnder(const Surface& roof, Vec3 v, double drag, double dt, int steps,
               double mostFall = kMostFall) {
  Vec3 p;
  for (int step = 0; step < steps; ++step) {
    double left = dt;
    const double height = dot(p - roof.point, roof.normal);
    if (const double rise = dot(v, roof.normal); rise < 0 && height + rise * dt < 0) {
      p = p + v * (height / -rise);
      left -= height / -rise;
      v = (v - roof.normal * rise) * (1 - roof.friction) -
          roof.normal * (rise * roof.restitution.value_or(0));
    }
    p = p + v * left;
    v.y = std::fmax(v.y - 9.81 * dt, -mostFall);
    v = v * (1 - drag * dt);
  }
  return p;
}

}  // namespace

TEST_CASE("a rebound that maxFallSpeed turns back into a roof goes on beneath it") {
  const double drag = GENERATE(0.0, 0.6);
  const double restitution = GENERATE(0.0, 0.1, 0.8);
  const double friction = GENERATE(0.0, 0.02);
  const std::array roof{Surface{{10, 0, 0}, kRoofNormal, restitution, friction}};
  const Physics air = continuous({.drag = drag, .maxFallSpeed = kMostFall});
  const Vec3 velocity{90, 5, 0};
  FlightBuffer room;
  const Flight flight = fly(colliding(air, {roof}), {{}, velocity}, 1, room);
  CAPTURE(drag, restitution, friction);
  CHECK(flight.end() == FlightEnd::time);
  CHECK(norm(flight.position() - stepUnder(roof[0], velocity, drag, 1e-6, 1'000'000)) < 1e-3);
}

TEST_CASE("a launch past maxFallSpeed meets a roof that its first move leaves") {
  const double dt = 1.0 / 60;
  const double drag = 1.5;
  const std::array roof{Surface{kRoofNormal * -0.01, kRoofNormal, 0.5}};
  const Physics air = stepped({.dt = dt,
                               .keep = 1 - drag * dt,
                               .order = StepOrder::moveGravityDrag,
                               .maxFallSpeed = kMostFall});
  for (int across = 270; across < 330; ++across) {
    const Vec3 velocity{across / 10.0, -0.076 * across, 0};
    FlightBuffer room;
    const Flight flight = fly(colliding(air, {roof}), {{}, velocity}, 1, room);
    CAPTURE(across);
    CHECK(norm(flight.position() - stepUnder(roof[0], velocity, drag, dt, 60)) < 1e-9);
  }
}

TEST_CASE("weak friction slows a fall along a roof that is nearly level") {
  const Vec3 normal{-std::sin(0.087), -std::cos(0.087), 0};
  const std::array roof{Surface{{10, 0, 0}, normal, 0, 0.003}};
  const Vec3 velocity{120, 3, 0};
  FlightBuffer room;
  const Flight flight =
      fly(colliding(continuous({.maxFallSpeed = 2}), {roof}), {{}, velocity}, 1, room);
  CHECK(norm(flight.position() - stepUnder(roof[0], velocity, 0, 1e-7, 10'000'000, 2)) < 2e-3);
}

TEST_CASE("a fall that a push holds against a roof slides along it") {
  const std::array roof{Surface{{10, 0, 0}, kRoofNormal, 0.5}};
  const Physics air = continuous({.acceleration = {1, 0, 0}, .maxFallSpeed = kMostFall});
  FlightBuffer room;
  const Flight flight = fly(colliding(air, {roof}), {{}, {90, 5, 0}}, 1, room);
  CHECK(flight.end() == FlightEnd::time);
  CHECK(flight.contacts().size() == 2);
  const Contact& first = flight.contacts()[0];
  const Vec3 along{kMostFall * 0.8 / 0.6, -kMostFall, 0};
  CHECK(norm(flight.position() - first.position - along * (1 - first.time)) < 1e-4);
}

TEST_CASE("a long fall in a wind past maxFallSpeed fits the usual room") {
  const Physics air = stepped({.keep = 0.99, .wind = {1, -3, 0}, .maxFallSpeed = 2});
  FlightBuffer room;
  CHECK(fly(air, {{}, {5, GENERATE(3.0, -9.0), 0}}, 60, room).error() == nullptr);
}
