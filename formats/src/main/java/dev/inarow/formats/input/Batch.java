package dev.inarow.formats.input;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Consecutive records of one source, which any one thread may parse. */
public interface Batch {
    static Batch of(List<Entry> entries) {
        return entries::forEach;
    }

    void forEach(Consumer<Entry> each);

    /** Offers each record as raw bits where that is possible, and as an entry where it is not or is declined. */
    default void forEach(BitSink bits, Consumer<Entry> each) {
        forEach(each);
    }

    /** Takes rows without an object being made for any. */
    interface BitSink {
        /**
         * Takes one row, or returns false to get it as an entry.
         *
         * @param sample a row of the same table, whose rules, names and assumptions this one shares
         */
        boolean accept(Entry sample, long x, long o, @Nullable String label, long index, long line);
    }
}
