package dev.inarow.formats.records;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.inarow.formats.FormatException;
import dev.inarow.formats.input.Lines;
import dev.inarow.formats.input.RawLine;
import dev.inarow.formats.input.Refusal;
import dev.inarow.formats.input.Source;
import dev.inarow.formats.typed.Glyphs;
import dev.inarow.formats.typed.Node;
import dev.inarow.formats.typed.Shapes;
import dev.inarow.internal.Limits;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Cuts JSON into records: one to a line, or the values of a document, or the items of one long array. */
public final class JsonReader {
    private static final int MAX_VALUES = 1_100_000;
    private static final int MAX_OBJECTS = 200_000;

    /** Enough items of an array to tell a list of boards from the rows of one. */
    private static final int ITEMS_TO_TELL = Limits.MAX_SIDE + 1;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
            .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
            .build();

    private final JsonParser parser;
    private final Source source;
    private final long lineOffset;
    private final Meter meter;

    private int values;
    private int objects;

    private JsonReader(JsonParser parser, Meter meter, Source source, long lineOffset) {
        this.meter = meter;
        this.parser = parser;
        this.source = source;
        this.lineOffset = lineOffset;
    }

    /** Reads JSON lines, where a bad line spoils only itself. */
    public static void readLines(Lines lines, Source source) throws IOException {
        for (RawLine line = lines.next(); line != null; line = lines.next()) {
            String text = line.text();
            if (source.records() > 0
                    || source.settings().format() != null
                    || text.stripLeading().matches("(?s)[\\[{].*")) {
                readDocument(new StringReader(text), source, line.number() - 1);
            }
        }
    }

    /** Reads a document, which starts after a number of lines that were passed over. */
    public static void readDocument(Reader in, Source source, long linesBefore) throws IOException {
        Meter meter = new Meter(in);
        try (JsonParser parser = FACTORY.createParser(meter)) {
            JsonReader reader = new JsonReader(parser, meter, source, linesBefore);
            try {
                while (parser.nextToken() != null) {
                    reader.root();
                }
            } catch (JsonProcessingException broken) {
                if (parser.getParsingContext().inRoot()
                        && String.valueOf(broken.getOriginalMessage()).contains("'`'")) {
                    // The code fence that closes pasted JSON.
                    return;
                }
                String cause = String.valueOf(broken.getOriginalMessage())
                        .replaceAll("(?s) ?\\((start marker|for \\w+ starting) at.*|, from `.*", "");
                source.fail(reader.line(), "this is not valid JSON: " + cause);
            } catch (FormatException pastLimit) {
                source.fail(reader.line(), pastLimit.getMessage());
            }
        }
    }

    private long line() {
        return lineOffset + Math.max(1, parser.currentLocation().getLineNr());
    }

    private void root() throws IOException {
        long line = line();
        startRecord();
        if (parser.currentToken() != JsonToken.START_ARRAY) {
            emit(value(1), line);
            return;
        }
        List<Node> items = new ArrayList<>();
        List<Long> lines = new ArrayList<>();
        boolean records = false;
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            lines.add(line());
            items.add(value(2));
            boolean enough = items.size() == ITEMS_TO_TELL && !items.get(0).isLeaf();
            records = records
                    || enough
                    || !items.get(0).members().isEmpty()
                    || items.get(0).depth() > 1;
            if (records) {
                emitAll(items, lines);
            }
        }
        if (Shapes.holdsBoards(Node.list(items), source.settings())) {
            emitAll(items, lines);
        } else if (!records) {
            emit(Node.list(items), line);
        }
    }

    private void emitAll(List<Node> items, List<Long> lines) {
        for (int i = 0; i < items.size(); i++) {
            emit(items.get(i), lines.get(i));
        }
        items.clear();
        lines.clear();
        startRecord();
    }

    private void emit(Node value, long line) {
        for (Node record : JsonRecord.within(value, source.settings())) {
            source.emit(line, () -> JsonRecord.content(record, source.settings()));
        }
    }

    private void startRecord() {
        meter.used = 0;
        values = 0;
        objects = 0;
    }

    private Node value(int depth) throws IOException {
        JsonToken token = parser.currentToken();
        if (token.isStructStart() && depth > Refusal.MAX_NESTING) {
            throw new FormatException("the JSON is nested past the limit of 64");
        }
        if (++values > MAX_VALUES || (token == JsonToken.START_OBJECT && ++objects > MAX_OBJECTS)) {
            throw Glyphs.tooManyCells();
        }
        if (token == JsonToken.START_ARRAY) {
            List<Node> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(value(depth + 1));
            }
            return Node.list(items);
        }
        if (token == JsonToken.START_OBJECT) {
            Map<String, Node> members = new LinkedHashMap<>();
            while (parser.nextToken() != JsonToken.END_OBJECT) {
                String name = parser.currentName().strip().toLowerCase(Locale.ROOT);
                parser.nextToken();
                members.put(name, value(depth + 1));
            }
            return Node.object(members);
        }
        return Node.leaf(parser.getText());
    }

    /** Counts the characters of the record under way, white space too, and refuses more than the limit. */
    private static final class Meter extends FilterReader {
        private long used;

        Meter(Reader in) {
            super(in);
        }

        @Override
        public int read(char[] into, int offset, int length) throws IOException {
            if (used > Refusal.MAX_RECORD_BYTES) {
                throw Refusal.tooLarge(0);
            }
            int count = in.read(into, offset, length);
            used += count;
            return count;
        }
    }
}
