/** Not API. Tables with one board a row. */
@NullMarked
package dev.inarow.formats.table;

import org.jspecify.annotations.NullMarked;
