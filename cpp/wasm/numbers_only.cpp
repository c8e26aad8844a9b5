// The bindings pass numbers only. Embind registers its types at each start, which would cost
// time, and keep their converters and malloc in the download. These stand in for its imports. The
// names are qualified, so each compiles only while embind still declares it.
#include <emscripten/bind.h>

namespace embind = emscripten::internal;

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): embind's own names.
void embind::_embind_register_void(TYPEID, const char*) {}
void embind::_embind_register_bool(TYPEID, const char*, bool, bool) {}
void embind::_embind_register_integer(TYPEID, const char*, size_t, int32_t, uint32_t) {}
void embind::_embind_register_float(TYPEID, const char*, size_t) {}
void embind::_embind_register_bigint(TYPEID, const char*, size_t, int64_t, uint64_t) {}
void embind::_embind_register_std_string(TYPEID, const char*) {}
void embind::_embind_register_std_wstring(TYPEID, size_t, const char*) {}
void embind::_embind_register_emval(TYPEID) {}
void embind::_embind_register_memory_view(TYPEID, unsigned, const char*) {}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
