// The whole public API.
#pragma once

#include "leadshot/calibrate.hpp"
#include "leadshot/classic.hpp"
#include "leadshot/engines.hpp"
#include "leadshot/explain.hpp"
#include "leadshot/flight.hpp"
#include "leadshot/launcher.hpp"
#include "leadshot/level.hpp"
#include "leadshot/minecraft.hpp"
#include "leadshot/search.hpp"
#include "leadshot/tracker.hpp"
