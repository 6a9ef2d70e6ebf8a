package dev.inarow.report;

import dev.inarow.Method;
import dev.inarow.formats.FormatException;
import dev.inarow.formats.input.Entry;
import dev.inarow.formats.input.Words;
import java.util.ArrayList;
import java.util.List;

/** The options of {@code judge}. */
public record Judging(Method method, boolean legality, boolean witness, boolean explain) {
    public static final Judging USUAL = new Judging(Method.SHIFTS, true, false, false);

    public static Method method(String word) {
        if (!List.of("auto", "rotation", "masks", "shifts").contains(word)) {
            throw new FormatException(
                    "--method " + Words.quote(word) + " is unknown: choose from auto, rotation, masks, shifts");
        }
        return word.equals("auto") ? Method.SHIFTS : Words.parse("method", word, Method.values());
    }

    public Judging {
        if (witness && !legality) {
            throw new FormatException("--witness comes from the legality check, so it cannot go with --no-legality");
        }
    }

    public Judged judge(Entry entry) {
        if (entry.error().isPresent()) {
            return new Judged(entry, null, this);
        }
        try {
            return new Judged(entry, entry.content().judge(method, legality), this);
        } catch (IllegalArgumentException pastLimit) {
            return new Judged(entry.failed(pastLimit.getMessage()), null, this);
        }
    }

    public List<String> csvColumns() {
        List<String> columns = new ArrayList<>(List.of(
                "status",
                "winner",
                "lines",
                "next",
                "legal",
                "problems",
                "endedAt",
                "foul",
                "recorded",
                "agreement",
                "assumed",
                "message"));
        if (witness) {
            columns.add("witness");
        }
        return columns;
    }
}
