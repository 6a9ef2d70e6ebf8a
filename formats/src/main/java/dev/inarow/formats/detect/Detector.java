package dev.inarow.formats.detect;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.inarow.formats.Format;
import dev.inarow.formats.input.Decoder;
import dev.inarow.formats.input.Lines;
import dev.inarow.formats.input.RawLine;
import dev.inarow.formats.input.Settings;
import dev.inarow.formats.input.Source;
import dev.inarow.formats.records.JsonReader;
import dev.inarow.formats.records.MoveList;
import dev.inarow.formats.records.Psq;
import dev.inarow.formats.records.Sgf;
import dev.inarow.formats.table.TableReader;
import dev.inarow.formats.typed.BoardMaker;
import dev.inarow.formats.typed.Literal;
import dev.inarow.formats.typed.Lookalikes;
import dev.inarow.formats.typed.TypedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipException;

/** Tells the format from the start of the content, and runs its reader. */
final class Detector {
    private static final int HEAD_BYTES = 1 << 16;
    private static final int LINES_TO_TELL = 40;

    private Detector() {}

    static void read(InputStream in, Source source) throws IOException {
        Format format = source.settings().format();
        if (format != null && format != Format.JSON) {
            read(format, in, source);
            return;
        }
        byte[] bytes = head(in, format != null);
        InputStream whole = Decoder.rejoin(bytes, 0, bytes.length, in);
        String head = Decoder.text(bytes, 0, bytes.length);
        int json = format != null ? 0 : jsonStart(head, bytes.length == HEAD_BYTES);
        if (json >= 0) {
            readJson(head, json, Decoder.isUtf8(bytes, 0, bytes.length), whole, source);
        } else if (head.stripLeading().regionMatches(true, 0, "Piskvorky", 0, 9)) {
            read(Format.PSQ, whole, source);
        } else if (head.contains("(")
                && head.contains(";")
                && Patterns.SGF.matcher(head).find()) {
            read(Format.SGF, whole, source);
        } else {
            readLines(new Lines(whole), source);
        }
    }

    private static void read(Format format, InputStream in, Source source) throws IOException {
        Lines lines = new Lines(in);
        switch (format) {
            case TABLE -> TableReader.of(lines, source.settings()).read(lines, source);
            case MOVES -> MoveList.read(lines, source);
            case PSQ -> Psq.read(lines, source);
            case SGF -> Sgf.read(in, source);
            case JSON -> JsonReader.readLines(lines, source);
            case BOARD -> TypedReader.read(lines, source);
        }
    }

    /** Reads the start of the input, or only its first line, since a program on a pipe waits for that one's answer. */
    private static byte[] head(InputStream in, boolean firstLine) throws IOException {
        byte[] bytes = new byte[HEAD_BYTES];
        int length = 0;
        try {
            for (int count = 0; count >= 0 && length < bytes.length; ) {
                count = in.read(bytes, length, bytes.length - length);
                length += Math.max(0, count);
                if (firstLine
                        && new String(bytes, 0, length, UTF_8).stripLeading().contains("\n")) {
                    break;
                }
            }
        } catch (EOFException | ZipException damaged) {
            // It comes again when the reader gets this far.
            if (length == 0) {
                throw damaged;
            }
        }
        return Arrays.copyOf(bytes, length);
    }

    /** Returns where JSON starts, or -1. A short array is left to the reader of literals, which knows more dialects. */
    private static int jsonStart(String head, boolean more) {
        if (head.indexOf('{') < 0 && !(more && head.stripLeading().startsWith("["))) {
            return -1;
        }
        Matcher object = Patterns.JSON.matcher(head);
        if (object.find()
                && head.substring(0, object.start())
                        .lines()
                        .allMatch(line -> MoveList.isRemark(line)
                                || (Lookalikes.isProse(line) && line.length() < 200 && line.indexOf('[') < 0))) {
            return object.start();
        }
        return more && Patterns.STRICT_ARRAY.matcher(head).matches() && head.contains(",") ? 0 : -1;
    }

    private static void readJson(String head, int start, boolean utf8, InputStream in, Source source)
            throws IOException {
        List<String> first =
                head.substring(start).stripLeading().lines().limit(3).toList();
        boolean complete = head.length() < HEAD_BYTES / 4 || first.size() > 1;
        // A damaged first line must not turn JSON lines into one broken document.
        if (complete
                && first.stream()
                        .limit(2)
                        .anyMatch(line -> !line.isEmpty()
                                && line.charAt(0) == first.get(0).charAt(0)
                                && isWhole(line, first.get(0)))) {
            read(Format.JSON, in, source);
            return;
        }
        Reader text = new InputStreamReader(in, utf8 ? UTF_8 : Decoder.WINDOWS);
        for (int i = 0; i < start; i++) {
            text.read();
        }
        JsonReader.readDocument(
                text,
                source,
                head.substring(0, start).chars().filter(c -> c == '\n').count());
    }

