package dev.inarow.formats.records;

import dev.inarow.formats.input.Refusal;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Cuts SGF into game trees, and keeps the properties on each one's main line. It keeps no stack: depth is a count. */
final class SgfParser {
    private static final int MAX_NESTING = 10_000;
    private static final int MAX_PROPERTIES = 1_100_000;
    private static final int MAX_VALUE = 200;
    private static final Set<String> WANTED = Set.of("B", "W", "AB", "AW", "AE", "PL", "SZ", "RU", "RE", "GM");

    private final Reader in;
    private final char[] buffer = new char[4096];
    private int at;
    private int filled;
    private long line = 1;
    private long treeLine;
    private long treeChars;

    record Property(String name, String value, long line) {}

    SgfParser(Reader in) {
        this.in = in;
    }

    long treeLine() {
        return treeLine;
    }

    /** Returns the next game's main line, or null at the end of the input. */
    @Nullable
    List<Property> next() throws IOException {
        treeChars = 0;
        treeLine = line;
        int c = read();
        // Text between games, such as a mail header, may have brackets of its own.
        for (boolean opened = false; c >= 0 && !(opened && c == ';'); c = read()) {
            opened = c == '(' || (opened && Character.isWhitespace(c));
        }
        if (c < 0) {
            return null;
        }
        treeLine = line;
        List<Property> properties = new ArrayList<>();
        StringBuilder name = new StringBuilder();
        String current = "";
        boolean mainLine = true;
        for (int depth = 1; depth > 0; ) {
            c = read();
            if (c < 0) {
                throw new Refusal(treeLine, "the game is cut short: its '(' is never closed");
            } else if (c == '[') {
                current = name.isEmpty() ? current : name.toString();
                name.setLength(0);
                String value = value();
                if (mainLine && WANTED.contains(current)) {
                    properties.add(new Property(current, value, line));
                }
            } else if (c == '(' && ++depth > MAX_NESTING) {
                throw new Refusal(line, "variations are nested past the limit of 10,000");
            } else if (c == ')') {
                // The main line takes the first branch each time, so it ends where any branch first closes.
                mainLine = false;
                depth--;
            } else if (Character.isUpperCase(c) || Character.isDigit(c)) {
                name.append(name.length() < MAX_VALUE ? String.valueOf((char) c) : "");
            } else if (c == ';') {
                name.setLength(0);
                current = "";
            }
            if (properties.size() > MAX_PROPERTIES) {
                throw Refusal.tooLarge(treeLine);
            }
        }
        return properties;
    }

    private String value() throws IOException {
        long start = line;
        StringBuilder value = new StringBuilder();
        for (int c = read(); c != ']'; c = read()) {
            c = c == '\\' ? read() : c;
            if (c < 0) {
                throw new Refusal(start, "the game is cut short: a '[' is never closed");
            }
            if (value.length() < MAX_VALUE) {
                value.append((char) c);
            }
        }
        return value.toString().strip();
    }

    private int read() throws IOException {
        if (++treeChars > Refusal.MAX_RECORD_BYTES) {
            throw Refusal.tooLarge(treeLine);
        }
        if (at >= filled) {
            filled = in.read(buffer);
            at = 0;
        }
        if (filled < 0) {
            return -1;
        }
        line += buffer[at] == '\n' ? 1 : 0;
        return buffer[at++];
    }
}
