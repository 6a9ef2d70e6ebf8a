package dev.inarow.cli;

import dev.inarow.formats.input.Settings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose the rules. {@link Settings} parses their values, as it does for the server. */
final class RulesOptions {
    @Option(
            names = "--game",
            paramLabel = "GAME",
            description = "tictactoe, connect4, gomoku, gomoku-standard or renju. By default the size decides.")
    @Nullable
    String game;

    @Option(names = "--size", paramLabel = "WxH", description = "Columns by rows, such as 7x6.")
    @Nullable
    String size;

    @Option(names = "--k", paramLabel = "K", description = "How many in a row win.")
    @Nullable
    String k;

    @Option(names = "--gravity", description = "Pieces fall down their column.")
    boolean gravity;

    @Option(names = "--no-gravity", description = "Pieces stay where they are put.")
    boolean noGravity;

    /** Returns the settings, with more options given as names and values in turn. Null values are left out. */
    Settings settings(@Nullable String... more) {
        List<@Nullable String> pairs = new ArrayList<>(Arrays.asList(
                "game",
                game,
                "size",
                size,
                "k",
                k,
                "gravity",
                gravity ? "" : null,
                "no-gravity",
                noGravity ? "" : null));
        pairs.addAll(Arrays.asList(more));
        Map<String, String> given = new LinkedHashMap<>();
        for (int i = 0; i < pairs.size(); i += 2) {
            String value = pairs.get(i + 1);
            if (value != null) {
                given.put(String.valueOf(pairs.get(i)), value);
            }
        }
        return Settings.of(given);
    }
}
