package dev.inarow.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.inarow.formats.detect.Inputs;
import dev.inarow.report.Csv;
import dev.inarow.report.Json;
import dev.inarow.report.Rotating;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "rotate",
        description = "Turn any grid of tokens clockwise. Cells that end up level form a row.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "",
            "Examples:",
            "  inarow rotate --degrees 45 --board '1 2 3/4 5 6/7 8 9'",
            "  inarow rotate --slope 1:2 grid.txt"
        })
final class RotateCommand implements Action {
    private final Console console;

    @Parameters(paramLabel = "FILE", description = "Files; - or nothing for standard input.")
    List<String> files = new ArrayList<>();

    @Option(names = "--board", paramLabel = "TEXT", description = "A grid, with / between its rows.")
    @Nullable
    String board;

    @Option(names = "--degrees", paramLabel = "D", description = "Any angle, negative or fractional too.")
    @Nullable
    String degrees;

    @Option(names = "--slope", paramLabel = "RISE:RUN", description = "Exactly the angle that levels this slope.")
    @Nullable
    String slope;

    @Mixin
    OutputOption output = new OutputOption();

    private int status;
    private boolean started;

    RotateCommand(Console console) {
        this.console = console;
    }

    @Override
    public boolean lacksInput() {
        return board == null && files.isEmpty() && console.isTerminal(Console.IN);
    }

    @Override
    public int run() {
        Rotating rotating = new Rotating(degrees, slope);
        if (board != null) {
            rotating.read(new ByteArrayInputStream(board.getBytes(UTF_8)), "--board", this::print);
        }
        for (String file : board == null && files.isEmpty() ? List.of("-") : files) {
            if (file.equals("-")) {
                rotating.read(console.in(), file, this::print);
            } else {
                Inputs.eachFile(
                        Path.of(file),
                        (name, in) -> rotating.read(in, name, this::print),
                        (name, cause) -> print(Rotating.failed(name, 1, 0, cause)));
            }
        }
        return status;
    }

    private void print(Rotating.Rotated rotated) {
        console.print(
                switch (output.kind()) {
                    case JSONL -> Json.line(rotated.fields());
                    case CSV ->
                        (started ? "\n" : "")
                                + rotated.rows().stream().map(Csv::row).collect(Collectors.joining());
                    case TEXT -> (started ? "\n" : "") + rotated.text();
                });
        console.flush();
        started = true;
        if (rotated.error() != null) {
            console.complain(rotated.error());
            status = Main.FAILURE;
        }
    }
}
