/** Not API. The computer's side of a game, at each level. */
@NullMarked
package dev.inarow.engine.play;

import org.jspecify.annotations.NullMarked;
