/** Not API. Whether a position can be solved while somebody waits. */
@NullMarked
package dev.inarow.solver.play;

import org.jspecify.annotations.NullMarked;
