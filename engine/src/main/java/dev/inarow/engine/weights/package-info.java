/** Not API. What positions and moves are worth, by weights that were fitted to games. */
@NullMarked
package dev.inarow.engine.weights;

import org.jspecify.annotations.NullMarked;
