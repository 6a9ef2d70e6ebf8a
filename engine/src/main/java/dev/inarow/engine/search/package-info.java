/** Not API. The searches that choose a move without a proof. */
@NullMarked
package dev.inarow.engine.search;

import org.jspecify.annotations.NullMarked;
