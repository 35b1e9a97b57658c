package main

// What Go cannot do itself: keep an error for each thread, and call through a pointer.
// A file with exports may only declare C functions, so they are defined here.

/*
// Or the DLL would need a second one, of MinGW's, for its thread-local storage.
#cgo windows LDFLAGS: -static-libgcc

#include <string.h>
#include "camon.h"

#ifndef _WIN32
#pragma GCC visibility push(hidden)
#endif

static __thread char kept[8192];
static __thread int32_t kept_length;

void camon_keep_error(_GoString_ cause) {
	const char *text = _GoStringPtr(cause);
	size_t length = _GoStringLen(cause);
	if (length > sizeof kept) {
		// Cut between two characters.
		for (length = sizeof kept; length > 0 && (text[length] & 0xc0) == 0x80; length--) {}
	}
	memcpy(kept, text, length);
	kept_length = (int32_t)length;
}

const char *camon_kept_error(int32_t *length) {
	*length = kept_length;
	return kept;
}

int32_t camon_ask_host(uintptr_t query, uintptr_t user, double *question, double *hit) {
	return ((camon_query)query)((void *)user, question, hit);
}

#ifndef _WIN32
#pragma GCC visibility pop
#endif
*/
import "C"
