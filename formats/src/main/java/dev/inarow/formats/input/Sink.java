package dev.inarow.formats.input;

/** Takes what a reader produces, in input order. */
@FunctionalInterface
public interface Sink {
    void accept(Entry entry);

    /** Takes a batch that is not parsed yet, which a sink may do on another thread. */
    default void acceptBatch(Batch batch) {
        batch.forEach(this::accept);
    }
}
