package dev.inarow.report;

import dev.inarow.formats.Assumption;
import dev.inarow.formats.input.Entry;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a command has to say about one record of its input. */
public interface Answer {
    /** Returns the record that was asked about, with an error if it could not be read or answered. */
    Entry entry();

    /** Returns the output records, with the documented field names. Values are what {@link Json} can write. */
    List<Map<String, @Nullable Object>> records();

    /** Returns the answer for people. It is not asked of an entry with an error. */
    String text(Ink ink);

    /** Returns the guesses behind the answer. */
    default List<Assumption> assumed() {
        return entry().assumptions();
    }

    /** Returns whether {@code --strict} objects to it. */
    default boolean isFinding() {
        return false;
    }
}
