/** Not API. The Gomocup protocol, which tournament managers speak. */
@NullMarked
package dev.inarow.engine.gomocup;

import org.jspecify.annotations.NullMarked;
