/** Shared with the project's other modules only. Not API: anything here may change in any release. */
@NullMarked
package dev.inarow.internal;

import org.jspecify.annotations.NullMarked;
