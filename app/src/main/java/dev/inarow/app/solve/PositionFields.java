package dev.inarow.app.solve;

import dev.inarow.Rules;
import dev.inarow.Verdict;
import dev.inarow.app.judge.Judged;
import dev.inarow.app.output.FieldWriter;
import dev.inarow.app.output.Guess;
import dev.inarow.app.output.Heading;
import dev.inarow.formats.Assumption;
import java.util.List;
import java.util.function.Consumer;

/** The fields that say which position a search was about. */
final class PositionFields {
    private PositionFields() {}

    /** Writes them around the search's own fields, which an error does not have. */
    static void write(Judged judged, List<Assumption> assumed, FieldWriter out, Consumer<Rules> own) {
        new Heading(judged.entry()).write(out);
        Verdict verdict = judged.verdict();
        if (verdict == null) {
            return;
        }
        out.word("status", verdict.status());
        out.text("winner", judged.winner());
        out.text("next", verdict.next().map(verdict.board()::name));
        own.accept(verdict.rules());
        if (judged.entry().label().isPresent()) {
            out.text("label", judged.entry().label());
        }
        Heading.writePosition(judged.entry(), verdict.board(), out);
        out.results("assumed", Guess.all(assumed));
    }
}
