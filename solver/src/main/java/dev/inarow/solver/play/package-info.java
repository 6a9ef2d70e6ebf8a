/** Not API. The computer's side of a game. */
@NullMarked
package dev.inarow.solver.play;

import org.jspecify.annotations.NullMarked;
