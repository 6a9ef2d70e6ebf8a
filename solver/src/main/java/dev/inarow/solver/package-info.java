/** Who wins from here. Start at {@link dev.inarow.solver.Solver}. */
@NullMarked
package dev.inarow.solver;

import org.jspecify.annotations.NullMarked;
