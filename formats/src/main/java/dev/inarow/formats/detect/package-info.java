/** Not API. Finds out what an input holds, and hands it to the reader for that. */
@NullMarked
package dev.inarow.formats.detect;

import org.jspecify.annotations.NullMarked;
