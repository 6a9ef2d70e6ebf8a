/* Bitboards.findLines for 7x6, in C. Reads bitboards on standard input and prints nanoseconds per board. */
#include <stdint.h>
#include <stdio.h>
#include <time.h>

#define MAX_BOARDS 65536
#define BOARDS_IN_ALL 6000000000

static uint64_t boards[MAX_BOARDS], lines[MAX_BOARDS];

static inline uint64_t four(uint64_t pieces, int step) {
  uint64_t pairs = pieces & (pieces >> step);
  return pairs & (pairs >> 2 * step);
}

__attribute__((noinline)) static void find_lines(int count) {
  for (int i = 0; i < count; i++) {
    lines[i] = four(boards[i], 1) | four(boards[i], 6) | four(boards[i], 7) | four(boards[i], 8);
  }
}

int main(void) {
  int count = 0;
  unsigned long long board;
  while (count < MAX_BOARDS && scanf("%llu", &board) == 1) boards[count++] = board;

  int rounds = BOARDS_IN_ALL / count;
  struct timespec start, end;
  clock_gettime(CLOCK_MONOTONIC, &start);
  for (int round = 0; round < rounds; round++) {
    find_lines(count);
    /* Tells the compiler that the results are used, and that the boards may have changed. */
    __asm__ volatile("" : : "r"(boards), "r"(lines) : "memory");
  }
  clock_gettime(CLOCK_MONOTONIC, &end);
  printf("%f\n", ((end.tv_sec - start.tv_sec) * 1e9 + (end.tv_nsec - start.tv_nsec)) / rounds / count);
  return 0;
}
