package dev.inarow.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The {@code inarow} command. */
@Command(
        name = "inarow",
        description = "The referee for k-in-a-row games: tic-tac-toe, Connect Four, gomoku, renju, any m,n,k.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {
            "",
            "Examples:",
            "  inarow judge --board XOX/OXO/..X",
            "  inarow judge games.csv --summary",
            "  inarow solve --moves 4453 --all",
            "  inarow serve",
            "",
            "inarow COMMAND --help shows a command's options. Exit status: 0 when all was",
            "answered, 1 for a finding under --strict, 2 for wrong usage or bad input."
        })
public final class Main {
    static final int FINDING = 1;
    static final int FAILURE = 2;

    private static final List<String> COMMANDS =
            List.of("judge", "solve", "review", "rotate", "lines", "draw", "play", "serve");

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    private Main() {}

    public static void main(String[] args) {
        System.exit(run(Console.system(), args));
    }

    static int run(Console console, String... args) {
        try {
            int status = parseAndRun(console, args);
            console.flush();
            return status;
        } catch (Console.Closed closed) {
            return closed.quiet ? 0 : fail(console, "cannot write the output: " + closed.getMessage());
        } catch (IllegalArgumentException wrong) {
            return fail(console, wrong.getMessage());
        } catch (OutOfMemoryError full) {
            return fail(console, "the Java heap is full: raise it, as with JAVA_OPTS=-Xmx2g");
        } catch (RuntimeException | StackOverflowError bug) {
            return fail(console, "internal error, please report it with the input: " + bug);
        }
    }

    private static int fail(Console console, @Nullable String message) {
        console.complain(String.valueOf(message));
        return FAILURE;
    }

    private static int parseAndRun(Console console, String... args) {
        CommandLine root =
                commandLine(console, args.length > 0 && COMMANDS.contains(args[0]) ? List.of(args[0]) : COMMANDS);
        CommandLine.ParseResult parsed;
        try {
            parsed = root.parseArgs(args);
        } catch (CommandLine.ParameterException wrong) {
            List<String> near = wrong instanceof CommandLine.UnmatchedArgumentException unmatched
                    ? unmatched.getSuggestions()
                    : List.of();
            return fail(
                    console,
                    wrong.getMessage() + (near.isEmpty() ? "." : ". Did you mean " + near.get(0) + "?") + " See "
                            + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help.");
        }
        if (parsed.isVersionHelpRequested()) {
            console.print("inarow "
                    + Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(not packaged)")
                    + "\n");
            return 0;
        }
        CommandLine chosen =
                parsed.hasSubcommand() ? parsed.subcommand().commandSpec().commandLine() : root;
        boolean asked = root.isUsageHelpRequested() || chosen.isUsageHelpRequested();
        if (!asked && chosen.getCommand() instanceof Action action && !action.lacksInput()) {
            return action.run();
        }
        console.print(chosen.getUsageMessage(CommandLine.Help.Ansi.OFF));
        return asked ? 0 : FAILURE;
    }

    /** Reading a command's annotations takes milliseconds, so a run loads only the command it needs. */
    private static CommandLine commandLine(Console console, List<String> names) {
        CommandLine root = new CommandLine(new Main());
        for (String name : names) {
            root.addSubcommand(
                    name,
                    switch (name) {
                        case "judge" -> new JudgeCommand(console);
                        case "solve" -> new SolveCommand(console);
                        case "review" -> new ReviewCommand(console);
                        case "rotate" -> new RotateCommand(console);
                        case "lines" -> new LinesCommand(console);
                        case "draw" -> new DrawCommand(console);
                        case "play" -> new PlayCommand(console);
                        default -> new ServeCommand(console);
                    });
        }
        return root.setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setCaseInsensitiveEnumValuesAllowed(true);
    }

    /** Writes the completion script for bash and zsh. The build runs it. */
    public static final class Completion {
        private Completion() {}

        public static void main(String[] args) throws IOException {
            Files.writeString(
                    Path.of(args[0]), picocli.AutoComplete.bash("inarow", commandLine(Console.system(), COMMANDS)));
        }
    }
}
