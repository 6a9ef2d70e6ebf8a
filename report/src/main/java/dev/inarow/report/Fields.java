package dev.inarow.report;

import dev.inarow.Rules;
import dev.inarow.formats.Assumption;
import dev.inarow.formats.input.Entry;
import dev.inarow.formats.input.Size;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields that every command's records share. */
public final class Fields {
    private Fields() {}

    /** Makes an ordered map from names and values in turn. */
    public static Map<String, @Nullable Object> of(@Nullable Object... pairs) {
        return put(new LinkedHashMap<>(), pairs);
    }

    public static Map<String, @Nullable Object> put(Map<String, @Nullable Object> fields, @Nullable Object... pairs) {
        for (int i = 0; i < pairs.length; i += 2) {
            fields.put(String.valueOf(pairs[i]), pairs[i + 1]);
        }
        return fields;
    }

    /** Starts a record with its place, and then its rules or its error. */
    static Map<String, @Nullable Object> start(Entry entry) {
        Map<String, @Nullable Object> fields =
                of("source", entry.source(), "index", entry.index(), "line", entry.line() > 0 ? entry.line() : null);
        return entry.error().isPresent()
                ? put(fields, "status", "error", "message", entry.error())
                : put(fields, "rules", rules(entry.rules()));
    }

    public static Map<String, @Nullable Object> rules(Rules rules) {
        return of(
                "game", rules.name(), "size", Size.of(rules).toString(), "k", rules.k(), "gravity", rules.hasGravity());
    }

    static List<Map<String, @Nullable Object>> assumed(List<Assumption> assumed) {
        return assumed.stream()
                .map(guess -> of("option", guess.option(), "value", guess.value(), "message", guess.message()))
                .toList();
    }
}
