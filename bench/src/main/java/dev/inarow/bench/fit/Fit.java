package dev.inarow.bench.fit;

import dev.inarow.Rules;
import dev.inarow.engine.weights.Features;
import dev.inarow.engine.weights.Weights;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Values are fitted by logistic regression, and promises by a softmax over each position's moves. */
@Command(name = "fit", description = "Fit the engine's weights to games.")
public final class Fit implements Callable<Integer> {
    static final List<String> FILES = List.of("gomoku.weights", "renju-black.weights", "renju-white.weights");

    /** A result says less about one position than a search does. */
    private static final float TOURNAMENT_IMPORTANCE = 0.1f;

    @Parameters(
            arity = "1..*",
            paramLabel = "GAMES",
            description = "Folders of tournament games, and files from selfplay.")
    private List<Path> sources = List.of();

    @Option(names = "--write", paramLabel = "FOLDER")
    private Path folder = Path.of("engine/src/main/resources/dev/inarow/engine/weights");

    @Override
    public Integer call() throws IOException {
        List<Example> values = new ArrayList<>();
        List<Example> choices = new ArrayList<>();
        Map<Rules, Examples> makers = new HashMap<>();
        for (Path source : sources) {
            boolean own = !Files.isDirectory(source);
            List<ScoredGame> games = own
                    ? Files.readAllLines(source).stream().map(ScoredGame::parse).toList()
                    : ScoredGame.tournament(source);
            for (ScoredGame game : games) {
                makers.computeIfAbsent(game.rules(), Examples::new)
                        .add(game, own ? 1 : TOURNAMENT_IMPORTANCE, values, choices);
            }
        }
        Families families = new Families();
        float[] value = new Descent(families).fit(values, 12, 0.002, 100);
        float[] promise = new Descent(families).fit(choices, 4, 0.02, 10);
        for (int file = 0; file < FILES.size(); file++) {
            short[] weights = new short[Features.SIZE];
            for (int i = 0; i < weights.length; i++) {
                int at = file * Features.SIZE + i;
                weights[i] = (short) Math.round(value[at] * Weights.VALUE_SCALE + promise[at] * Weights.PROMISE_SCALE);
            }
            Files.write(folder.resolve(FILES.get(file)), Weights.toBytes(weights));
        }
        return 0;
    }
}
