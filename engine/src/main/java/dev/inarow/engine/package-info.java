/** A move for any position: the solver's where it can prove one, else the best that a search finds in time. */
@NullMarked
package dev.inarow.engine;

import org.jspecify.annotations.NullMarked;
