# Writes the module's version to OUTPUT: RELEASE, and a hash of the SOURCES. It is quoted, so that
# it reads both as C++ and as JSON.
set(hashes "")
foreach(source IN LISTS SOURCES)
  file(SHA256 ${source} hash)
  string(APPEND hashes ${hash})
endforeach()
string(SHA256 hash "${hashes}")
string(SUBSTRING ${hash} 0 12 hash)
file(WRITE ${OUTPUT} "\"${RELEASE}+${hash}\"\n")
