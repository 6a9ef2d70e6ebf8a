package dev.inarow.formats.records;

import dev.inarow.Board;
import dev.inarow.Game;
import dev.inarow.Move;
import dev.inarow.Player;
import dev.inarow.Rules;
import dev.inarow.formats.FormatException;
import dev.inarow.formats.input.Content;
import dev.inarow.formats.input.RulesChoice;
import dev.inarow.formats.input.Settings;
import dev.inarow.formats.input.Size;
import dev.inarow.formats.input.Tokens;
import dev.inarow.formats.input.Words;
import dev.inarow.formats.typed.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a Kaggle ConnectX episode. */
final class Kaggle {
    private Kaggle() {}

    static boolean isEpisode(Node record) {
        return record.member("steps") != null && record.member("configuration") != null;
    }

    /** Takes the size and k from a record that carries a ConnectX configuration, unless the user has set them. */
    static Settings configured(Node record, Settings settings) {
        Node configuration = Objects.requireNonNullElse(record.member("configuration"), record);
        if (configuration.member("inarow") == null || settings.game() != null) {
            return settings;
        }
        return settings.withGame(rules(configuration));
    }

    private static Rules rules(Node configuration) {
        Rules usual = Rules.connectFour();
        return usual.withSize(
                        number(configuration, "columns", usual.width()), number(configuration, "rows", usual.height()))
                .withK(number(configuration, "inarow", usual.k()));
    }

    static Content content(Node episode, Settings settings) {
        Rules own = rules(Objects.requireNonNull(episode.member("configuration")));
        List<Node> steps = Objects.requireNonNull(episode.member("steps")).items();
        List<Move> moves = new ArrayList<>();
        for (int i = 1; i < steps.size(); i++) {
            if (steps.get(i).items().size() != 2) {
                throw new FormatException("step " + i + " of the episode does not have two agents");
            }
            // The idle agent's action is 0 too, so only the turn tells whose counts.
            Node agent = steps.get(i).items().get((i - 1) % 2);
            if (agent.member("action") == null && i == steps.size() - 1) {
                // The agent crashed or ran out of time.
                break;
            }
            if (agent.member("action") == null) {
                throw new FormatException("step " + i + " of the episode has no action");
            }
            moves.add(Move.drop(number(agent, "action", 0)));
        }
        Game game = Game.of(RulesChoice.stated(Size.of(own), own, settings), moves);
        return Content.of(game, recorded(episode.member("rewards"), game.setup()), List.of());
    }

    /** The greater reward wins, and an agent that failed has none. */
    private static @Nullable String recorded(@Nullable Node rewards, Board names) {
        if (rewards == null || rewards.items().size() != 2 || rewards.texts().equals(List.of("null", "null"))) {
            return null;
        }
        double[] values = rewards.texts().stream()
                .mapToDouble(
                        text -> text.matches("-?\\d+(\\.\\d+)?") ? Double.parseDouble(text) : Double.NEGATIVE_INFINITY)
                .toArray();
        return values[0] == values[1] ? Content.DRAW : names.name(values[0] > values[1] ? Player.X : Player.O);
    }

    private static int number(Node object, String key, int otherwise) {
        Node member = object.member(key);
        if (member != null && !Tokens.name(member.text()).matches("-?\\d{1,9}")) {
            throw new FormatException(
                    "the episode's " + key + " is " + Words.quote(member.text()) + ", not a whole number");
        }
        return member == null ? otherwise : Integer.parseInt(Tokens.name(member.text()));
    }
}
