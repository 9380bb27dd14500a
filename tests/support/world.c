// Preloaded into the app, so that a test sets its wall clock and its chance from outside. The file
// that PARLOR_WORLD names holds two numbers: the seconds to add to the clock, and the entropy.
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static int (*real_clock)(clockid_t, struct timespec *);
static uintptr_t code_start, code_end;

static int find_code(struct dl_phdr_info *program, size_t size, void *unused) {
  for (int at = 0; at < program->dlpi_phnum; at++) {
    const ElfW(Phdr) *segment = &program->dlpi_phdr[at];
    if (segment->p_type != PT_LOAD || !(segment->p_flags & PF_X)) continue;
    code_start = program->dlpi_addr + segment->p_vaddr;
    code_end = code_start + segment->p_memsz;
  }
  return 1;
}

__attribute__((constructor)) static void start(void) {
  if (strcmp(program_invocation_short_name, "parlor") == 0) dl_iterate_phdr(find_code, NULL);
}

// Only for Parlor's own code: WebKit's timers would stall on a shifted clock.
static int read_world(void *caller, int64_t *seconds, uint64_t *entropy) {
  if ((uintptr_t)caller < code_start || (uintptr_t)caller >= code_end) return 0;
  char text[64] = {0}, *rest;
  int file = open(getenv("PARLOR_WORLD"), O_RDONLY);
  int found = read(file, text, sizeof text - 1) > 0;
  close(file);
  *seconds = strtoll(text, &rest, 10);
  *entropy = strtoull(rest, NULL, 10);
  return found;
}

int clock_gettime(clockid_t clock, struct timespec *time) {
  if (!real_clock) real_clock = dlsym(RTLD_NEXT, "clock_gettime");
  int outcome = real_clock(clock, time);
  int64_t seconds;
  uint64_t entropy;
  if (clock == CLOCK_REALTIME && read_world(__builtin_return_address(0), &seconds, &entropy))
    time->tv_sec += seconds;
  return outcome;
}

ssize_t getrandom(void *bytes, size_t length, unsigned flags) {
  int64_t seconds;
  uint64_t entropy;
  if (length != sizeof entropy || !read_world(__builtin_return_address(0), &seconds, &entropy))
    return syscall(SYS_getrandom, bytes, length, flags);
  memcpy(bytes, &entropy, length);
  return length;
}
