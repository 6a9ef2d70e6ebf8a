package dev.inarow.app;

import dev.inarow.app.check.CheckCommand;
import dev.inarow.app.command.Command;
import dev.inarow.app.export.ConvertCommand;
import dev.inarow.app.export.GenerateCommand;
import dev.inarow.app.judge.JudgeCommand;
import dev.inarow.app.solve.HintCommand;
import dev.inarow.app.solve.ReviewCommand;
import dev.inarow.app.solve.SolveCommand;
import java.util.List;
import java.util.Optional;

/** The one list of commands, in the order of the help. */
public final class Commands {
    /** Classes and not instances, since setting up the options of every command would slow the start of each. */
    private static final List<Class<? extends Command>> ALL = List.of(
            JudgeCommand.class,
            CheckCommand.class,
            SolveCommand.class,
            HintCommand.class,
            ReviewCommand.class,
            ConvertCommand.class,
            GenerateCommand.class,
            RotateCommand.class,
            LinesCommand.class,
            DrawCommand.class,
            PlayCommand.class,
            EngineCommand.class);

    private Commands() {}

    public static List<Command> all() {
        return ALL.stream().map(Commands::make).toList();
    }

    public static Optional<Command> named(String name) {
        for (Class<? extends Command> type : ALL) {
            Command command = make(type);
            if (command.name().equals(name)) {
                return Optional.of(command);
            }
        }
        return Optional.empty();
    }

    private static Command make(Class<? extends Command> type) {
        try {
            return type.getDeclaredConstructor().newInstance();
        } catch (ReflectiveOperationException broken) {
            throw new IllegalStateException(type + " needs a constructor without parameters", broken);
        }
    }
}
