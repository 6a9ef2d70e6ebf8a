/** Benchmarks. Each prints ratios measured in one run: see docs/performance.md. */
@NullMarked
package dev.inarow.bench;

import org.jspecify.annotations.NullMarked;