    private static boolean isWhole(String line, String first) {
        String text = line.strip();
        return first.strip().length() > 1 && Literal.balance(text) == 0 && (text.endsWith("}") || text.endsWith("]"));
    }

    private static void readLines(Lines lines, Source source) throws IOException {
        List<RawLine> head = lines.peek(TableReader.SAMPLE_LINES, TableReader.SAMPLE_BYTES);
        List<String> texts = head.stream()
                .map(line -> line.length() > HEAD_BYTES
                        ? Decoder.text(line.bytes(), line.start(), line.start() + HEAD_BYTES)
                        : line.text())
                .filter(text -> !MoveList.isRemark(text))
                .limit(LINES_TO_TELL)
                .toList();
        boolean wide = texts.stream().anyMatch(text -> text.length() >= 9 && mayBeRow(text, head.size()));
        boolean digits = texts.stream().anyMatch(text -> text.chars().anyMatch(Character::isDigit));
        if ((wide || digits) && TypedReader.startsWithBoard(head, source.settings())) {
            TypedReader.read(lines, source);
            return;
        }
        TableReader table = wide && head.stream().allMatch(line -> line.length() <= TableReader.SAMPLE_BYTES)
                ? TableReader.detect(head, source.settings())
                : null;
        if (table != null) {
            table.read(lines, source);
        } else if (digits && areMoves(texts, source.settings())) {
            if (texts.size() > 2
                    && texts.stream().allMatch(text -> text.strip().matches("\\(?\\d{1,2} ?[, ] ?\\d{1,2}\\)?,?"))) {
                throw BoardMaker.pairs("--format moves if each line is a game");
            }
            MoveList.read(lines, source);
        } else if (source.settings().label() != null
                || texts.stream().anyMatch(text -> text.regionMatches(true, 0, "@relation", 0, 9))
                || isUnknownTable(head, texts)) {
            TableReader.of(lines, source.settings()).read(lines, source);
        } else {
            TypedReader.read(lines, source);
        }
    }

    /** Spares an ordinary drawn board the cost of being studied as a table. */
    private static boolean mayBeRow(String text, int lines) {
        boolean separated = text.indexOf(',') >= 0 || text.indexOf(';') >= 0 || text.indexOf('\t') >= 0;
        return !isNumberedTurns(text)
                && !text.stripLeading().startsWith("[")
                && (separated || lines > 25 || text.length() > 16 || Lookalikes.isProse(text));
    }

    private static boolean isNumberedTurns(String text) {
        return text.startsWith("1. ") && text.matches("1\\. +\\d+ +\\d+ +2\\. .*");
    }

    /** A header of names over rows of fields is a table, even if its board cannot be found. */
    private static boolean isUnknownTable(List<RawLine> head, List<String> texts) {
        return head.size() > 1
                && !texts.isEmpty()
                && texts.get(0).matches("(?:\"?\\p{Alpha}[\\w-]++\"?[,;\\t] ?){9,}+.*")
                && Lookalikes.isProse(texts.get(0))
                && texts.stream()
                        .skip(1)
                        .noneMatch(text -> text.startsWith(texts.get(0).substring(0, 4)));
    }

    /** Rows of a board made of digits read as moves too, but have few symbols and equal lengths. */
    private static boolean areMoves(List<String> texts, Settings settings) {
        if (settings.empty() != null) {
            return false;
        }
        List<String> moves = texts.stream().filter(MoveList::isMoves).toList();
        if (2L * moves.size()
                <= texts.stream()
                        .filter(text -> MoveList.isMoves(text) || !Lookalikes.isProse(text))
                        .count()) {
            return false;
        }
        if (moves.stream()
                .anyMatch(text -> text.contains("=")
                        || isNumberedTurns(text)
                        || Patterns.CELL.matcher(text).find())) {
            return true;
        }
        return !DigitGrids.isBoard(moves, settings);
    }

    private static final class Patterns {
        static final Pattern SGF = Pattern.compile("\\(\\s*;[\\s;]*\\w{1,12}\\s*\\[");
        static final Pattern JSON =
                Pattern.compile("(?m)^[ \\t]*+(?:\\[\\s*+)?\\{\\s*+(?:\"[^\"\\n]*+\"|'[^'\\n]*+'|\\w++)\\s*+:");
        static final Pattern STRICT_ARRAY = Pattern.compile("[^'(){};]*+");
        static final Pattern CELL =
                Pattern.compile("^\\W*(?:\\d+[.)]\\s*)?\\p{Alpha}{1,2}[1-9]\\d?(?:[\\s,;\"']*\\p{Alpha}{1,2}\\d|$)");
    }
}
