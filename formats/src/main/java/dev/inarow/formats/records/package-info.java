/** Not API. Move lists, JSON, Gomocup and SGF records. */
@NullMarked
package dev.inarow.formats.records;

import org.jspecify.annotations.NullMarked;
