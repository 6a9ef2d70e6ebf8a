/** Not API. What all readers share: bytes to lines, settings, and the entry that each one produces. */
@NullMarked
package dev.inarow.formats.input;

import org.jspecify.annotations.NullMarked;
