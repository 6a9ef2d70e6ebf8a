/** Fits the engine's weights to tournament games and to its own. */
@NullMarked
package dev.inarow.bench.fit;

import org.jspecify.annotations.NullMarked;
