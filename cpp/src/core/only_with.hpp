#pragma once

/// For a function that belongs beside the core's, such as a method of a rule, and that runs only
/// with one feature. scripts/lib/placement.mjs puts it and its lambdas into that feature's part.
#ifdef __wasm__
#define LEADSHOT_ONLY_WITH(feature) [[gnu::noinline, gnu::abi_tag("with_" #feature)]]
#else
#define LEADSHOT_ONLY_WITH(feature)
#endif
