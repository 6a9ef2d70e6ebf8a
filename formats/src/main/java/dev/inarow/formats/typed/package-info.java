/** Not API. Typed and printed boards: paragraphs, then clean lines, then a sheet of cells, then symbols, then a board. */
@NullMarked
package dev.inarow.formats.typed;

import org.jspecify.annotations.NullMarked;
