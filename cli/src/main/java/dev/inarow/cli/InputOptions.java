package dev.inarow.cli;

import dev.inarow.formats.detect.Inputs;
import dev.inarow.formats.input.Settings;
import dev.inarow.formats.input.Sink;
import java.io.File;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Where positions come from, and how they are written. */
final class InputOptions {
    @Parameters(paramLabel = "FILE", description = "Files or folders; - or nothing for standard input.")
    List<String> files = new ArrayList<>();

    @Option(names = "--board", paramLabel = "TEXT", description = "A board, with / between its rows.")
    List<String> boards = new ArrayList<>();

    @Option(
            names = "--moves",
            paramLabel = "TEXT",
            description = "A game: columns such as 4453, or cells such as h8i9.")
    List<String> moves = new ArrayList<>();

    @Option(names = "--bits", paramLabel = "A[,B]", description = "A bit field per player. Bit 0 is the top left.")
    List<String> bits = new ArrayList<>();

    @Mixin
    RulesOptions rules = new RulesOptions();

    @Option(names = "--first", paramLabel = "SYMBOL", description = "Who began. By default either may have.")
    @Nullable
    String first;

    @Option(names = "--format", paramLabel = "FORMAT", description = "board, table, moves, json, psq or sgf.")
    @Nullable
    String format;

    @Option(names = "--empty", paramLabel = "SYMBOL", description = "The symbol of an empty cell.")
    @Nullable
    String empty;

    @Option(
            names = "--layout",
            paramLabel = "LAYOUT",
            description = "rows, rows-bottom-up, columns or columns-top-down.")
    @Nullable
    String layout;

    @Option(names = "--base", paramLabel = "0|1", description = "The number of the first column in a move list.")
    @Nullable
    String base;

    @Option(names = "--label", paramLabel = "COLUMN", description = "A table's label, by name or by number from 1.")
    @Nullable
    String label;

    private boolean hasNone() {
        return files.isEmpty() && boards.isEmpty() && moves.isEmpty() && bits.isEmpty();
    }

    boolean waitsForTyping(Console console) {
        return hasNone() && console.isTerminal(Console.IN);
    }

    Settings settings() {
        return rules.settings(
                "first", first, "format", format, "empty", empty, "layout", layout, "base", base, "label", label);
    }

    /** Returns the size of the input in bytes, or -1 unless it is all plain files. */
    long bytes() {
        long bytes = files.isEmpty() ? -1 : 0;
        for (String name : files) {
            File file = new File(name);
            if (!file.isFile()) {
                return -1;
            }
            bytes += file.length();
        }
        return bytes;
    }

    /** Reads everything. Each stream is passed through the watcher. */
    void read(Console console, Sink sink, UnaryOperator<InputStream> watcher) {
        Settings settings = settings();
        boards.forEach(text -> Inputs.readOption("board", text, settings, sink));
        moves.forEach(text -> Inputs.readOption("moves", text, settings, sink));
        bits.forEach(text -> Inputs.readOption("bits", text, settings, sink));
        for (String file : hasNone() ? List.of("-") : files) {
            if (file.equals("-")) {
                Inputs.read(watcher.apply(console.in()), file, settings, sink);
            } else {
                Inputs.read(Path.of(file), settings, sink, watcher);
            }
        }
    }
}
