package dev.inarow.cli;

import dev.inarow.Game;
import dev.inarow.Player;
import dev.inarow.formats.FormatException;
import dev.inarow.formats.input.Words;
import dev.inarow.formats.records.MoveList;
import dev.inarow.solver.play.Strength;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "play",
        description = "Play in the terminal, against the computer or another person.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "",
            "Type a move, or hint, undo or quit. Examples:",
            "  inarow play",
            "  inarow play --game tictactoe --opponent perfect --second",
            "  inarow play --game renju --opponent human"
        })
final class PlayCommand implements Action {
    private final Console console;

    @Mixin
    RulesOptions rules = new RulesOptions();

    @Option(
            names = "--opponent",
            paramLabel = "WHO",
            description = "human, easy, medium (the default), hard or perfect.")
    String opponent = "medium";

    @Option(names = "--second", description = "Let the computer begin.")
    boolean second;

    @Option(names = "--moves", paramLabel = "TEXT", description = "Go on from these moves.")
    String moves = "";

    PlayCommand(Console console) {
        this.console = console;
    }

    @Override
    public int run() {
        if (!List.of("human", "easy", "medium", "hard", "perfect").contains(opponent)) {
            throw new FormatException("--opponent " + Words.quote(opponent)
                    + " is unknown: choose from human, easy, medium, hard, perfect");
        }
        Strength strength = opponent.equals("human") ? null : Words.parse("opponent", opponent, Strength.values());
        Game game =
                Objects.requireNonNull(MoveList.parse(moves, rules.settings()).game());
        new TerminalGame(console, game, strength, second ? Player.X : Player.O).play();
        return 0;
    }
}
