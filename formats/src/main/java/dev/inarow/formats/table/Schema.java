package dev.inarow.formats.table;

import dev.inarow.formats.input.Content;
import java.util.List;

/** How a table's fields become a board or a game. */
interface Schema {
    /** Returns the label's column, or -1. */
    int label();

    /** Reads a row that has the table's number of fields. */
    Content content(List<String> fields);
}
