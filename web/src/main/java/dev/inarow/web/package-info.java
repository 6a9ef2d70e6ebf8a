/** Not API. The local server. */
@NullMarked
package dev.inarow.web;

import org.jspecify.annotations.NullMarked;
