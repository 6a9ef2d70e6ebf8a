/** Boards as people have them. {@link dev.inarow.formats.BoardReader} reads them and {@link dev.inarow.formats.Svg} draws them. */
@NullMarked
package dev.inarow.formats;

import org.jspecify.annotations.NullMarked;
