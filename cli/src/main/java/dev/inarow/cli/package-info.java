/** Not API. The command line: one class for each command. */
@NullMarked
package dev.inarow.cli;

import org.jspecify.annotations.NullMarked;
