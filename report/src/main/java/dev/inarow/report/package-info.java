/** Not API. What the command line and the server both say: answers as text, fields, JSON lines, CSV and totals. */
@NullMarked
package dev.inarow.report;

import org.jspecify.annotations.NullMarked;
