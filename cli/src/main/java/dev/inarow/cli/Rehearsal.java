package dev.inarow.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.inarow.formats.detect.Inputs;
import dev.inarow.formats.input.Settings;
import dev.inarow.report.Ink;
import dev.inarow.report.Json;
import dev.inarow.report.Judged;
import dev.inarow.report.Judging;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Map;

/**
 * Judges a small board and throws the answer away. Loading the readers and linking their lambdas takes as long as
 * picocli takes to start, so another core does the one while the main thread does the other.
 */
final class Rehearsal extends Thread {
    private final boolean json;

    Rehearsal(boolean json) {
        this.json = json;
        setDaemon(true);
    }

    @Override
    public void run() {
        InputStream board = new ByteArrayInputStream("X O . .\nX O . .\nX O . .\nX . . .\n".getBytes(UTF_8));
        Settings settings = Settings.of(Map.of("gravity", ""));
        Inputs.read(board, "", settings, entry -> {
            Judged judged = Judging.USUAL.judge(entry);
            if (json) {
                Json.line(judged.records());
            } else {
                judged.text(Ink.PLAIN);
            }
        });
    }
}
