package dev.inarow.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.inarow.formats.FormatException;
import dev.inarow.report.Answer;
import dev.inarow.report.Json;
import io.javalin.http.Context;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers a command's records as JSON lines. If none of them could be read, the request was a bad one. */
final class Reply {
    private static final int MAX_CHARS = 32 << 20;

    private final StringBuilder lines = new StringBuilder();
    private @Nullable String firstError;
    private boolean answered;

    void add(Answer answer) {
        answer.records().forEach(record -> add(record, answer.entry().error().orElse(null)));
    }

    void add(Map<String, @Nullable Object> record, @Nullable String error) {
        answered |= error == null;
        firstError = firstError == null ? error : firstError;
        if (lines.append(Json.line(record)).length() > MAX_CHARS) {
            throw Call.tooLarge("the reply would be past the limit of 32 MiB");
        }
    }

    String text() {
        if (!answered && firstError != null) {
            throw new FormatException(firstError);
        }
        return lines.toString();
    }

    void send(Context context) {
        context.contentType(Call.JSON_LINES).result(text().getBytes(UTF_8));
    }
}
