package dev.inarow.app.solve;

import dev.inarow.Verdict;
import dev.inarow.app.judge.Judged;
import dev.inarow.app.output.Answer;
import dev.inarow.app.output.FieldWriter;
import dev.inarow.app.output.Guess;
import dev.inarow.app.output.Heading;
import dev.inarow.app.output.Ink;
import dev.inarow.app.output.Result;
import dev.inarow.engine.Hint;
import dev.inarow.formats.Assumption;
import dev.inarow.formats.input.Entry;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A position and its hint, which is null for a finished game or an error. */
record Hinted(Judged judged, @Nullable Hint hint) implements Answer, Result {
    @Override
    public Entry entry() {
        return judged.entry();
    }

    @Override
    public List<Assumption> assumed() {
        return judged.assumed();
    }

    @Override
    public List<Hinted> results() {
        return List.of(this);
    }

    @Override
    public void write(FieldWriter out) {
        new Heading(entry()).write(out);
        Verdict verdict = judged.verdict();
        if (verdict == null) {
            return;
        }
        out.word("status", verdict.status());
        out.text("winner", judged.winner());
        out.text("next", verdict.next().map(verdict.board()::name));
        if (hint != null) {
            out.text("best", verdict.rules().moveName(hint.best()));
            out.word("value", hint.value());
            out.number("within", hint.within());
            out.number("evaluation", hint.evaluation());
            out.number("depth", hint.depth());
            out.texts(
                    "sequence",
                    hint.sequence().stream().map(verdict.rules()::moveName).toList());
        }
        if (entry().label().isPresent()) {
            out.text("label", entry().label());
        }
        Heading.writePosition(entry(), verdict.board(), out);
        out.results("assumed", Guess.all(assumed()));
    }

    @Override
    public String text(Ink ink) {
        return hint == null
                ? judged.text(ink)
                : HintText.of(Objects.requireNonNull(judged.verdict()).position(), hint, ink);
    }
}
