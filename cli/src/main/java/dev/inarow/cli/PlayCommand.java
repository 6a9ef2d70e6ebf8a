package dev.inarow.cli;

import dev.inarow.Game;
import dev.inarow.Player;
import dev.inarow.formats.FormatException;
import dev.inarow.formats.input.Words;
import dev.inarow.formats.records.MoveList;
import dev.inarow.solver.play.Strength;
import java.util.List;
import java.util.Objects;

/** {@code inarow play}. */
final class PlayCommand implements Action {

    @Override
    public Usage usage() {
        return new Usage(
                        "Play in the terminal, against the computer or another person. Type a move, or hint, undo or quit.")
                .rules()
                .value("opponent", "WHO", "human, easy, medium (the default), hard or perfect.")
                .flag("second", "Let the computer begin.")
                .value("moves", "TEXT", "Go on from these moves.")
                .examples(
                        "play",
                        "play --game tictactoe --opponent perfect --second",
                        "play --game renju --opponent human");
    }

    @Override
    public int run(Given given, Console console) {
        String opponent = given.value("opponent", "medium");
        if (!List.of("human", "easy", "medium", "hard", "perfect").contains(opponent)) {
            throw new FormatException("--opponent " + Words.quote(opponent)
                    + " is unknown: choose from human, easy, medium, hard, perfect");
        }
        Strength strength = opponent.equals("human") ? null : Words.parse("opponent", opponent, Strength.values());
        Game game = Objects.requireNonNull(
                MoveList.parse(given.value("moves", ""), given.settings()).game());
        new TerminalGame(console, game, strength, given.flag("second") ? Player.X : Player.O).play();
        return 0;
    }
}
