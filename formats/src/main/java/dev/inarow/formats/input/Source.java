package dev.inarow.formats.input;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One input as a reader sees it: its name, the settings, and where its numbered records go. */
public final class Source {
    private final String name;
    private final Settings settings;
    private final Sink sink;
    private long records;

    public Source(String name, Settings settings, Sink sink) {
        this.name = name;
        this.settings = settings;
        this.sink = sink;
    }

    public String name() {
        return name;
    }

    public Settings settings() {
        return settings;
    }

    public long records() {
        return records;
    }

    /** Emits what a reader returns or, if it complains, an error. Either way the next record is still read. */
    public void emit(long line, Supplier<Content> reader) {
        sink.accept(Entry.attempt(name, ++records, line, reader));
    }

    public void fail(long line, @Nullable String cause) {
        sink.accept(new Entry(name, ++records, line, null, cause, List.of(), List::of));
    }

    /** Emits an entry that already has the next index. */
    public void emit(Entry entry) {
        records++;
        sink.accept(entry);
    }

    public void emit(Batch batch, int size) {
        records += size;
        sink.acceptBatch(batch);
    }
}
